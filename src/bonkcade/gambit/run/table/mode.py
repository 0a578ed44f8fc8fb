"""The run on show: the piece in hand, the rival's turns, and the time that each show takes."""

from dataclasses import replace

from bonkcade.core.board.ladder import Ladder
from bonkcade.core.board.rivals import HELLO, Face, Reaction
from bonkcade.core.board.session import Mode
from bonkcade.core.board.table import Events
from bonkcade.core.board.talk import Talk
from bonkcade.core.codec import Message
from bonkcade.core.progress import ProgressStore
from bonkcade.core.search import Task
from bonkcade.core.session import (
    Device,
    Notice,
    Refusal,
    RefusedError,
    Spoken,
    Status,
    StorageChanged,
    Tone,
)
from bonkcade.core.text import Text, _, listed
from bonkcade.core.wardrobe.things import Look
from bonkcade.gambit.run.bonk_run import RESIGN, BonkRun, Phase, spelled
from bonkcade.gambit.run.rules.cells import OURS, SIDES, Square
from bonkcade.gambit.run.rules.dangers import has_thrown_it_away
from bonkcade.gambit.run.rules.moves import legal_moves
from bonkcade.gambit.run.rules.turn import after
from bonkcade.gambit.run.table import saves, words
from bonkcade.gambit.run.table.cake_view import Hand, squares_of, warnings
from bonkcade.gambit.run.table.camp_view import camp_view
from bonkcade.gambit.run.table.cast import character_of, reaction_to
from bonkcade.gambit.run.table.honours import honour
from bonkcade.gambit.run.table.messages import Act, Consider, Pick, Refused, Served, View
from bonkcade.gambit.run.table.result_view import result_view
from bonkcade.gambit.run.table.saves import RECORDS, KeptRun
from bonkcade.gambit.run.table.screen import battle_view, status_of
from bonkcade.gambit.run.table.show import played

RIVAL_PAUSE_MS, LAST_LOOK_MS = 200, 1300  # After a show: before the answer, and before a sheet.


