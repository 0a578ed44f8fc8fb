"""Crown Checkers, as the board session plays it."""

from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from bonkcade.checkers.bot.levels import LEVELS, judge
from bonkcade.checkers.bot.player import decide, power_in_sight
from bonkcade.checkers.bot.reactions import reaction
from bonkcade.checkers.bot.rivals import RIVALS
from bonkcade.checkers.rules.actions import Power
from bonkcade.checkers.rules.events import Ended
from bonkcade.checkers.rules.notation import write_action
from bonkcade.checkers.rules.position import Move
from bonkcade.checkers.table import commands, controls, feats, saves, stakes
from bonkcade.checkers.table.accounts import LocalAccounts
from bonkcade.checkers.table.analyst import CheckersAnalyst
from bonkcade.checkers.table.codes import cooldown_seconds
from bonkcade.checkers.table.commentary import announcement, with_commentary
from bonkcade.checkers.table.premoves import CheckersPremoves
from bonkcade.checkers.table.present import present
from bonkcade.checkers.table.table import Step, Table, setup_of
from bonkcade.checkers.table.view import View
from bonkcade.checkers.tokens import tuning
from bonkcade.checkers.tokens.referee import SIDES, CheckersReferee, perform, unclaimed
from bonkcade.checkers.tokens.token_game import Question, TokenGame
from bonkcade.checkers.tokens.tuning import Level
from bonkcade.core.board.game import BoardGame, Bot, Change, Odds, Request
from bonkcade.core.board.log import Seating
from bonkcade.core.board.rivals import Face, Reaction
from bonkcade.core.board.scoresheet import FileFormat
from bonkcade.core.board.viewer import Panels, Viewer
from bonkcade.core.online.acts import PLAYTIME
from bonkcade.core.referee import Player
from bonkcade.core.rng import Rng
from bonkcade.core.search import Search
from bonkcade.core.session import Notice, Refusal, Tone

if TYPE_CHECKING:
    from bonkcade.core.coach.coach import Coach
    from bonkcade.core.practice.exercises import Syllabus


class CheckersBot(Bot[Table]):
    """Its questions are the judge's, whose answers pay for best moves and give hints."""

    levels = LEVELS
    rivals = RIVALS

    def action(self, table: Table, level: str, out_of_time: Callable[[], bool]) -> Search[str]:
        return write_action((yield from decide(table.state, out_of_time)))

    def pause_ms(self, table: Table) -> int:
        game = table.state.game
        if game.path:
            return tuning.BOT_CHAIN_PAUSE_MS
        return tuning.BOT_POWER_PAUSE_MS if game.powers_this_turn() else tuning.BOT_TURN_PAUSE_MS

    def reaction(self, before: Table, after: Table, rival: Player) -> Reaction | None:
        return reaction(before.state, after.state, rival)

    def mood(self, table: Table) -> Face | None:
        return Face.SCHEMING if power_in_sight(table.state) else None

    def question(self, table: Table) -> Question | None:
        return table.state.question

    def ponder(self, question: Question) -> Search[list[Move]]:
        return judge(question.history, question.extra_moves)

    def answer(self, table: Table, found: list[Move]) -> Step:
        return table.after(table.state.answer(found))


