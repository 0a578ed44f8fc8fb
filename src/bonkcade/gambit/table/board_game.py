"""Goofy Gambit, as the board session plays it."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from bonkcade.core import loader
from bonkcade.core.board.bot import Bot, Odds
from bonkcade.core.board.game import (
    BoardGame,
    Change,
    HouseRules,
    Occasion,
    Request,
    Saving,
    Viewer,
)
from bonkcade.core.board.log import Seating
from bonkcade.core.board.rivals import Reaction, find_rival
from bonkcade.core.codec import Message, decode
from bonkcade.core.referee import Player
from bonkcade.core.rng import Rng
from bonkcade.core.search import Budget, Search
from bonkcade.core.session import Refusal
from bonkcade.core.text import _
from bonkcade.gambit.bot.levels import LEVELS, Level, choose_move, page_nodes, weigh
from bonkcade.gambit.bot.reactions import reaction
from bonkcade.gambit.bot.rivals import RIVALS
from bonkcade.gambit.bot.search import NETWORK
from bonkcade.gambit.rules.board import Move
from bonkcade.gambit.rules.game import ChessReferee, Game
from bonkcade.gambit.rules.variants import START_FEN
from bonkcade.gambit.table import commentary, controls, saves, tuning
from bonkcade.gambit.table.analyst import ChessAnalyst
from bonkcade.gambit.table.commands import Command
from bonkcade.gambit.table.feats import ChessHonours
from bonkcade.gambit.table.jokes import Deck
from bonkcade.gambit.table.premoves import ChessPremoves
from bonkcade.gambit.table.present import present
from bonkcade.gambit.table.table import Show, Step, Tabletop, status
from bonkcade.gambit.table.view import View


class ChessBot(Bot[Tabletop]):
    levels = LEVELS
    rivals = RIVALS
    full_strength_needs = (NETWORK,)

    def action(self, table: Tabletop, level: str, out_of_time: Callable[[], bool]) -> Search[str]:
        return _choose(table, level, Budget(page_nodes(level), out_of_time))

    def strongest_action(self, table: Tabletop, out_of_time: Callable[[], bool]) -> Search[str]:
        return _choose(table, Level.MASTER, Budget(None, out_of_time))

    def pause_ms(self, table: Tabletop) -> int:
        return tuning.BOT_PAUSE_MS

    def held_ms(self, table: Tabletop) -> int:
        return table.show.bonk_ms

    def reaction(self, before: Tabletop, after: Tabletop, rival: Player) -> Reaction | None:
        return reaction(before.state, after.state, rival)

    def count_pieces(self, table: Tabletop) -> int:
        return len(table.state.figures)

    def question(self, table: Tabletop) -> Game | None:
        return table.state if table.hinted and not table.hint else None

    def ponder(self, question: Game) -> Search[Move]:
        budget = Budget(tuning.HINT_NODES)
        return (yield from weigh(question.position, question.history, budget)).move

    def answer(self, table: Tabletop, found: Move) -> Step:
        return replace(table, hint=found).hinting()

    def odds(self, bot: Player) -> Odds:
        back_rank = ("RNBQKBNR", "rnbqkbnr")[bot]
        return Odds(
            _("Their queen sits out"),
            START_FEN.replace(back_rank, f"{back_rank[:3]}1{back_rank[4:]}"),
        )

    def shows_hint(self, table: Tabletop) -> bool:
        return table.hinted


class Gambit(BoardGame[Tabletop]):
    title = "Goofy Gambit"
    referee = ChessReferee()
    analyst = ChessAnalyst()
    bot = ChessBot()
    commands = Command
    house_rules = HouseRules(Seating(bot=True, near=0, level=RIVALS[0].id))
    saving = Saving[Tabletop](saves.FORMAT, lambda table: saves.Extras(table.resets, table.told))
    honours = ChessHonours()
    premoves = ChessPremoves()

    def table(self, state: Game, seating: Seating, rng: Rng, extras: Any = None) -> Tabletop:
        """With no extras, the jokes go by the moves, so that a match's players hear the same."""
        if seating.bot and (rival := find_rival(RIVALS, seating.level)) and rival.style.network:
            loader.is_here(NETWORK)  # So that it has come by the bot's first search.
        captures = sum(ply.victim is not None for ply in state.plies)
        told = {Deck.CAPTURE: captures, Deck.MOVE: state.length - captures}
        kept = saves.Extras(0, told) if extras is None else decode(saves.Extras, extras, "extras")
        table = Tabletop(state, rng, Show(status(state)), kept.resets, kept.told)
        return table.noting(state.earlier, state.plies)

    def obey(self, table: Tabletop, command: Command, viewer: Viewer) -> Step | Request:
        reply = controls.obey(table, command, viewer)
        return _cued(reply) if isinstance(reply, tuple) else reply

    def act_out(self, table: Tabletop, action: str) -> Step:
        table, cut = _cued(table.cut())
        table, happened = _cued(table.play(action))
        return table, cut + happened

    def view(self, table: Tabletop, viewer: Viewer) -> View:
        return present(table, viewer)

    def staged(self, table: Tabletop, occasion: Occasion) -> Tabletop:
        if occasion is Occasion.EXERCISE:
            return replace(table, sober=True)
        if occasion not in (Occasion.CLIP, Occasion.CLIMAX):
            return replace(table, hurried=occasion is Occasion.FAST_GAME)
        state = replace(table.state, outcome=None)  # A file's game may go on past a draw.
        climax = occasion is Occasion.CLIMAX
        return replace(table, state=state, hurried=not climax, sober=not climax, filmed=climax)

    def carry_over(self, old: Tabletop, new: Tabletop, change: Change) -> Tabletop:
        if change in (Change.RELOADED, Change.RESEATED):
            return replace(new, show=old.show)
        if change is Change.JUMPED:
            return new
        resets = old.resets + (change in (Change.NEW_GAME, Change.NEW_RULES))
        return replace(new, rng=old.rng, resets=resets, told=old.told)

    def announce(self, table: Tabletop, change: Change, viewer: Viewer) -> Step:
        return _cued(commentary.announce(table, change, viewer))

    def explain(self, table: Tabletop, refusal: Refusal, command: Message | None) -> Step:
        return commentary.explain(table, refusal, command)

    def tick(self, table: Tabletop, ms: int, earning: bool) -> tuple[Tabletop, list[Any] | None]:
        later, happened = _cued(table.tick(ms))
        return later, happened if happened or later.show.stage != table.show.stage else None


def _choose(table: Tabletop, level: str, budget: Budget) -> Search[str]:
    game, luck = table.state, table.luck.fork(0)
    return str((yield from choose_move(level, game.position, game.history, luck, budget)))


def _cued(step: Step) -> Step:
    """Adds whatever was waiting for BONK CAM to end, if it has."""
    table, happened = step
    show, cued = table.show.announce()
    return replace(table, show=show), [*happened, *cued]
