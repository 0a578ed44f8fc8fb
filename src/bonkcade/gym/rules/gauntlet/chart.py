"""A set: what lands where, and on which beat. It follows from the seed, whatever he does."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from bonkcade.core.rng import Rng
from bonkcade.gym.rules.drops import Drop
from bonkcade.gym.rules.gauntlet import tuning
from bonkcade.gym.rules.gauntlet.phrases import BOSSES, LAST_BOSS, LESSONS, TIERS, Boss
from bonkcade.gym.rules.gauntlet.tuning import THINGS, CountsAs
from bonkcade.gym.rules.gauntlet.versions import LATEST, Version
from bonkcade.gym.rules.tuning import CATCH_Y, FULL_STEER, SPAWN_Y, STEPS_A_STEER, UNIT, Kind

_IDS_A_SET = 1000
_KINDS = {thing.letter: kind for kind, thing in THINGS.items()}


@dataclass(frozen=True, slots=True)
class Set:
    number: int  # From 1.
    start: int  # A tick.
    choice_starts: int
    end: int
    beat: int  # In ticks.
    boss: Boss | None
    drops: tuple[Drop, ...]  # In the order that they land.

    @property
    def lessons_end(self) -> int:
        """Only the first set has any."""
        beats = tuning.LEAD_BEATS + tuning.PHRASE_BEATS * len(LESSONS)
        return self.start + beats * self.beat * (self.number == 1)


@dataclass(frozen=True, slots=True)
class _Note:
    half_beat: int
    kind: Kind
    x: int


def compose(seed: int, number: int, version: Version = LATEST) -> Set:
    rng, boss, beat = Rng(seed).fork(number), boss_of(seed, number), _beat_of(number)
    start = sum(sum(_ticks_of(earlier, version)) for earlier in range(1, number))
    play, choice = _ticks_of(number, version)
    speed = -(-(SPAWN_Y - CATCH_Y) // (tuning.LEAD_BEATS * beat))
    fall_ticks = Drop(0, Kind.DUMBBELL, 0, 0, speed).reaches(CATCH_Y)
    first_tick = start + tuning.LEAD_BEATS * beat - fall_ticks
    phrases = boss.phrases if boss else _phrases(number, _length_of(number, version), rng.fork(0))
    notes = _arranged(phrases, beat, _rest_of(number, version), rng.fork(1))
    drops = (
        Drop(index, note.kind, note.x, first_tick + note.half_beat * beat // 2, speed)
        for index, note in enumerate(notes, number * _IDS_A_SET)
    )
    return Set(number, start, start + play, start + play + choice, beat, boss, tuple(drops))


def boss_of(seed: int, number: int) -> Boss | None:
    """The last boss guards the win. The others take turns, in an order of the seed's."""
    act, rest = divmod(number, tuning.SETS_AN_ACT)
    if rest:
        return None
    if number % tuning.WINNING_SET == 0:
        return LAST_BOSS
    met = act - 1 - number // tuning.WINNING_SET
    return Rng(seed).fork(0).shuffled(BOSSES)[met % len(BOSSES)]


def _length_of(number: int, version: Version) -> int:
    """In phrases."""
    return version.opening_phrases if number < tuning.SETS_AN_ACT else tuning.PHRASES_A_SET


def _rest_of(number: int, version: Version) -> int:
    """In beats. The lessons have rests of their own."""
    return version.rest_beats * (1 < number <= tuning.SETS_AN_ACT)


def _beats_before(phrase: int, rest: int) -> int:
    return tuning.PHRASE_BEATS * phrase + rest * (phrase // 2)


def _ticks_of(number: int, version: Version) -> tuple[int, int]:
    """Of the play, and of the choice after it."""
    last_phrase = _beats_before(_length_of(number, version) - 1, _rest_of(number, version))
    play = tuning.LEAD_BEATS + last_phrase + tuning.PHRASE_BEATS
    choice = tuning.WINNERS_CHOICE_BEATS if number == tuning.WINNING_SET else tuning.CHOICE_BEATS
    choice += version.victory_beats * (number % tuning.SETS_AN_ACT == 0)
    return play * _beat_of(number), choice * _beat_of(number)


def _beat_of(number: int) -> int:
    return tuning.BEAT_TICKS[min((number - 1) // tuning.SETS_AN_ACT, len(tuning.BEAT_TICKS) - 1)]


def _phrases(number: int, count: int, rng: Rng) -> list[str]:
    """Each comes twice, as a call and its answer. An act's second set is half a tier harder."""
    act, second = divmod(number - 1, tuning.SETS_AN_ACT)
    easier, harder = (TIERS[min(tier, len(TIERS) - 1)] for tier in (act, act + second))
    opening = rng.fork(0).shuffled(easier)[: count // 4]
    closing = [phrase for phrase in rng.fork(1).shuffled(harder) if phrase not in opening]
    phrases = [phrase for phrase in (*opening, *closing) for _ in range(2)][:count]
    if number == 1:
        taught = enumerate(LESSONS, 2)
        phrases[: len(LESSONS)] = [rng.fork(index).pick(each) for index, (_, each) in taught]
    return phrases


def _arranged(phrases: Iterable[str], beat: int, rest: int, rng: Rng) -> Iterator[_Note]:
    """Every other phrase is mirrored, unless that leaves too far to go with a full bar."""
    pace = FULL_STEER * STEPS_A_STEER * tuning.SLOWEST_PERCENT // 100
    side, last = rng.pick((-1, 1)), None
    for index, phrase in enumerate(phrases):
        notes, side = list(_read(phrase, 2 * _beats_before(index, rest))), -side
        weights = [note for note in notes if THINGS[note.kind].counts_as is CountsAs.WEIGHT]
        first = weights[0]
        if last and abs(side * first.x - last.x) > pace * beat * _beats_between(last, first):
            side = 1 if first.x * last.x >= 0 else -1
        last = replace(weights[-1], x=side * weights[-1].x)
        yield from (replace(note, x=side * note.x) for note in notes)


def _beats_between(earlier: _Note, later: _Note) -> int:
    return (later.half_beat - earlier.half_beat) // 2


def _read(phrase: str, first_half_beat: int) -> Iterator[_Note]:
    for beat, halves in enumerate(phrase.split()):
        for half, together in enumerate(halves.split(",")):
            for word in together.split("+") if together != "." else ():
                half_beat = first_half_beat + 2 * beat + half
                yield _Note(half_beat, _KINDS[word[0]], int(word[1:]) * UNIT)
