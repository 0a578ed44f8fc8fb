"""What a run earns. Each thing is stored as it happens, so a run that is given up keeps it."""

from bonkcade.core.arcade import trophies
from bonkcade.core.store import SaveStore
from bonkcade.core.text import Text, _, listed
from bonkcade.core.wardrobe.closet import count_on
from bonkcade.core.wardrobe.rails.gambit import RUN_BATTLES, RUN_LEVELS
from bonkcade.core.wardrobe.things import tally
from bonkcade.gambit.run.bonk_run import BonkRun
from bonkcade.gambit.run.rules.armies import ARMIES
from bonkcade.gambit.run.rules.battle import Deed
from bonkcade.gambit.run.rules.cells import KIND, KING, OURS, THEIRS
from bonkcade.gambit.run.rules.dangers import victims
from bonkcade.gambit.run.rules.variant import LEVELS
from bonkcade.gambit.run.table.saves import RECORDS, KeptRun, Records


def honour(store: SaveStore, kept: KeptRun, is_own_move: bool) -> list[Text]:
    """Of its last action. Gives the news."""
    run, before = kept.run, RECORDS.held(store)
    if is_own_move:
        count_on(store, tally("gambit", "takes"), len(victims(run.state.beats, THEIRS)))
    battles = run.number - (run.state.battle.winner != OURS)
    ended = run.score if run.ending else 0
    day, day_score = (kept.day, ended) if kept.day and run.ending else ("", 0)
    won = run.level if run.ending == "won" else 0
    now = RECORDS.add(store, Records(ended, battles, won, day, day_score))
    armies = [army.name for army in ARMIES if before.levels < army.wins_needed <= now.levels]
    news = (
        0 < before.score < now.score and _("A new best score!"),
        before.levels < now.levels < LEVELS and _("Level {n} is open.", n=now.levels + 1),
        armies and _("New to choose: {armies}.", armies=listed(armies, ", ")),
        trophies.award(store, _feats(run, is_own_move)),
    )
    return [each for each in news if isinstance(each, Text)]


def tallies(store: SaveStore) -> dict[str, int]:
    held = RECORDS.held(store)
    return {RUN_BATTLES: held.battles, RUN_LEVELS: held.levels}


def _feats(run: BonkRun, is_own_move: bool) -> list[str]:
    gone, has_won = victims(run.state.beats, THEIRS) * is_own_move, run.ending == "won"
    shown = {
        "run": has_won,
        "four": len(gone) >= 4,
        "edge": any(it.deed is Deed.FELL and it.piece & KIND == KING for it in gone),
        "whole": has_won and not run.state.camp.lost,
        "top": has_won and run.level == LEVELS,
    }
    return [f"gambit-{feat}" for feat, met in shown.items() if met]
