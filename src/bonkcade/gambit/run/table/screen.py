"""The battle's part of the screen, which a clip shows too."""

from dataclasses import replace

from bonkcade.core.session import Status
from bonkcade.core.wardrobe.things import Look
from bonkcade.gambit.run.bonk_run import BonkRun
from bonkcade.gambit.run.record import Record
from bonkcade.gambit.run.rules.variant import BATTLES
from bonkcade.gambit.run.table.cake_view import Hand, cake_view, note, pressure
from bonkcade.gambit.run.table.cast import character_of
from bonkcade.gambit.run.table.messages import RivalView, View
from bonkcade.gambit.run.table.saves import stage_of


def status_of(run: BonkRun) -> Status:
    return Status.GAME_OVER if run.ending else Status.PLAYING


def battle_view(run: BonkRun, hand: Hand, look: Look, day: str | None = None) -> View:
    rival, cake = run.state.roads[-1].rival, cake_view(run, hand)
    return View(
        status_of(run),
        run.state.phase.value,
        run.ending,
        run.number,
        BATTLES,
        stage_of(replace(Record.of(run), day=day)),
        run.score,
        RivalView(rival.id, character_of(run).name, rival.unfair, is_thinking=run.is_rivals_turn),
        *pressure(run.state.battle),
        cake,
        note(run, hand, cake),
        look,
        () if run.is_rivals_turn else tuple(run.legal_actions()),
    )