class Checkers(BoardGame[Table]):
    title = "Crown Checkers"
    referee = CheckersReferee()
    analyst = CheckersAnalyst()
    bot = CheckersBot()
    accounts = LocalAccounts
    save_format = saves.FORMAT
    first_seating = Seating(bot=True, near=0, level=Level.NORMAL)
    taps = commands.Tap
    premoves = CheckersPremoves()
    rules_in_links = False
    seats_change_mid_game = False
    restores_finished_games = False
    clip_lead_in = feats.LEAD_IN

    def table(self, state: TokenGame, seating: Seating, rng: Rng, extras: Any = None) -> Table:
        setup = setup_of(state.setup.rules, seating)
        state = replace(state, rng=rng, setup=setup, level=seating.level)
        return Table(state) if extras is None else saves.with_extras(state, extras)

    def obey(self, table: Table, command: commands.PlayCommand, viewer: Viewer) -> Step | Request:
        return controls.obey(table, command, viewer)

    def act_out(self, table: Table, action: str) -> Step:
        if action == PLAYTIME:
            return table.after(table.state.tick(tuning.PLAYTIME_MS))
        keeps_piece = action in (Power.FREEZE, Power.EXTRA_TURN) and not table.aiming
        table = table if keeps_piece else table.empty_handed()
        table, happened = table.after(perform(table.state, action))
        return table, with_commentary(happened, table.state)

    def view(self, table: Table, viewer: Viewer, panels: Panels) -> View:
        return present(table, viewer, panels)

    def files(self) -> FileFormat:
        from bonkcade.checkers.table import files

        return files

    def coach(self) -> "Coach[TokenGame]":
        from bonkcade.checkers.coach.coach import CheckersCoach

        return CheckersCoach()

    def syllabus(self) -> "Syllabus":
        from bonkcade.checkers.practice.syllabus import SYLLABUS

        return SYLLABUS

    def for_practice(self, table: Table) -> Table:
        return replace(table, state=replace(table.state, red_bank=tuning.LESSON_TOKENS))

    def feats(self, state: TokenGame, player: Player, won: bool) -> list[str]:
        return feats.feats(state.game, SIDES[player], won)

    def bought(self, state: TokenGame, level: str | None = None) -> str | None:
        return stakes.verdict(state, level)

    def drama(self, before: TokenGame, after: TokenGame) -> tuple[int, str]:
        return feats.drama(after.game)

    def for_clip(self, table: Table, climax: bool) -> Table:
        return replace(table, state=replace(table.state, game=unclaimed(table.state.game)))

    def odds(self, bot: Player) -> Odds:
        """Its two outer back men stay in the box."""
        return Odds("Two of theirs sit out", ("B:W21-32:B2,3,5-12", "B:W21-28,30,31:B1-12")[bot])

    def shows_hint(self, table: Table) -> bool:
        return table.state.hinted

    def extras(self, table: Table) -> saves.Extras:
        return saves.extras_of(table)

    def merge_extras(self, ours: Any, theirs: Any) -> Any:
        return theirs | {"wallet": max(ours["wallet"], theirs["wallet"])}

    def carry_over(self, old: Table, new: Table, change: Change) -> Table:
        if change in (Change.RELOADED, Change.JUMPED, Change.RESEATED):
            return new
        rng = new.rng.fork(-1) if change in (Change.NEW_GAME, Change.NEW_RULES) else new.rng
        state = replace(new.state, wallet=old.state.wallet, rng=rng)
        return Table(state, mods=old.mods, cooldown_ms=old.cooldown_ms)

    def boasts(self, table: Table) -> tuple[str, ...]:
        wallet = table.state.wallet
        return (f"{wallet:,} {'token' if wallet == 1 else 'tokens'}",) if wallet else ()

    def announce(self, table: Table, change: Change, viewer: Viewer) -> Step:
        return table, announcement(change, table.state, viewer)

    def scold(self, table: Table, refusal: Refusal, command: Any) -> Step:
        """The page itself shows a refusal that answers its command."""
        return table, [] if command else [Notice(refusal.text, Tone.BAD)]

    def tick(self, table: Table, ms: int, earning: bool) -> tuple[Table, list[Any] | None]:
        table = table.less_wary(ms)
        later, happened = table.tick(ms) if earning else (table, [])
        return later, happened if happened or _seconds(later) != _seconds(table) else None

    def step_events(self, before: TokenGame, after: TokenGame) -> list[Any]:
        _, happened = unclaimed(before.game).perform(after.game.record[-1].action)
        return [event for event in happened if not isinstance(event, Ended)]


def _seconds(table: Table) -> tuple[int, int]:
    """Time alone is shown and saved only when one of these changes."""
    return table.state.clock_ms // 1000, cooldown_seconds(table)
