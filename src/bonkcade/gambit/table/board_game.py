"""Goofy Gambit, as the board session plays it."""

from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from bonkcade.core.board.game import BoardGame, Bot, Change, Odds, Request
from bonkcade.core.board.log import Seating
from bonkcade.core.board.rivals import Reaction
from bonkcade.core.board.scoresheet import FileFormat
from bonkcade.core.board.viewer import Panels, Viewer
from bonkcade.core.codec import decode
from bonkcade.core.referee import Player
from bonkcade.core.rng import Rng
from bonkcade.core.search import Budget, Search
from bonkcade.core.session import Refusal
from bonkcade.gambit.bot.levels import LEVELS, Level, choose_move, page_nodes, weigh
from bonkcade.gambit.bot.reactions import reaction
from bonkcade.gambit.bot.rivals import RIVALS
from bonkcade.gambit.rules.board import Move
from bonkcade.gambit.rules.game import SIDES, ChessReferee, Game
from bonkcade.gambit.rules.variants import START_FEN
from bonkcade.gambit.table import commands, commentary, controls, feats, saves, tuning
from bonkcade.gambit.table.analyst import ChessAnalyst
from bonkcade.gambit.table.jokes import Deck
from bonkcade.gambit.table.premoves import ChessPremoves
from bonkcade.gambit.table.present import present
from bonkcade.gambit.table.show import Show
from bonkcade.gambit.table.table import Step, Table, moves_of, status
from bonkcade.gambit.table.view import View

if TYPE_CHECKING:
    from bonkcade.core.coach.coach import Coach
    from bonkcade.core.practice.exercises import Syllabus


class ChessBot(Bot[Table]):
    levels = LEVELS
    rivals = RIVALS

    def action(self, table: Table, level: str, out_of_time: Callable[[], bool]) -> Search[str]:
        game, budget = table.state, Budget(page_nodes(level), out_of_time)
        search = choose_move(level, game.position, game.history, table.luck.fork(0), budget)
        return str((yield from search))

    def pause_ms(self, table: Table) -> int:
        return tuning.BOT_PAUSE_MS

    def held_ms(self, table: Table) -> int:
        return table.show.bonk_ms

    def reaction(self, before: Table, after: Table, rival: Player) -> Reaction | None:
        return reaction(before.state, after.state, rival)

    def question(self, table: Table) -> Game | None:
        return table.state if table.hinted and not table.hint else None

    def ponder(self, question: Game) -> Search[Move]:
        budget = Budget(tuning.HINT_NODES)
        return (yield from weigh(question.position, question.history, budget)).move

    def answer(self, table: Table, found: Move) -> Step:
        return replace(table, hint=found).hinting()


class Gambit(BoardGame[Table]):
    title = "Goofy Gambit"
    referee = ChessReferee()
    analyst = ChessAnalyst()
    bot = ChessBot()
    save_format = saves.FORMAT
    first_seating = Seating(bot=False, near=0, level=Level.NORMAL)
    taps = commands.Tap
    premoves = ChessPremoves()

    def table(self, state: Game, seating: Seating, rng: Rng, extras: Any = None) -> Table:
        """With no extras, the jokes go by the moves, so that a match's players hear the same."""
        captures = sum(ply.victim is not None for ply in state.plies)
        told = {Deck.CAPTURE: captures, Deck.MOVE: state.length - captures}
        kept = saves.Extras(0, told) if extras is None else decode(saves.Extras, extras, "extras")
        return Table(state, rng, Show(status(state)), kept.resets, kept.told)

    def obey(self, table: Table, command: commands.Command, viewer: Viewer) -> Step | Request:
        reply = controls.obey(table, command, viewer)
        return _cued(reply) if isinstance(reply, tuple) else reply

    def act_out(self, table: Table, action: str) -> Step:
        table, cut = _cued(table.cut())
        table, happened = _cued(table.play(action))
        return table, cut + happened

    def view(self, table: Table, viewer: Viewer, panels: Panels) -> View:
        return present(table, viewer, panels)

    def files(self) -> FileFormat:
        from bonkcade.gambit.table import files

        return files

    def coach(self) -> "Coach[Game]":
        from bonkcade.gambit.coach.coach import ChessCoach

        return ChessCoach()

    def syllabus(self) -> "Syllabus":
        from bonkcade.gambit.practice.syllabus import SYLLABUS

        return SYLLABUS

    def for_practice(self, table: Table) -> Table:
        return replace(table, sober=True)

    def against_the_clock(self, table: Table, hurried: bool) -> Table:
        return replace(table, hurried=hurried)

    def feats(self, state: Game, player: Player, won: bool) -> list[str]:
        return feats.feats(state, SIDES[player], won)

    def drama(self, before: Game, after: Game) -> tuple[int, str]:
        return feats.drama(after)

    def for_clip(self, table: Table, climax: bool) -> Table:
        state = replace(table.state, outcome=None)  # A file's game may go on past a draw.
        return replace(table, state=state, hurried=not climax, sober=not climax, filmed=climax)

    def celebrate(self, table: Table) -> Step:
        """A win has set the fireworks off already."""
        if table.show.fireworks_ms:
            return table, []
        return _cued((replace(table, show=table.show.with_finale()), []))

    def odds(self, bot: Player) -> Odds:
        back_rank = ("RNBQKBNR", "rnbqkbnr")[bot]
        return Odds(
            "Their queen sits out", START_FEN.replace(back_rank, f"{back_rank[:3]}1{back_rank[4:]}")
        )

    def shows_hint(self, table: Table) -> bool:
        return table.hinted

    def extras(self, table: Table) -> saves.Extras:
        return saves.Extras(table.resets, table.told)

    def carry_over(self, old: Table, new: Table, change: Change) -> Table:
        if change in (Change.RELOADED, Change.RESEATED):
            return replace(new, show=old.show)
        if change is Change.JUMPED:
            return new
        resets = old.resets + (change in (Change.NEW_GAME, Change.NEW_RULES))
        return replace(new, rng=old.rng, resets=resets, told=old.told)

    def announce(self, table: Table, change: Change, viewer: Viewer) -> Step:
        return _cued(commentary.announce(table, change, viewer))

    def scold(self, table: Table, refusal: Refusal, command: Any) -> Step:
        return commentary.scold(table, refusal, command)

    def tick(self, table: Table, ms: int, earning: bool) -> tuple[Table, list[Any] | None]:
        later, happened = _cued(table.tick(ms))
        return later, happened if happened or later.show.stage != table.show.stage else None

    def step_events(self, before: Game, after: Game) -> list[Any]:
        return moves_of(after.last_ply, bonk_cam_ms=0)


def _cued(step: Step) -> Step:
    """Adds whatever was waiting for BONK CAM to end, if it has."""
    table, happened = step
    show, cued = table.show.announce()
    return replace(table, show=show), [*happened, *cued]
