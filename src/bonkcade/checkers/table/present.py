"""Builds the view from a profile."""

from itertools import takewhile

from bonkcade.checkers.match.match import Match
from bonkcade.checkers.match.tuning import Level
from bonkcade.checkers.rules.actions import Pop, Power
from bonkcade.checkers.rules.board import SQUARES, Side, Square, jumped_square
from bonkcade.checkers.rules.game import Game
from bonkcade.checkers.rules.position import Move
from bonkcade.checkers.table import controls, words
from bonkcade.checkers.table.accounts import AVATARS, Account
from bonkcade.checkers.table.codes import cooldown_seconds
from bonkcade.checkers.table.guide import guide
from bonkcade.checkers.table.profile import Profile
from bonkcade.checkers.table.view import (
    AccountView,
    BoardView,
    Destination,
    LogLine,
    PieceView,
    PowerView,
    ResultView,
    SeatView,
    View,
)
from bonkcade.core.session import Mode, RefusedError
from bonkcade.core.study.messages import StudyView

_BOT_AVATARS = {Level.EASY: "🐣", Level.NORMAL: "🤖", Level.HARD: "😈", Level.MASTER: "🧙"}
_FRIEND_AVATAR = "🎩"
_ELSEWHERE = "Paused for another tab. Tap to play here."


def present(profile: Profile, account: Account | None, elsewhere: bool, study: StudyView) -> View:
    """`elsewhere` says that another tab has taken the game over."""
    match, game = profile.match, profile.match.game
    paused = elsewhere and not game.outcome
    return View(
        mode=Mode.GAME_OVER if game.outcome else Mode.PAUSED if paused else Mode.PLAYING,
        fen=game.board.fen(),
        turn=game.turn,
        person=profile.person,
        setup=match.setup,
        level=match.level,
        headline=words.headline(match),
        prompt=_ELSEWHERE if paused else words.prompt(profile),
        urgent=game.must_capture and not (match.bot_to_move or profile.aiming or paused),
        board=_board(profile),
        seats={side: _seat(profile, side, account) for side in Side},
        log=_log(game),
        result=_result(match),
        has_codes=match.setup.is_arcade,
        cooldown_seconds=cooldown_seconds(profile),
        can_undo=match.can_undo,
        can_restore=profile.can_restore,
        account=AccountView(account.name, account.email, account.avatar) if account else None,
        avatars=AVATARS,
        guide=guide(match, profile.person),
        study=study,
    )


def _board(profile: Profile) -> BoardView:
    match, game, held = profile.match, profile.match.game, profile.held
    board = game.board
    pickable, destinations = controls.pickable(profile), controls.destinations(profile)
    notes = dict.fromkeys(pickable, "can be picked") | dict.fromkeys(destinations, "move here")
    notes |= {held: "selected"} if held else {}
    return BoardView(
        bottom=match.setup.side,
        pieces=tuple(
            PieceView(game.ids[square - 1], piece.side, piece.king, square)
            for square, piece in board.pieces().items()
        ),
        pickable=tuple(pickable),
        urged=bool(profile.aiming) or game.must_capture,
        aiming=profile.aiming,
        selected=held,
        destinations=tuple(
            Destination(target, capture=bool(held and jumped_square(held, target)))
            for target in destinations
        ),
        last_move=_last_move(game),
        popped=_just_popped(game),
        hint=_rest_of_hint(match),
        frozen=tuple(side for side in Side if (side.other, Power.FREEZE) in game.armed),
        mods=profile.mods if match.setup.is_arcade else (),
        labels=tuple(words.square_label(board, square, notes.get(square)) for square in SQUARES),
    )


def _last_move(game: Game) -> tuple[Square, ...]:
    moves = (entry.deed.path for entry in reversed(game.entries()) if isinstance(entry.deed, Move))
    return next(moves, ())


def _just_popped(game: Game) -> tuple[Square, ...]:
    """Marked until the side that lost the piece has acted."""
    side = game.record[-1].side if game.record and not game.path else None
    latest = takewhile(lambda entry: entry.side is side, reversed(game.record))
    emptied = (entry.deed.square for entry in latest if isinstance(entry.deed, Pop))
    return tuple(square for square in emptied if not game.board.piece_at(square))


def _rest_of_hint(match: Match) -> tuple[Square, ...]:
    if match.hint is None or match.hint not in match.game.moves:
        return ()
    return match.game.rest_of(match.hint)


def _seat(profile: Profile, side: Side, account: Account | None) -> SeatView:
    match, game = profile.match, profile.match.game
    name, avatar = _identity(match, side, account)
    return SeatView(
        side=side,
        name=name,
        avatar=avatar,
        is_bot=side is match.setup.bot,
        to_move=side is game.turn and not game.outcome,
        tokens=match.tokens(side),
        captured=game.pieces_taken(side),
        powers=tuple(_power(profile, side, power) for power in match.prices(side)),
    )


def _identity(match: Match, side: Side, account: Account | None) -> tuple[str, str]:
    if side is match.setup.bot:
        return words.bot_name(match), _BOT_AVATARS[match.level]
    if side is not match.setup.side:
        return side.title(), _FRIEND_AVATAR
    if account:
        return account.name, account.avatar
    return ("You" if match.setup.bot else side.title()), AVATARS[0]


def _power(profile: Profile, side: Side, power: Power) -> PowerView:
    match = profile.match
    held = side is profile.person and (
        power is profile.aiming or (power is Power.HINT and match.hinted)
    )
    return PowerView(
        power=power,
        name=words.power_name(power),
        blurb=words.power_blurb(power, side),
        cost=match.prices(side)[power],
        available=_is_available(match, side, power),
        armed=match.game.armed.count((side, power)) + held,
    )


def _is_available(match: Match, side: Side, power: Power) -> bool:
    """The bot's price tags light up when it can pay, as a warning."""
    if side is match.setup.bot:
        return match.tokens(side) >= match.prices(side)[power]
    try:
        match.check_power(side, power)
    except RefusedError:
        return False
    return True


def _log(game: Game) -> tuple[LogLine, ...]:
    lines, moves = [], dict.fromkeys(Side, 0)
    for entry in game.entries():
        is_move = isinstance(entry.deed, Move)
        moves[entry.side] += is_move
        number = moves[entry.side] if is_move else None
        lines.append(LogLine(entry.side, number, words.deed_text(entry.deed)))
    return tuple(lines)


def _result(match: Match) -> ResultView | None:
    outcome = match.game.outcome
    if not outcome:
        return None
    celebrate = outcome.winner not in (None, match.setup.bot)
    title, reason = words.result_title(outcome), words.result_reason(outcome)
    return ResultView(outcome.winner, title, reason, words.result_summary(match.game), celebrate)
