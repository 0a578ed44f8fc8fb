"""A game with powers as a file, since PDN has no way to write them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from bonkcade.checkers.rules.actions import PowerUse
from bonkcade.checkers.rules.game import Game, RuleError
from bonkcade.checkers.rules.notation import parse_action
from bonkcade.checkers.rules.position import Move, Position
from bonkcade.core.files.lines import MAX_PLIES, ParsedGame
from bonkcade.core.files.tags import unterminated
from bonkcade.core.saves import SaveFormat
from bonkcade.core.text import _, cause_of, verbatim


@dataclass(frozen=True, slots=True)
class _RecordV1:
    red: str
    black: str
    start: str  # FEN.
    deeds: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class _Record:
    tags: dict[str, str]  # As in PDN, where Red is `Black`.
    start: str
    deeds: tuple[str, ...]


_FORMAT = SaveFormat("checkers-record", 1, _RecordV1).then(
    _Record, lambda old: _Record({"Black": old.red, "White": old.black}, old.start, old.deeds)
)


def write_record(start: Position, actions: Sequence[str], tags: Mapping[str, str]) -> str:
    return _FORMAT.write(_Record(dict(tags), start.fen(), tuple(actions)))


def read_record(text: str) -> ParsedGame[Position, Move | PowerUse]:
    try:
        record = _FORMAT.read(text)
        game, error = Game.begin(Position.from_fen(record.start)), None
    except ValueError as cause:
        return ParsedGame({}, None, (), None, verbatim(cause_of(cause)))
    for count, written in enumerate(record.deeds, 1):
        try:
            if count > MAX_PLIES:
                raise ValueError(_("it is past the limit of {most:,}", most=MAX_PLIES))
            if (after := game.play(parse_action(written))).path:
                raise ValueError(_("it stops in the middle of a jump"))
            game = after
        except (ValueError, RuleError) as failure:
            shown = written[:20]
            why = failure.cause if isinstance(failure, RuleError) else failure
            error = _("entry {n}, {text}, can't be played: {why}", n=count, text=shown, why=why)
            break
    tags = {name.lower(): value for name, value in record.tags.items()}
    actions = tuple(entry.action for entry in game.record)
    header = unterminated(record.tags) if error else record.tags
    return ParsedGame(tags, game.start, actions, game.position, error, header)
