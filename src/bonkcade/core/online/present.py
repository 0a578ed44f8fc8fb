"""How a match stands, in words and buttons."""

from bonkcade.core.online.acts import PLAY, Deed
from bonkcade.core.online.client import MatchClient
from bonkcade.core.online.messages import Bubble, DeedButton, DoDeed, MatchView, ReactionButton
from bonkcade.core.online.room import Room, terms_of
from bonkcade.core.online.wire import Reacted, Reaction
from bonkcade.core.screen import Button
from bonkcade.core.text import _

_REACTIONS = {
    Reaction.WAVE: ("👋", "Hello!"),
    Reaction.LAUGH: ("😂", "Ha!"),
    Reaction.GASP: ("😱", "Oh no!"),
    Reaction.CLAP: ("👏", "Well played!"),
}


def bubble(room: Room, reacted: Reacted) -> Bubble:
    emoji, words = _REACTIONS[reacted.reaction]
    return Bubble(emoji, f"{room.referee.sides[room.player(reacted.seat)]}: {words}")


def nudges(before: Room | None, client: MatchClient) -> list[Bubble]:
    """An offer shouldn't go unseen."""
    room, friend = client.room, None if client.seat is None else 1 - client.seat
    if not (before and room) or friend is None:
        return []
    if before.wants_rematch != room.wants_rematch == friend:
        return [Bubble("🥊", "Rematch?")]
    if before.wants_takeback != room.wants_takeback == friend:
        return [Bubble("🔁", "Take that back?")]
    return (
        [Bubble("🤝", "Call it a draw?")] if before.draw_offer != room.draw_offer == friend else []
    )


def present_match(client: MatchClient) -> MatchView:
    room, seat, welcome, away = client.hoped, client.seat, client.welcome, client.company.away
    playing = room is not None and seat is not None and len(away) == 2
    status, deeds = _standing(room, seat, client) if room else ("Connecting…", [])
    if client.is_ending:
        status, deeds = "Sending your move…", []
    if not client.connected:
        status = _reconnecting(room, client) if room else "Connecting…"
        if client.trouble:
            status = f"{client.trouble} {status if room else 'Trying again…'}"
        deeds = [button for button in deeds if button.deed is not Deed.CLAIM_WIN]
    return MatchView(
        id=client.match,
        revision=client.room.revision if client.room else 0,
        unsent=len(client.unsent),
        connected=client.connected,
        player=room.player(seat) if room and seat is not None else None,
        inviting=len(away) == 1,
        site=welcome.site if welcome else None,
        local_only=bool(welcome and welcome.local_only),
        status=status,
        troubled=not client.connected or client.company.anyone_away,
        deeds=tuple(deeds),
        rematch=_rematch(room, seat) if room and seat is not None else None,
        reactions=tuple(ReactionButton(each, *_REACTIONS[each]) for each in Reaction if playing),
        terms=terms_of(room.rules, room.control) if room else "",
        your_turn=playing and room is not None and room.to_move == seat and not client.is_ending,
    )


def _reconnecting(room: Room, client: MatchClient) -> str:
    if not any(each.act.startswith(PLAY) for each in client.unsent):
        return "Reconnecting…"
    if room.clocks or client.is_ending or not client.can_save:
        return "Reconnecting… Your move isn't sent yet."
    return "Reconnecting… Your move is safe."


def rematch_button(client: MatchClient) -> Button | None:
    room, seat = client.room, client.seat
    if not (room and room.is_over) or seat is None:
        return None
    labels = {None: _("Rematch"), seat: _("Rematch offered"), 1 - seat: _("Accept rematch")}
    asked = room.wants_rematch
    return Button(labels[asked], DoDeed(Deed.REMATCH), main=True, enabled=asked != seat)


def _rematch(room: Room, seat: int) -> str | None:
    return {seat: "Rematch offered", 1 - seat: "Accept rematch", None: None}[room.wants_rematch]


def _standing(room: Room, seat: int | None, client: MatchClient) -> tuple[str, list[DeedButton]]:
    away = client.company.away
    if len(away) < 2:
        return "Waiting for your friend…", []
    if seat is None:
        gone = [room.referee.sides[room.player(at)] for at in (0, 1) if away[at] is not None]
        return f"You are watching.{''.join(f' {name} is away.' for name in gone)}", []
    if room.is_over:
        status, deeds = _after_the_game(room, seat, here=away[1 - seat] is None)
        return f"{status}{_score(room, seat)}", deeds
    usual, seconds = _usual_deeds(room, seat), away[1 - seat]
    if seconds is not None and not room.may_wander(1 - seat, client.now()):
        left = client.company.claim_after - seconds
        if left <= 0:
            claim = DeedButton(Deed.CLAIM_WIN, "Claim the win", True)
            return "Your opponent has gone.", [claim, *usual]
        return f"Opponent away. Claim the win in {-(-left // 10) * 10} s.", usual
    if room.draw_offer == 1 - seat:
        return "Your opponent offers a draw.", [
            *_answers(Deed.ACCEPT_DRAW, Deed.DECLINE_DRAW),
            *usual,
        ]
    if room.wants_takeback == 1 - seat:
        answers = _answers(Deed.ACCEPT_TAKEBACK, Deed.DECLINE_TAKEBACK)
        return "Your opponent asks to take a move back.", [*answers, *usual]
    return _quiet_status(room, seat, here=seconds is None), usual


def _usual_deeds(room: Room, seat: int) -> list[DeedButton]:
    deeds = [DeedButton(Deed.RESIGN, "Resign", urgent=False, confirm="Really resign?")]
    if room.draw_offer is None and seat not in room.offered:
        deeds.insert(0, DeedButton(Deed.OFFER_DRAW, "Offer a draw", urgent=False))
    if room.can_ask_takeback(seat):
        deeds.append(DeedButton(Deed.ASK_TAKEBACK, "Ask for a takeback", urgent=False))
    if room.can_abort:
        deeds.append(DeedButton(Deed.ABORT, "Abort", urgent=False))
    return deeds


def _answers(yes: Deed, no: Deed) -> list[DeedButton]:
    return [DeedButton(yes, "Accept", urgent=True), DeedButton(no, "Decline", urgent=True)]


def _quiet_status(room: Room, seat: int, here: bool) -> str:
    if room.draw_offer == seat:
        return "You have offered a draw."
    if room.wants_takeback == seat:
        return "You have asked for a takeback."
    if seat in (*room.offered, *room.asked):
        return "Your opponent would rather play on."
    side = room.referee.sides[room.player(seat)]
    return f"Opponent {'here' if here else 'away'}. You are {side}.{_score(room, seat)}"


def _score(room: Room, seat: int) -> str:
    """Once there has been a rematch."""
    own, other = (f"{n // 2 or ''}½" if n % 2 else n // 2 for n in room.halves[:: 1 - 2 * seat])
    return f" Score {own}–{other}." if room.rematches else ""


def _after_the_game(room: Room, seat: int, here: bool) -> tuple[str, list[DeedButton]]:
    if room.wants_rematch == seat:
        return "Rematch offered." if here else "Rematch offered. Your opponent is away.", []
    usual = "Good game! Swap sides?" if here else "Your opponent has left."
    status = usual if room.wants_rematch is None else "Your opponent wants a rematch!"
    return status, [DeedButton(Deed.REMATCH, "Rematch", urgent=True)]
