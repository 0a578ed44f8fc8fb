"""Builds the Play sheet, and the part of the result card that is about rivals."""

from dataclasses import replace
from typing import Any

from bonkcade.core.board.game import BoardGame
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
from bonkcade.core.board.mode import BoardMode
from bonkcade.core.board.rivals import Face, Rival
from bonkcade.core.board.viewer import Role, Viewer
from bonkcade.core.session import Mode


def play_view(home: Home, mode: BoardMode, viewer: Viewer) -> PlayView:
    game, ladder, seating = home.game, home.ladder, viewer.seating
    local = viewer.role in (Role.LOCAL, Role.TRY_OUT)
    seated = game.bot.rival(seating.level) if local and seating.bot else None
    upcoming, over = _upcoming(home), viewer.mode is Mode.GAME_OVER
    under_way = viewer.role is Role.TRY_OUT or (mode is home and bool(home.log.entries))
    return PlayView(
        rivals=tuple(
            RivalView(r.id, r.name, r.about, r.rating, _crowns(r, ladder.crowns.get(r.id, ())))
            for r in game.bot.rivals
        ),
        seated=seated.id if seated else None,
        face=home.face if mode is home else Face.CALM,
        next=upcoming,
        choices=tuple(
            RulesChoice(rules, *game.rules_choice(rules), rules not in game.rules_with_fixed_sides)
            for rules in game.referee.rules
        ),
        sides=game.referee.sides,
        rules=viewer.rules,
        near=seating.near,
        can_start=viewer.role in (Role.LOCAL, Role.REVIEW, Role.PRACTICE),
        can_hand_over=under_way and not over and (seating.bot or game.seats_change_mid_game),
        can_practise=viewer.role is not Role.MATCH or over,
        keeps_position=home.unplayed_link(home.log.rules) is not None,
        aftermath=_aftermath(home, upcoming) if mode is home and over else None,
        clocks=(clocks := mode.clocks_view()),
        players=_players(game, viewer) if clocks or viewer.role is Role.MATCH else (),
    )


def _players(game: BoardGame[Any], viewer: Viewer) -> tuple[PlayerView, ...]:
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
    game, seating, rival = home.game, home.seating, home.rival
    again = StartGame(
        home.log.rules, seating.near, seating.level if seating.bot else None, clock=home.log.clock
    )
    result = game.referee.result(home.table.state)
    if not (rival and result):
        ladder = [upcoming] if upcoming and seating.bot else []
        return Aftermath((), None, None, (Offer("Play Again", again, main=True), *ladder))
    rivals, rung, won = game.bot.rivals, game.bot.rivals.index(rival), result.winner == seating.near
    offers, note = [Offer("Rematch", again, main=not won or rival is rivals[-1])], None
    beaten, crowns = crowns_won(game, home.log, home.table.state)
    if won and not crowns:
        note = f"Crowns are for a whole game against {rival.name}, from the usual start."
    if (
        result.winner == 1 - seating.near
        and home.ladder.losses.get(rival.id, 0) >= LOSSES_BEFORE_HELP
    ):
        note = f"{rival.name} is a tough one. Fancy a leg up? A head start wins no crown."
        offers += _help(game, again, rivals[rung - 1] if rung else None)
    elif rival is not rivals[-1]:
        offers.append(Offer("Next rival", replace(again, opponent=rivals[rung + 1].id), main=won))
    offers.sort(key=lambda offer: not offer.main)
    return Aftermath(_crowns(beaten, crowns) if beaten else (), home.last_line, note, tuple(offers))


def _help(game: BoardGame[Any], again: StartGame, easier: Rival[Any] | None) -> list[Offer]:
    offers = [Offer(f"Play {easier.name}", replace(again, opponent=easier.id))] if easier else []
    if odds := game.odds(1 - again.near):
        offers.append(Offer(odds.label, replace(again, odds=True)))
    return offers
