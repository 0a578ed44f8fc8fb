"""A new player's first hour, through the games' own sessions: when each thing is won.

They tap as a rival would play, take the result card's main button, and do nothing else.
"""

import argparse
import random
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import partial
from itertools import cycle, pairwise, product
from statistics import median
from typing import Any

from bench.gym.players import NOVICE, REGULAR, Person, Skill
from bench.report import print_table
from bonkcade import checkers, gambit
from bonkcade.checkers.table import commands as checkers_taps
from bonkcade.core.cookies import COOKIE_KEYS
from bonkcade.core.session import Device, Launch, Status, Tick
from bonkcade.core.store import ARCADE_KEYS, SaveStore
from bonkcade.core.wardrobe.closet import CLOSET
from bonkcade.gambit.table import commands as gambit_taps
from bonkcade.games import GAMES, game_page
from bonkcade.gym.rules.tuning import FULL_STEER
from bonkcade.gym.table import messages as gym

HOUR_MS, MINUTE_MS = 3_600_000, 60_000
_CARD_MS = 10_000  # Spent looking at a result.
_FRAMES_MS = (17, 17, 16)


@dataclass(frozen=True)
class Newcomer:
    name: str
    rung: int  # They play as this rival does, from 0 for the weakest.
    thinks_ms: int
    in_the_gym: Skill


NEWCOMERS = Newcomer("Slow beginner", 0, 12_000, NOVICE), Newcomer("Quick", 3, 4000, REGULAR)


class Hour:
    """One browser's storage, and the clock."""

    def __init__(self, seed: int) -> None:
        self.dice, self.ms = random.Random(seed), 0
        self.won_at: dict[str, int] = {}
        self._stored: dict[str, dict[str, str]] = {game: {} for game in (*GAMES, "arcade")}
        self.session: Any = None
        self.screen: Any = None

    def open(self, game: str) -> None:
        self._game, stored = game, self._stored[game] | self._stored["arcade"]
        device = Device(lambda *_: "", lambda: 1_798_200_000_000 + self.ms, lambda *_: "")
        launch = Launch(stored, self.dice.getrandbits(30), None, None)
        self.session = game_page(game).start(launch, device)
        self._take(self.session.open())

    def send(self, command: object) -> None:
        self._take(self.session.handle(command))
        while self.session.busy:
            self._take(self.session.think())

    def wait(self, ms: int, step: int = 200) -> None:
        for _ in range(ms // step):
            self.ms += step
            self.send(Tick(step))

    def _take(self, update: Any) -> None:
        self.screen = (update and update.view) or self.screen
        for write in update.writes if update else ():
            area = self._stored["arcade" if write.key.startswith(ARCADE_KEYS) else self._game]
            area.pop(write.key, None)
            if write.text and not write.key.startswith(COOKIE_KEYS):
                area[write.key] = write.text
            if write.key == CLOSET.key:
                self.won_at = dict.fromkeys(CLOSET.held(SaveStore(area)).won, self.ms) | self.won_at


def _checkers_move(view: Any, rung: int, seed: int) -> Iterator[object]:
    position, level = checkers.Position.from_fen(view.fen), checkers.RIVALS[rung].id
    move = checkers.best_move(position, level, seed=seed)
    pickable = view.board.pickable
    if move.path[0] in pickable:
        yield from map(checkers_taps.Pick, move.path)
    else:  # A power has changed what may move.
        squares = [to.square for to in view.board.destinations] or pickable
        yield checkers_taps.Pick(random.Random(seed).choice(squares))


def _gambit_move(view: Any, rung: int, seed: int) -> Iterator[object]:
    position = gambit.Position.from_fen(view.fen, view.rules)
    move = gambit.best_move(position, gambit.RIVALS[rung].id, seed=seed)
    yield from map(gambit_taps.Pick, (None, move.origin, move.target))


def _board_game(move: Callable[..., Iterator[object]], hour: Hour, player: Newcomer) -> None:
    if card := hour.screen.play.result:
        hour.send(card.buttons[0].command)
    while not hour.screen.play.result and hour.ms < HOUR_MS:
        if not hour.screen.game.board.pickable:
            hour.wait(200)
            continue
        hour.wait(round(player.thinks_ms * hour.dice.uniform(0.5, 1.5)))
        for tap in move(hour.screen.game, player.rung, hour.dice.getrandbits(30)):
            hour.send(tap)
        if hour.screen.game.board.destinations:
            hour.wait(600)  # They were warned of the move, and insist.
            hour.send(tap)
    hour.wait(_CARD_MS)


def _run(hour: Hour, player: Newcomer) -> None:
    hour.send(gym.Again())
    person = Person(hour.session._runs.shown.run, player.in_the_gym, hour.dice.getrandbits(20))
    for ms in cycle(_FRAMES_MS):
        if hour.screen.mode is not Status.PLAYING or hour.ms >= HOUR_MS:
            break
        steer, flexes = person.hands()
        hour.session._runs.controls.steer(100 * steer // FULL_STEER)
        if flexes:
            hour.send(gym.Flex())
        hour.wait(ms, ms)
    hour.wait(_CARD_MS)


PLAYS: dict[str, Callable[[Hour, Newcomer], None]] = {
    "checkers": partial(_board_game, _checkers_move),
    "gambit": partial(_board_game, _gambit_move),
    "gym": _run,
}


def first_hour(games: tuple[str, ...], player: Newcomer, seed: int) -> list[int]:
    """When each thing was won. With several games, they play one of each in turn."""
    hour = Hour(seed)
    for game in cycle(games):
        if hour.ms >= HOUR_MS:
            break
        hour.open(game)
        PLAYS[game](hour, player)
    return sorted(ms for ms in hour.won_at.values() if ms <= HOUR_MS)


def _row(seeds: int, case: tuple[tuple[str, ...], Newcomer]) -> list[object]:
    games, player = case
    hours = [first_hour(games, player, seed) for seed in range(seeds)]
    waits = [max(b - a for a, b in pairwise((0, *won, HOUR_MS))) for won in hours]
    return [
        games[0] if len(games) == 1 else "each in turn",
        player.name,
        median(map(len, hours)),
        f"{max(won[0] for won in hours) / MINUTE_MS:.1f}",
        f"{median(waits) / MINUTE_MS:.1f}",
        f"{max(waits) / MINUTE_MS:.1f}",
    ]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=5)
    seeds = parser.parse_args().seeds
    header = "Plays", "Player", "Things won", "Latest first", "Longest wait", "In the worst hour"
    paths = [tuple(GAMES), *((game,) for game in GAMES)]
    with ProcessPoolExecutor() as pool:
        print_table(header, pool.map(partial(_row, seeds), product(paths, NEWCOMERS)))
