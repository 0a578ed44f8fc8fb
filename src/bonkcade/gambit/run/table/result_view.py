"""The card that ends a run, and the ways to the next."""

from collections.abc import Sequence
from dataclasses import replace

from bonkcade.core.board.rivals import Face
from bonkcade.core.dates import days_since_1970
from bonkcade.core.rng import Rng
from bonkcade.core.screen import Button
from bonkcade.core.store import SaveStore
from bonkcade.core.text import Text, _, listed, verbatim
from bonkcade.gambit.run.bonk_run import RESIGN, BonkRun, first_camp
from bonkcade.gambit.run.record import Record
from bonkcade.gambit.run.rules.armies import ARMIES, ARMY_BY_ID, Army, Member
from bonkcade.gambit.run.rules.cells import OURS, THEIRS, id_of
from bonkcade.gambit.run.rules.offers import Camp
from bonkcade.gambit.run.rules.variant import BONK_RUN, LEVELS
from bonkcade.gambit.run.table import saves, words
from bonkcade.gambit.run.table.camp_view import roster
from bonkcade.gambit.run.table.cast import CAST, character_of
from bonkcade.gambit.run.table.messages import (
    Act,
    DailyRun,
    MenuView,
    NewRun,
    ResultView,
    Resume,
    RivalView,
    Start,
)
from bonkcade.gambit.run.table.saves import RECORDS, KeptRun, Records
from bonkcade.gambit.run.table.show import standing

SEEDS = 10**9  # Short enough to read out to a friend.


def daily_run(day: str) -> BonkRun:
    """The armies take turns, whether or not they are open yet."""
    number = days_since_1970(day)
    return BonkRun(Rng(number).fork(0).seed % SEEDS, army=_army_of(day).id)


def is_open(held: Records, level: int, army: str) -> bool:
    armies = (each.id for each in ARMIES if each.wins_needed <= held.levels)
    return 1 <= level <= min(held.levels + 1, LEVELS) and army in armies


def usual(held: Records, level: int, army: str) -> NewRun:
    """Like a run that was played, as far as that is open."""
    wanted = NewRun(level, army), NewRun(level, ARMIES[0].id)
    return next((it for it in wanted if is_open(held, it.level, it.army)), NewRun(1, ARMIES[0].id))


def result_view(kept: KeptRun, held: Records, news: Sequence[Text]) -> ResultView:
    run, state = kept.run, kept.run.state
    is_won, rival = run.ending == "won", character_of(run).name
    again = usual(held, min(run.level + is_won, LEVELS), run.army)
    label = _("Play level {n}", n=again.level) if again.level > run.level else _("One more run")
    is_beaten = [at < run.number or state.battle.winner == OURS for at in range(1, run.number + 1)]
    best = _("Best {n:,}", n=held.score) if held.score > run.score else None
    title = _("You beat {rival}!", rival=rival) if is_won else _("Out in battle {n}", n=run.number)
    if not is_won and is_beaten[-1]:
        title = _("Out after battle {n}", n=run.number)
    return ResultView(
        title,
        words.downfall(state.beats, THEIRS if is_won else OURS) or _("You gave up."),
        listed(filter(None, [_("Score {n:,}", n=run.score), best])),
        tuple(news),
        tuple(
            RivalView(
                it.rival.id,
                CAST[it.rival.id].name,
                it.rival.unfair,
                Face.SAD if beaten else Face.HAPPY,
            )
            for it, beaten in zip(state.roads, is_beaten, strict=True)
        ),
        roster(_as_it_ended(run)),
        Button(label, again, main=True),
    )


def _as_it_ended(run: BonkRun) -> Camp:
    """The camp of a lost run is the one that went into its last battle."""
    camp, battle = run.state.camp, run.state.battle
    if battle.winner == OURS:
        return camp
    left = {id_of(cell) for _at, cell in battle.pieces(OURS)}
    lost = tuple(each for each in camp.army if each.id not in left)
    return Camp(tuple(each for each in camp.army if each.id in left), lost + camp.lost)


def _named(record: Record) -> Text:
    king = first_camp(record.seed, record.army).army[0]
    return listed([words.title(king.name, king.kind), saves.stage_of(record)])


def menu_view(store: SaveStore, kept: KeptRun, today: str) -> MenuView:
    run, held = kept.run, RECORDS.held(store)
    others = (
        each
        for each in saves.unfinished(store)
        if (each.actions or each.friend) and each.id != kept.id and each.army in ARMY_BY_ID
    )
    best = _("Your best today: {n:,}", n=held.day_score) if held.day == today else None
    about = _("The same for everyone, with {army}.", army=_army_of(today).name)
    start, can_give_up = usual(held, run.level, run.army), run.actions and not run.ending
    return MenuView(
        tuple(_level(number, held) for number in range(1, LEVELS + 1)),
        tuple(_army(army, held) for army in ARMIES),
        start.level,
        start.army,
        Button(_("Daily run"), DailyRun()),
        best or about,
        tuple(Button(_named(each), Resume(each.id or "")) for each in others),
        Button(_("Give up this run"), Act(RESIGN, len(run.actions))) if can_give_up else None,
        words.RULES,
    )


def _army_of(day: str) -> Army:
    return ARMIES[days_since_1970(day) % len(ARMIES)]


def _level(number: int, held: Records) -> Start:
    is_free = number <= held.levels + 1
    about = (
        BONK_RUN.levels[number - 1].about
        if is_free
        else _("Win level {n} to open it.", n=number - 1)
    )
    return Start(str(number), verbatim(str(number)), about, is_free)


def _army(army: Army, held: Records) -> Start:
    is_free = army.wins_needed <= held.levels
    about = army.about if is_free else _("Win level {n} to open it.", n=army.wins_needed)
    figures = (replace(standing(Member(at, kind)), face=None) for at, kind in enumerate(army.kinds))
    return Start(army.id, army.name, about, is_free, tuple(figures))
