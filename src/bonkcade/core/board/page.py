"""A board game as a page of the arcade."""

from dataclasses import replace
from functools import partial
from typing import Any

from bonkcade.core.arcade.messages import ShareCommand, ShareEvent
from bonkcade.core.board import history, ladder, records
from bonkcade.core.board.game import BoardGame
from bonkcade.core.board.home import GAME_KEY, progress
from bonkcade.core.board.messages import PlayCommand, Said
from bonkcade.core.board.saved import read_games
from bonkcade.core.board.session import BoardSession
from bonkcade.core.online.listing import LIST_KIND
from bonkcade.core.online.messages import OnlineCommand, OnlineEvent
from bonkcade.core.online.secret import secret_kind
from bonkcade.core.page import Page, SaveKind
from bonkcade.core.practice import progress as practice
from bonkcade.core.practice.messages import Marked, PracticeCommand
from bonkcade.core.session import File, Notice, Spoken, StorageChanged, Tick, Wake
from bonkcade.core.study.messages import StudyCommand


def board_page(game: BoardGame[Any], command: Any, event: Any, view: Any) -> Page:
    """`command` and `event` are the game's own. The session's are added to them."""
    owners = game.accounts.key_suffixes
    record = SaveKind(
        records.RECORD_KEY + owners,
        "record",
        lambda text: records.read_record(game.bot.levels, text).told(game),
        partial(records.merge, game.bot.levels),
        is_record=True,
    )
    return Page(
        game.title,
        partial(BoardSession, game),
        command
        | PlayCommand
        | StudyCommand
        | PracticeCommand
        | OnlineCommand
        | ShareCommand
        | Wake
        | Tick
        | StorageChanged,
        event | Said | Marked | OnlineEvent | ShareEvent | Notice | Spoken | File,
        view,
        saves=(
            SaveKind(
                GAME_KEY + owners, "game", partial(_describe, game), partial(_merge_games, game)
            ),
            record,
            replace(record, keys=records.RECORD_KEY),  # From before records had owners.
            SaveKind(
                ladder.LADDER_KEY + owners, "crowns", ladder.describe, ladder.merge, is_record=True
            ),
            SaveKind(
                practice.PROGRESS_KEY + owners,
                "puzzles and lessons",
                practice.describe,
                practice.merge,
                is_record=True,
            ),
            SaveKind(
                history.HISTORY_KEY, "recent games", history.describe, history.merge, is_record=True
            ),
            secret_kind("online seats"),
            LIST_KIND,
            *game.accounts.saves,
        ),
        reconcile=game.accounts.reconcile,
        strays=game.accounts.strays,
        referee=game.referee,
    )


def _describe(game: BoardGame[Any], text: str) -> str:
    current, _ = read_games(game, text)
    stage = progress(game, current) or ("Finished" if current.log.entries else "No moves yet")
    return ", ".join([stage, *game.boasts(current.table)])


def _merge_games(game: BoardGame[Any], ours: str, theirs: str) -> str:
    """The file's game wins, unless it is the very same."""
    held, brought = (replace(game.save_format.read(text), stamp=0) for text in (ours, theirs))
    extras = game.merge_extras(held.current.extras, brought.current.extras)
    merged = replace(brought, current=replace(brought.current, extras=extras))
    return (
        ours if merged == held else theirs if merged == brought else game.save_format.write(merged)
    )
