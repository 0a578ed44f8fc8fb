"""Builds the Play sheet, and the part of the result card that is about rivals."""

from dataclasses import replace
from typing import Any

from bonkcade.core.board.game import BoardGame, Table
from bonkcade.core.board.home import Home
from bonkcade.core.board.ladder import LOSSES_BEFORE_HELP, Crown, crowns_won
from bonkcade.core.board.messages import (
    Aftermath,
    CrownView,
    Offer,
    PlayerView,
    PlayView,
    RivalView,
    RulesChoice,
    StartGame,
)
from bonkcade.core.board.mode import Mode
from bonkcade.core.board.rivals import Face, Rival
from bonkcade.core.board.viewer import Viewer
from bonkcade.core.screen import Listing
from bonkcade.core.session import Status


def play_view(home: Home, mode: Mode, viewer: Viewer) -> PlayView:
    game, ladder, seating = home.game, home.ladder, viewer.opponents
    seated = game.bot.rival(seating.level) if viewer.local and seating.bot else None
    upcoming, over = _upcoming(home), viewer.status is Status.GAME_OVER
    under_way = viewer.local and (mode is not home or bool(home.log.entries))
    can_start = mode.lets_games_start
    return PlayView(
        rivals=tuple(
            RivalView(r.id, r.name, r.about, r.rating, _crowns(r, ladder.crowns.get(r.id, ())))
            for r in game.bot.rivals
        ),
        seated=seated.id if seated else None,
        face=home.face if mode is home else Face.CALM,
        next=upcoming,
        choices=tuple(
            RulesChoice(each.id, each.label, each.about, each.offers_side)
            for each in game.referee.variants.values()
        ),
        sides=game.referee.sides,
        rules=viewer.rules,
        near=seating.near,
        can_start=can_start,
        can_hand_over=under_way
        and not over
        and (seating.bot or game.house_rules.seats_change_mid_game),
        can_practise=not viewer.remote or over,
        keeps_position=home.unplayed_link(home.log.rules) is not None,
        aftermath=_aftermath(home, upcoming) if mode is home and over else None,
        unfinished=_unfinished(home) if can_start else (),
        clocks=(clocks := mode.clocks_view()),
        players=_players(game, viewer) if clocks or viewer.remote else (),
    )


def _unfinished(home: Home) -> tuple[Listing, ...]:
    return tuple(
        Listing(index, each.title, home.when(each.at)) for index, each in enumerate(home.unfinished)
    )


def _players(game: BoardGame[Table], viewer: Viewer) -> tuple[PlayerView, ...]:
    names = [name or side for name, side in zip(viewer.names, game.referee.sides, strict=True)]
    if viewer.seated:
        names[viewer.seating.near] = "You"
    return tuple(map(PlayerView, names, viewer.faces))


def _upcoming(home: Home) -> Offer | None:
    if not (rival := home.ladder.next_rival(home.game.bot.rivals)):
        return None
    return Offer(f"Play {rival.name}", StartGame(home.log.rules, home.seating.near, rival.id))


def _crowns(rival: Rival[Any], won: tuple[Crown, ...]) -> tuple[CrownView, ...]:
    return tuple(CrownView(crown.text(rival), crown in won) for crown in Crown)


def _aftermath(home: Home, upcoming: Offer | None) -> Aftermath:
    """It tells of the game as it was played. Its main button starts the one that is chosen now."""
    game, played, chosen, rival = home.game, home.opponents, home.seating, home.rival
    again = StartGame(
        home.log.rules, chosen.near, chosen.level if chosen.bot else None, clock=home.log.clock
    )
    result = game.referee.result(home.table.state)
    won = result is not None and played.bot and result.winner == played.near
    note = game.honours.bought(home.table.state, played.level) if won and not home.log.fen else None
    offers = [
        Offer("Play Again", again, main=True),
        *([upcoming] if upcoming and chosen.bot else []),
    ]
    if not (rival and result):
        return Aftermath((), None, note, tuple(offers))
    _, crowns = crowns_won(game, home.log, home.table.state)
    if won and not crowns:
        note = f"Crowns are for a whole game against {rival.name}, from the usual start."
    if chosen == played:
        lost = result.winner == 1 - played.near
        struggling = lost and home.ladder.losing_run(rival.id) >= LOSSES_BEFORE_HELP
        offers = _after_rival(game, rival, again, won, struggling)
        if struggling:
            note = f"{rival.name} is a tough one. Fancy a leg up? A head start wins no crown."
    held = tuple(crown for crown in crowns if crown in home.ladder.crowns.get(rival.id, ()))
    return Aftermath(_crowns(rival, held) if held else (), home.last_line, note, tuple(offers))


def _after_rival(
    game: BoardGame[Table], rival: Rival[Any], again: StartGame, won: bool, struggling: bool
) -> list[Offer]:
    rivals, rung = game.bot.rivals, game.bot.rivals.index(rival)
    offers = [Offer("Rematch", again, main=not won or rival is rivals[-1])]
    if struggling:
        offers += _help(game, again, rivals[rung - 1] if rung else None)
    elif rival is not rivals[-1]:
        offers.append(Offer("Next rival", replace(again, opponent=rivals[rung + 1].id), main=won))
    return sorted(offers, key=lambda offer: not offer.main)


def _help(game: BoardGame[Table], again: StartGame, easier: Rival[Any] | None) -> list[Offer]:
    offers = [Offer(f"Play {easier.name}", replace(again, opponent=easier.id))] if easier else []
    if odds := game.bot.odds(1 - again.near):
        offers.append(Offer(odds.label, replace(again, odds=True)))
    return offers
