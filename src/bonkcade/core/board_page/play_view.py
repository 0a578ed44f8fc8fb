"""States what every board game shows round its board: the Play sheet, the seats and the result."""

from dataclasses import replace

from bonkcade.core.board.bot import Bot
from bonkcade.core.board.clocks import ClocksView
from bonkcade.core.board.game import Viewer
from bonkcade.core.board.home import Home
from bonkcade.core.board.ladder import LOSSES_BEFORE_HELP, Crown, crowns_won
from bonkcade.core.board.messages import (
    CrownView,
    FullStrengthView,
    OpponentView,
    PauseClock,
    PlayerView,
    PlayView,
    ResultCard,
    RivalView,
    RulesChoice,
    StartChoices,
    StartGame,
)
from bonkcade.core.board.mode import BoardMode, GameMode
from bonkcade.core.board.rating_view import rating_news, rating_view
from bonkcade.core.board.results import ResultView
from bonkcade.core.board.rivals import MASTER, Face, Rival
from bonkcade.core.board.table import Tabletop
from bonkcade.core.referee import Player, Referee, StateT
from bonkcade.core.screen import Button, Listing
from bonkcade.core.session import Status
from bonkcade.core.study.messages import ReviewGame
from bonkcade.core.text import NO_TEXT, Text, _, verbatim

_REVIEW = Button(_("Review"), ReviewGame())
_NO_CROWNS = _("This game starts from the position on the board, so it wins no crowns.")
_FULL_STRENGTH = FullStrengthView(
    _("Full strength"), _("Limited only by time."), _("at full strength")
)


def play_view(
    home: Home,
    mode: BoardMode,
    viewer: Viewer,
    result: ResultView | None = None,
    after_match: tuple[Button | None, ...] = (),
) -> PlayView:
    game, seating, ladder = home.game, viewer.opponents, home.ladder
    seated = _seated(home, viewer)
    crowns, upcoming = ladder.crowns, ladder.next_rival(game.bot.rivals)
    over = viewer.status is Status.GAME_OVER
    can_start, clocks = mode.lets_games_start, mode.clocks_view()
    under_way = viewer.local and not over and (mode is not home or bool(home.log.entries))
    can_hand_over = under_way and (seating.bot or game.house_rules.seats_change_mid_game)
    next_id = upcoming.id if upcoming else None
    rivals = _rivals(game.bot, crowns, next_id, can_start, can_hand_over)
    beaten = seated and crowns.get(seated.id)
    chosen = (upcoming if beaten else None) or seated or upcoming
    review = _REVIEW if over and not mode.covers else None
    card = ResultCard(result, *_for_you(home, mode, viewer)) if result else None
    if card:
        card = _after_own_game(card, home, upcoming) if mode is home else card
        more = filter(None, (*(after_match if viewer.remote else ()), review))
        card = replace(card, buttons=_with_one_main((*card.buttons, *more)))
    return PlayView(
        layout=_layout(home, mode, viewer, has_clocks=clocks is not None),
        seated=seated.id if seated else None,
        opponent=opponent_view(home, mode, viewer),
        result=card,
        rivals=rivals,
        rating=rating_view(home.ratings, game.bot.rivals),
        chosen=chosen.id if chosen else rivals[-1].id,
        near=seating.near,
        full_strength=bool(viewer.seating.full_strength),
        start=_start_choices(game.referee, viewer.rules) if can_start else None,
        no_crowns=_NO_CROWNS if home.unplayed_link(home.log.rules) else None,
        lists_practice=bool(game.bot.rivals) and (over or not viewer.remote),
        review=review,
        unfinished=_unfinished(home) if can_start else (),
        clocks=clocks,
        pause=_pause(clocks),
        players=_players(game.referee.sides, viewer) if clocks or viewer.remote else (),
    )


def _layout(home: Home, mode: BoardMode, viewer: Viewer, has_clocks: bool) -> tuple[str, ...]:
    practising, trying_out = not isinstance(mode, GameMode), viewer.local and mode.covers
    classes = {
        "is-reviewing": viewer.narration,
        "is-practising": practising,
        "is-trying-out": trying_out,
        "is-online": home.context.stack.own_game is not home and not (practising or trying_out),
        "has-clocks": has_clocks,
    }
    return tuple(name for name, applies in classes.items() if applies)


def _seated(home: Home, viewer: Viewer) -> Rival[object] | None:
    seating = viewer.opponents
    return home.game.bot.rival(seating.level) if viewer.local and seating.bot else None


def opponent_view(home: Home, mode: BoardMode, viewer: Viewer) -> OpponentView:
    avatar, played = "🤖" if viewer.seating.bot else "🤝", viewer.opponents
    name = home.game.bot.name(played.level, played.full_strength)
    if seated := _seated(home, viewer):
        face = home.face if mode is home else Face.CALM
        return OpponentView(name, avatar, seated.id, face, seated.about, viewer.bot_to_move)
    return OpponentView(name if played.bot else _("Two players"), avatar)


def _pause(clocks: ClocksView | None) -> Button | None:
    if not clocks or clocks.paused is None:
        return None
    label = _("Resume") if clocks.paused else _("Pause")
    return Button(label, PauseClock(not clocks.paused), main=clocks.paused)


def _for_you(home: Home, mode: BoardMode, viewer: Viewer) -> tuple[Text | None, bool]:
    """Gives whether it is a loss, too. A rival is named only if it played all of its side."""
    seats, winner = viewer.opponents, mode.result.winner if mode.result else None
    if winner is None or not (seats.bot or viewer.seated):
        return None, False
    won = winner == seats.near
    if not (mode is home and home.rival and home.log.sole_bot(1 - seats.near)):
        return _("You won!") if won else _("You lost."), not won
    name = home.game.bot.name(seats.level, seats.full_strength)
    if won:
        return _("You beat {rival}!", rival=name), False
    return _("You lost to {rival}.", rival=name), True


