"""The title, pause and results cards: their words, and what each offers."""

from dataclasses import dataclass
from typing import TypeAlias

from bonkcade.core.codec import Message
from bonkcade.core.screen import Button
from bonkcade.core.text import Text, _, listed
from bonkcade.gym.rules.gauntlet.tuning import WINNING_SET
from bonkcade.gym.rules.run import Run
from bonkcade.gym.rules.state import Ending, RunMode
from bonkcade.gym.table import messages
from bonkcade.gym.table.commentary import HEADLINES, ending_of
from bonkcade.gym.table.kept_runs import kind_of
from bonkcade.gym.table.missions import MissionRow
from bonkcade.gym.table.run_control import RunControl
from bonkcade.gym.table.saves import Best
from bonkcade.gym.table.scores import Board
from bonkcade.gym.table.shown_run import PostedRun, ShownRun
from bonkcade.gym.table.workouts import NAMES, Workout, date_of, day_for

_VERDICTS = (
    (1000, _("Gravity has asked for a transfer.")),
    (300, _("The weights will tell their children about you.")),
    (100, _("Sleeves are now purely optional.")),
    (30, _("A respectable warm-up.")),
    (1, _("The floor caught more than you'd like.")),
    (0, _("Rest day, apparently.")),
)
_RESUMES = {
    Workout.ENDLESS: _("Resume Endless run"),
    Workout.DAILY: _("Resume Daily run"),
    Workout.GAUNTLET: _("Resume Gauntlet"),
    Workout.WEEKLY: _("Resume Weekly Gauntlet"),
}
_MODES = {
    RunMode.ENDLESS: (_("Start lifting"), _("Endless: three drops and out")),
    RunMode.GAUNTLET: (_("The Gauntlet"), _("On the beat, with perks and bosses")),
}
_RESTART = Button(_("Restart"), messages.Again())
_MENU = Button(_("Menu"), messages.ShowTitle())
_FILES = (Button(_("Watch"), messages.Watch()), Button(_("Download"), messages.Download()))


@dataclass(frozen=True, slots=True)
class BigButton:
    """It has a line under its label."""

    button: Button
    line: Text


@dataclass(frozen=True, slots=True)
class TitleCard(Message):
    """A run that is waiting takes the place of its hints."""

    resume: BigButton | None
    endless: BigButton
    gauntlet: BigButton
    daily: Button
    weekly: Button
    leaderboard: Button
    last_run: Button | None
    posting: Text | None


@dataclass(frozen=True, slots=True)
class Exits:
    """The ways on from a run, besides playing it."""

    back: Button | None  # To a run that waits behind a race or a replay.
    other_run: Button | None
    leaderboard: Button | None
    menu: Button = _MENU


@dataclass(frozen=True, slots=True)
class PauseCard(Message):
    """It also opens a race, which then has `challenge`."""

    heading: Text
    past: Text | None
    challenge: Text | None
    perks: Text | None
    go: Button
    give_up: Button | None
    exits: Exits


@dataclass(frozen=True, slots=True)
class ResultsCard(Message):
    """Its `bests` are the run's, the visit's and the device's."""

    heading: Text
    verdict: Text
    bests: tuple[Best, ...]
    missions: tuple[MissionRow, ...] | None
    posting: Text | None
    again: Button
    exits: Exits
    files: tuple[Button, ...] = _FILES


RunCard: TypeAlias = TitleCard | PauseCard | ResultsCard


def card_for(shown: ShownRun | None, runs: RunControl, posting: Text | None) -> RunCard | None:
    """`posting` is the state of a best that isn't on the leaderboard yet."""
    if not shown:
        return _title(runs, posting)
    if ending := ending_of(shown.run):
        return _results(runs, shown, ending, posting)
    return _pause(runs, shown) if shown.paused else None


def _title(runs: RunControl, posting: Text | None) -> TitleCard:
    waiting, resume = runs.waiting, Button(_("Resume"), messages.Resume(), main=True)
    for_daily = runs.offered is Workout.DAILY and not waiting
    return TitleCard(
        BigButton(resume, waiting[0].worded(runs.today)) if waiting else None,
        _mode_button(runs, RunMode.ENDLESS, main=not (waiting or for_daily)),
        _mode_button(runs, RunMode.GAUNTLET, main=runs.offered is Workout.GAUNTLET),
        _start_button(runs, Workout.DAILY, main=for_daily),
        _start_button(runs, Workout.WEEKLY),
        Button(_("Leaderboard"), messages.ShowBoard(Board.TODAY)),
        Button(_("Last run"), messages.Watch()) if runs.replayable else None,
        None if waiting else posting,
    )


