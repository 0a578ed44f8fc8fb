"""A run as a link, a file or the reel of its best moment. A browser gets this after the start."""

from collections.abc import Callable
from typing import NamedTuple

from bonkcade.core.arcade.links import LinkKind, read_link, write_columns
from bonkcade.core.arcade.messages import LinkMade, Reel
from bonkcade.core.arcade.reels import CLIP_MS, cue
from bonkcade.core.saves import SaveError
from bonkcade.core.session import File, RefusedError
from bonkcade.core.text import Text, _
from bonkcade.gym.rules.events import BossBeaten
from bonkcade.gym.rules.gauntlet.play import Feat
from bonkcade.gym.rules.recording import from_columns, to_columns, write_recording
from bonkcade.gym.rules.run import Run, replay
from bonkcade.gym.rules.steadying import Course
from bonkcade.gym.rules.tuning import SECOND, UNIT
from bonkcade.gym.table.commentary import labelled
from bonkcade.gym.table.players import Controls, Playback
from bonkcade.gym.table.saves import read_run
from bonkcade.gym.table.shown_run import SENDER, PostedRun, ShownRun
from bonkcade.gym.table.workouts import Workout, workout_of

# Discord takes 2,000 characters. The rest is for the address, and the words that go with it.
CHAT_ROOM = 1800
LEEWAYS = (UNIT // 8, UNIT // 4, UNIT // 2, UNIT)  # How far a ghost may stray from the real run.

_LONGEST_STEADIED = 6 * 60 * SECOND  # A longer run wouldn't fit anyway.
_FRAMES_A_SECOND = 30
_CLIP_TICKS = CLIP_MS * SECOND // 1000
_AFTERGLOW_MS = 1500
_DEFEAT_MS = 3500  # A boss takes three seconds to go.
_DEFEAT_PEAK_MS = 800
_BOSS_WEIGHT = 3


class _Moment(NamedTuple):
    start: int  # A tick.
    caption: Text
    climax_ms: int


def run_link(run: Run) -> LinkMade:
    return LinkMade(_fragment(run), _("Beat my {n:,} in Gigachad Sim.", n=run.score))


def _fragment(run: Run) -> str:
    """The exact run, unless only a steadier ghost fits in a chat message."""
    exact = write_columns(LinkKind.RUN, to_columns(run.recording()))
    if len(exact) <= CHAT_ROOM or run.gauntlet or run.tick > _LONGEST_STEADIED:
        return exact
    course = Course(run.recording())
    ghosts = (write_columns(LinkKind.RUN, to_columns(course.steadied(by))) for by in LEEWAYS)
    return next((ghost for ghost in ghosts if len(ghost) <= CHAT_ROOM), exact)


def run_file(run: Run) -> File:
    kind = run.day if workout_of(run) is Workout.DAILY else workout_of(run)
    return File(f"gigachad-{kind}-{run.score}.json", write_recording(run.recording()))


def sent_run(fragment: str) -> PostedRun:
    run = read_link(LinkKind.RUN, fragment, read_run, lambda parts: replay(from_columns(parts)))
    return PostedRun(SENDER, run, raced=True)


def sent_file(text: str) -> PostedRun:
    if '-run"' not in text:
        raise RefusedError("bad_file", _("That file can't be opened: it isn't a Gigachad Sim run."))
    try:
        return PostedRun(SENDER, read_run(text), raced=True)
    except SaveError as error:
        problem = _("That file can't be opened: {cause}.", cause=error)
        raise RefusedError("bad_file", problem) from error


def reel_of(run: Run, present: Callable[[ShownRun], object]) -> Reel:
    start, caption, climax_ms = _last_defeat(run) or _best_stretch(run)
    shown, idle = ShownRun(run, watching=True), Controls()
    while shown.playback and shown.run.tick < start:
        shown.playback.step()
    cues, last = [], 0
    for frame in range(CLIP_MS * _FRAMES_A_SECOND // 1000):
        ms = frame * 1000 // _FRAMES_A_SECOND
        cues.append(cue(ms, labelled(shown.advance(ms - last, idle), shown.run), present(shown)))
        last = ms
    return Reel(caption, CLIP_MS, climax_ms, tuple(cues))


def _last_defeat(run: Run) -> _Moment | None:
    """It has the end of the fight, and then time for the boss to go."""
    if not (run.gauntlet and run.gauntlet.feats[Feat.BOSSES]):
        return None
    playback, lead_ms, moment = Playback(run.recording()), CLIP_MS - _DEFEAT_MS, None
    played = playback.run
    while played.gauntlet and played.tick < run.tick:
        boss, happened = played.gauntlet.set.boss, playback.step()
        if boss and any(isinstance(event, BossBeaten) for event in happened):
            start = played.tick - lead_ms * SECOND // 1000
            moment = _Moment(start, _("Chad v {boss}", boss=boss.name), lead_ms + _DEFEAT_PEAK_MS)
    return moment


def _best_stretch(run: Run) -> _Moment:
    """It leads up to the catch that ends the best few seconds. A boss's count for more."""
    playback, worth, bosses = Playback(run.recording()), [0], [""]
    played, lead = playback.run, _CLIP_TICKS - _AFTERGLOW_MS * SECOND // 1000
    while played.tick < run.tick:
        before = played.score
        playback.step()
        boss = played.gauntlet.set.boss if played.gauntlet and not played.gauntlet.offer else None
        worth.append(worth[-1] + (played.score - before) * (_BOSS_WEIGHT if boss else 1))
        bosses.append(boss.name if boss else "")
    end = max(range(len(worth)), key=lambda at: worth[at] - worth[max(at - lead, 0)])
    caption = _("Chad Score {n:,}. Beat that.", n=run.score)
    if bosses[end]:
        caption = _("Chad v {boss}", boss=bosses[end])
    return _Moment(max(end - lead, 0), caption, CLIP_MS - _AFTERGLOW_MS)
