"""A board game as a page of the arcade."""

from functools import partial
from typing import Any

from bonkcade.core.arcade.messages import ShareCommand, ShareEvent
from bonkcade.core.board.game import BoardGame
from bonkcade.core.board.messages import PlayCommand, Said
from bonkcade.core.board_page.save_kinds import progress_of, reconcile, save_kinds
from bonkcade.core.board_page.session import BoardSession
from bonkcade.core.online.messages import OnlineCommand, OnlineEvent
from bonkcade.core.page import Page
from bonkcade.core.practice.messages import Marked, PracticeCommand
from bonkcade.core.session import File, Notice, Spoken, StorageChanged, StorageFailing, Tick, Wake
from bonkcade.core.study.messages import StudyCommand


def board_page(game: BoardGame[Any], command: Any, event: Any, view: Any) -> Page:
    """`command` and `event` are the game's own. The session's are added to them."""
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
        | StorageFailing
        | StorageChanged,
        event | Said | Marked | OnlineEvent | ShareEvent | Notice | Spoken | File,
        view,
        saves=save_kinds(game),
        progress=progress_of(game),
        reconcile=partial(reconcile, game),
        strays=game.accounts.strays,
        referee=game.referee,
    )