def _pause(runs: RunControl, shown: ShownRun) -> PauseCard:
    run, rival = shown.run, shown.other if shown.other and shown.other.raced else None
    past = _("This run is from {day}.", day=run.day) if run.day and _is_past(runs, run) else None
    exits = _exits(runs, shown)
    if rival and run.tick == 0:
        heading, go = _("Beat {n:,}", n=rival.run.score), Button(_("Go"), messages.Pause(True))
        challenge = _("The blue ghost is your friend's run. The same weights fall for you.")
        return PauseCard(heading, past, challenge, None, go, None, Exits(exits.back, None, None))
    held = dict.fromkeys(run.gauntlet.perks if run.gauntlet else ())
    perks = listed((listed((perk.icon, perk.name), " ") for perk in held), ", ")
    give_up = Button(_("End replay"), messages.EndReplay()) if shown.playback else _RESTART
    go = Button(_("Resume"), messages.Pause(True))
    return PauseCard(_("Paused"), past, None, perks or None, go, give_up, exits)


def _results(
    runs: RunControl, shown: ShownRun, ending: Ending, posting: Text | None
) -> ResultsCard:
    run, other, saves = shown.run, shown.other, runs.saves
    heading, record = HEADLINES[ending], [_("New record!")] * (saves.record_run is run)
    if other and not other.raced:
        heading, verdicts = _("End of Replay"), [_("That was {name}'s run.", name=other.name)]
    else:
        verdicts = [_against(run, other), *record] if other else [*record, _verdict(run)]
    bests = Best(run.score, run.best_combo), saves.visit[run.mode], saves.all_time(run.mode)
    missions = runs.missions if run.gauntlet and not shown.playback else None
    exits = _exits(runs, shown)
    return ResultsCard(heading, listed(verdicts, " "), bests, missions, posting, _RESTART, exits)


def _exits(runs: RunControl, shown: ShownRun) -> Exits:
    """The other run is the present dated one, or else its undated twin."""
    run = shown.run
    if runs.waiting and not shown.is_own:
        return Exits(Button(_("Back to your run"), messages.Resume()), None, None)
    dated, board = (Workout.WEEKLY, Board.WEEK) if run.gauntlet else (Workout.DAILY, Board.TODAY)
    other = Workout(run.mode) if run.day and not _is_past(runs, run) else dated
    standings = Button(_("Leaderboard"), messages.ShowBoard(board), bool(run.day and run.ending))
    return Exits(None, _start_button(runs, other), standings)


def _mode_button(runs: RunControl, mode: RunMode, main: bool) -> BigButton:
    (label, line), workout = _MODES[mode], Workout(mode)
    if (score := _paused_at(runs, workout)) is not None:
        line = _("Your run is paused at {n:,}", n=score)
    elif record := runs.saves.all_time(mode).score:
        line = listed((line, _("Record {n:,}", n=record)))
    return BigButton(Button(label, messages.Start(workout), main), line)


def _start_button(runs: RunControl, workout: Workout, main: bool = False) -> Button:
    label, day = NAMES[workout], date_of(workout, runs.today)
    if _paused_at(runs, workout) is not None:
        label = _RESUMES[workout]
    elif workout is Workout.GAUNTLET:
        label = _("New Gauntlet")
    elif workout is Workout.DAILY and (best := runs.saves.best_of(RunMode.ENDLESS, day)):
        label = _("Race your Daily ghost ({n})", n=best.score)
    elif workout is Workout.WEEKLY and runs.saves.best_of(RunMode.GAUNTLET, day):
        label = _("Race your weekly ghost")
    return Button(label, messages.Start(workout), main)


def _paused_at(runs: RunControl, workout: Workout) -> int | None:
    kind = kind_of(workout, date_of(workout, runs.today))
    return next((paused.score for paused in runs.waiting if paused.kind == kind), None)


def _is_past(runs: RunControl, run: Run) -> bool:
    return run.day != day_for(run.mode, runs.today)


def _verdict(run: Run) -> Text:
    if not run.gauntlet:
        return next(text for least, text in _VERDICTS if run.score >= least)
    if run.gauntlet.won:
        return _("The Moon has been put back.")
    reached = {"n": run.level, "last": WINNING_SET}
    if boss := run.gauntlet.set.boss:
        return _("{boss} got you, in set {n} of {last}.", boss=boss.name, **reached)
    return _("You got to set {n} of {last}.", **reached)


def _against(run: Run, rival: PostedRun) -> Text:
    if (lead := run.score - rival.run.score) > 0:
        return _("You out-lifted {name} by {n:,}.", name=rival.name, n=lead)
    if lead < 0:
        return _("{name} out-lifted you by {n:,}.", name=rival.name, n=-lead)
    return _("A dead heat with {name}.", name=rival.name)