class RunMode(Mode):
    def __init__(self, store: ProgressStore, device: Device, kept: KeptRun) -> None:
        self._store, self._device, self.kept = store, device, kept
        self._hand, self._talk = Hand(), Talk()
        self._considered: int | None = None
        self._show_ms = 0  # What is left of it.
        self.news: list[Text] = []  # What this run has won, for its card.
        self._answer: Task[tuple[str, int], str] = Task()

    @property
    def run(self) -> BonkRun:
        return self.kept.run

    @property
    def status(self) -> Status:
        return status_of(self.run)

    @property
    def busy(self) -> bool:
        """The rival thinks while the player's move is acted out."""
        return self.run.is_rivals_turn and not (self._found and self._show_ms)

    def show(self, kept: KeptRun) -> Events:
        """Another run, or this one as another tab has left it."""
        self.kept, self._hand, self._considered = kept, Hand(), None
        self._show_ms, self.news, self._answer = 0, [], Task()
        return self.arrive(is_opening=False)

    def arrive(self, is_opening: bool) -> Events:
        run, self._talk = self.run, Talk()
        if run.state.phase is not Phase.BATTLE or run.state.battle.round:
            return [Served()]
        rival = character_of(run).name, run.state.roads[-1].rival.unfair
        heading = _(
            "Battle {n}, against {rival}. {rule}", n=run.number, rival=rival[0], rule=rival[1]
        )
        return [Served(), Spoken(heading), *self._say(Reaction(HELLO, Face.CALM, major=True))]

    def explain(self, refusal: Refusal, command: Message | None) -> Events:
        return [Refused(refusal.text)] if isinstance(command, Pick | Act) else []

    def handle(self, command: Message) -> Events | None:
        match command:
            case Pick(square):
                return self._pick(square)
            case Act(action, seen):
                if seen != len(self.run.actions) or self.run.ending:
                    return []  # A second tap, on a button that has gone.
                if action != RESIGN and (
                    self.run.is_rivals_turn or action not in self.run.legal_actions()
                ):
                    raise RefusedError("illegal", _("That can't be done now."))
                return self._act(action)
            case Consider(offer):
                is_offered = any(it.startswith(f"take {offer} ") for it in self.run.choices())
                self._considered = offer if is_offered else None
                return []
        return None

    def tick(self, ms: int) -> Events | None:
        if not self._show_ms:
            return None
        self._show_ms = max(self._show_ms - ms, 0)
        return [] if not self._show_ms and self.run.state.phase is not Phase.BATTLE else None

    def think(self) -> Events | None:
        if not self._found:
            self._answer.advance(self._turn, self.run.answer)
        return self._act(self._found) if self._found and not self._show_ms else None

    def hear(self, change: StorageChanged) -> Events:
        """Two tabs may show one run. Each follows the other's actions."""
        if change.key not in (saves.RUN_KEYS + self.kept.id, saves.LAST_KEY):
            return []
        stored = saves.find(self._store, self.kept.id)
        return self.show(stored) if stored and stored.run.actions != self.run.actions else []

    def view(self, look: Look) -> View:
        run, face = self.run, self._talk.face(len(self.run.actions))
        view = battle_view(run, self._hand, look, self.kept.day)
        if run.state.phase is not Phase.BATTLE:
            face = Face.SAD if run.state.battle.winner == OURS else Face.HAPPY
        view = replace(view, rival=replace(view.rival, face=face or Face.CALM))
        if self._show_ms:
            return view
        if run.ending:
            return replace(
                view, result=result_view(self.kept, RECORDS.held(self._store), self.news)
            )
        return replace(view, camp=camp_view(run, self._considered))

    @property
    def _turn(self) -> tuple[str, int]:
        return self.kept.id, len(self.run.actions)

    @property
    def _found(self) -> str | None:
        return self._answer.result_for(self._turn)

    def _pick(self, name: str | None) -> Events:
        battle, held = self.run.state.battle, self._hand.selected
        square = squares_of(battle).get(name or "")
        if self.run.state.phase is not Phase.BATTLE or self.run.is_rivals_turn:
            return []
        if self._hand.asked and square == self._hand.asked.target:
            return []  # Only the button overrules the question, so a double tap can't.
        self._hand = Hand()
        for move in legal_moves(battle):
            if (move.origin, move.target) == (held, square):
                if not has_thrown_it_away(after(battle, move), OURS):
                    return self._act(spelled(move))
                self._hand = Hand(held, move)
                return [Refused(_("That would lose your king!"))]
        if square and square != held and battle.cells[square] & SIDES:
            self._hand = Hand(square)
            return [Spoken(self._picked_up(square))]
        return []

    def _picked_up(self, square: Square) -> Text:
        view = battle_view(self.run, Hand(square), {})
        lines = (_("{gag}: {line}", gag=gag.name, line=gag.line) for gag in view.note.gags)
        squares = listed((option.square for option in view.cake.options), ", ")
        reach = _("It can go for {squares}.", squares=squares) if squares else _("It has no move.")
        return listed([view.note.title, *lines, reach])

    def _act(self, action: str) -> Events:
        before, run = self.run, self.run.step(action)
        self.kept = replace(self.kept, run=run, played_at=self._device.now())
        self._hand, self._considered, self._show_ms = Hand(), None, 0
        saves.keep(self._store, self.kept)
        news = honour(self._store, self.kept, is_own_move=not before.is_rivals_turn)
        self.news += news
        events: Events = [] if run.ending else [Notice(each, Tone.GOOD) for each in news]
        if before.state.phase is not Phase.BATTLE or action == RESIGN:
            return self.arrive(is_opening=False) if run.number > before.number else events
        show, beats = played(before, run), run.state.beats
        if run.is_rivals_turn:
            self._show_ms = show.ms + RIVAL_PAUSE_MS
        elif run.state.battle.winner:
            self._show_ms = show.ms + LAST_LOOK_MS
        told = words.narrated(beats, None if action == "wait" else beats[0].piece)
        if run.state.phase is Phase.BATTLE and not run.is_rivals_turn:
            told = listed([told, *warnings(run.state.battle)], " ")
        return [show, Spoken(told), *self._say(reaction_to(run)), *events]

    def _say(self, reaction: Reaction | None) -> Events:
        """The seed decides where a rival starts in its lines."""
        if not reaction:
            return []
        rival, now = character_of(self.run), len(self.run.actions)
        place = Ladder(said={f"{rival.id}/{reaction.cue}": abs(self.run.seed) + now // 2})
        return [*self._talk.react(rival, reaction, now, place)[1]]