def _with_one_main(buttons: tuple[Button, ...]) -> tuple[Button, ...]:
    ordered = sorted(buttons, key=lambda button: not (button.main and button.enabled))
    return tuple(replace(button, main=at == 0) for at, button in enumerate(ordered))


def _players(sides: tuple[Text, Text], viewer: Viewer) -> tuple[PlayerView, ...]:
    def view(player: Player) -> PlayerView:
        yours = viewer.seated and player == viewer.seating.near
        name = _("You") if yours else verbatim(viewer.names[player] or sides[player])
        return PlayerView(name, viewer.faces[player], is_here=yours or viewer.local)

    return view(0), view(1)


def _rivals(
    bot: Bot[Tabletop],
    crowns: dict[str, tuple[Crown, ...]],
    upcoming: str | None,
    can_start: bool,
    can_hand_over: bool,
) -> tuple[RivalView, ...]:
    """A game that has no rivals lists its levels."""

    def view(level: str) -> RivalView:
        name, rival, won = bot.name(level), bot.rival(level), crowns.get(level, ())
        rating = rival.rating if rival else None
        return RivalView(
            id=level,
            name=name,
            about=rival.about if rival else NO_TEXT,
            rating=_("rated about {rating}", rating=rating) if rating else NO_TEXT,
            crowns=_crowns(rival, won) if rival else (),
            face=Face.SAD if won else Face.CALM,
            is_next=level == upcoming,
            spoken=_standing(name, len(won), level == upcoming) if rival else name,
            play=_("Play {rival}", rival=name) if can_start else None,
            hand_over=_("Let {rival} take over this game", rival=name) if can_hand_over else None,
            full_strength=_FULL_STRENGTH if level == MASTER else None,
        )

    return tuple(map(view, [rival.id for rival in bot.rivals] or bot.levels))


def _standing(rival: Text, won: int, is_next: bool) -> Text:
    if is_next:
        return _("{rival}, {won} of 3 crowns, next", rival=rival, won=won)
    return _("{rival}, {won} of 3 crowns", rival=rival, won=won)


def _start_choices(referee: Referee[StateT], rules: str) -> StartChoices:
    variants = referee.variants.values()
    choices = (RulesChoice(each.id, each.label, each.about, each.offers_side) for each in variants)
    return StartChoices(tuple(choices), rules, referee.sides)


def _unfinished(home: Home) -> tuple[Listing, ...]:
    return tuple(
        Listing(at, each.label, home.when(each.at)) for at, each in enumerate(home.unfinished)
    )


def _crowns(rival: Rival[object], won: tuple[Crown, ...]) -> tuple[CrownView, ...]:
    return tuple(CrownView(crown.text(rival), crown in won) for crown in Crown)


def _offer(rival: Rival[object], start: StartGame) -> Button:
    return Button(_("Play {rival}", rival=rival.name), replace(start, opponent=rival.id))


def _after_own_game(card: ResultCard, home: Home, upcoming: Rival[object] | None) -> ResultCard:
    """It tells of the game as it was played. Its main button starts the one that is chosen now."""
    game, played, chosen, rival = home.game, home.opponents, home.seating, home.rival
    start = StartGame(home.log.rules, chosen.near, chosen.level if chosen.bot else None)
    again = replace(start, clock=home.log.clock, full_strength=bool(chosen.full_strength))
    result = home.result
    won = result is not None and played.bot and result.winner == played.near
    note = game.honours.bought(home.table.state, played.level) if won and not home.log.fen else None
    buttons = [Button(_("Play Again"), again, main=True)]
    if upcoming and chosen.bot:
        buttons.append(_offer(upcoming, start))
    card = replace(card, trophies=home.trophies)
    if not (rival and result):
        return replace(card, note=note, buttons=tuple(buttons))
    card = replace(card, rating=rating_news(home.ratings, game, home.log, home.table.state))
    crowns = crowns_won(game, home.log, home.table.state)[1]
    if won and not crowns:
        note = _(
            "Crowns are for a whole game against {rival}, from the usual start.", rival=rival.name
        )
    if chosen == played:
        lost = result.winner == 1 - played.near
        struggling = lost and home.ladder.losing_run(rival.id) >= LOSSES_BEFORE_HELP
        buttons = _after_rival(game.bot, rival, again, won, struggling)
        if struggling:
            note = _(
                "{rival} is a tough one. Fancy a leg up? A head start wins no crown.",
                rival=rival.name,
            )
    held = tuple(crown for crown in crowns if crown in home.ladder.crowns.get(rival.id, ()))
    shown = _crowns(rival, held) if held else ()
    return replace(card, crowns=shown, says=home.last_line, note=note, buttons=tuple(buttons))


def _after_rival(
    bot: Bot[Tabletop], rival: Rival[object], again: StartGame, won: bool, struggling: bool
) -> list[Button]:
    rivals, rung = bot.rivals, bot.rivals.index(rival)
    buttons = [Button(_("Rematch"), again, main=not won or rival is rivals[-1])]
    if struggling:
        if rung:
            buttons.append(_offer(rivals[rung - 1], again))
        if odds := bot.odds(1 - again.near):
            buttons.append(Button(odds.label, replace(again, odds=True)))
    elif rival is not rivals[-1]:
        buttons.append(Button(_("Next rival"), replace(again, opponent=rivals[rung + 1].id), won))
    return buttons
