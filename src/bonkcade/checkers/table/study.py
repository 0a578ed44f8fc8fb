"""Study at the checkers table: what its commands do to the game, and how a review looks."""

from collections.abc import Sequence
from dataclasses import replace

from bonkcade.checkers.match.match import Match
from bonkcade.checkers.match.setup import Opponent, Setup
from bonkcade.checkers.rules.board import Side
from bonkcade.checkers.rules.events import Ended
from bonkcade.checkers.rules.game import Game
from bonkcade.checkers.rules.pdn import write_pdn
from bonkcade.checkers.rules.position import Move
from bonkcade.checkers.rules.record import write_record
from bonkcade.checkers.table import words
from bonkcade.checkers.table.events import Event, Notice, Replaced
from bonkcade.checkers.table.present import present
from bonkcade.checkers.table.profile import Profile, Result
from bonkcade.checkers.table.subject import frames_of, unclaimed
from bonkcade.checkers.table.view import View
from bonkcade.core.files.writing import result_tag
from bonkcade.core.session import File, Mode, RefusedError
from bonkcade.core.study import messages
from bonkcade.core.study.desk import Desk
from bonkcade.core.study.review import Review


def study(desk: Desk[Game], profile: Profile, command: messages.StudyCommand) -> Result:
    match, game = profile.match, profile.match.game
    players = [_player(match, side) for side in Side]
    match command:
        case messages.Export():
            if review := desk.review:
                return profile, [export(review.frames[-1], review.players)]
            return profile, [export(game, players)]
        case messages.ReviewGame():
            if not game.outcome:
                raise RefusedError("not_over", "Finish the game first.")
            frames = frames_of(game.start, (entry.deed for entry in game.record))
            desk.begin(" v ".join(players), players, frames)
        case messages.PlayOn():
            start = desk.leave_to_play().position
            started, happened = profile.restart(Setup(Opponent.BOT, False, start.turn), start)
            if game.start is desk.tried:
                started = replace(started, previous=profile.previous)
            desk.tried = start
            return started, [
                *happened,
                Notice(f"A Pure game from here. You are {start.turn.title()}."),
            ]
        case _:
            desk.handle(command)
    return profile, []


def page_turn(before: Game | None, after: Game | None) -> list[Event]:
    """From one position under review to another. None is the game in progress."""
    if before is after:
        return []
    if (
        before
        and after
        and after.record
        and (after.start, after.record[:-1]) == (before.start, before.record)
    ):
        _, happened = unclaimed(before).perform(after.record[-1].deed)
        return [event for event in happened if not isinstance(event, Ended)]
    return [Replaced()]


def present_review(review: Review[Game], table: View, profile: Profile) -> View:
    """`table` is the game in progress. A better move is shown as a hint is."""
    better, seen = review.better_move, table.study.review
    match = Match(
        review.frame, profile.match.rng, Setup(Opponent.FRIEND, False, table.board.bottom)
    )
    shown = present(Profile(match), None, False, table.study)
    board = replace(shown.board, pickable=(), urged=False, hint=better.path if better else ())
    return replace(
        table,
        mode=Mode.PAUSED,
        fen=shown.fen,
        turn=shown.turn,
        headline=seen.labels[seen.index] if seen else "",
        prompt=seen.sentence if seen else "",
        urgent=bool(better),
        board=board,
        seats={
            side: replace(seat, name=name or seat.name)
            for (side, seat), name in zip(shown.seats.items(), review.players, strict=True)
        },
        log=shown.log,
        result=None,
        can_undo=False,
        can_restore=False,
    )


def export(game: Game, players: Sequence[str]) -> File:
    outcome = game.outcome
    red, black = (name or "?" for name in players)
    moves = [entry.deed for entry in game.record if isinstance(entry.deed, Move)]
    if len(moves) < len(game.record):
        return File("crown-checkers.json", write_record(game, red, black))
    red_won = outcome.winner is Side.RED if outcome and outcome.winner else None
    tags = {"Event": "Crown Checkers", "Black": red, "White": black}
    tags["Result"] = result_tag(bool(outcome), red_won)
    return File("crown-checkers.pdn", write_pdn(game.start, moves, tags))


def _player(match: Match, side: Side) -> str:
    return words.bot_name(match) if side is match.setup.bot else side.title()
