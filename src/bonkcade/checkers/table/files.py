"""Checkers' scoresheets as files: PDN, or our own record if a power was used."""

from bonkcade.checkers.rules.notation import parse_action, write_action
from bonkcade.checkers.rules.pdn import read_game, write_pdn
from bonkcade.checkers.rules.position import Move, Position
from bonkcade.checkers.rules.record import read_record, write_record
from bonkcade.checkers.tokens.setup import PURE
from bonkcade.core.board.scoresheet import Scoresheet
from bonkcade.core.files.sheets import Kind, Sheet
from bonkcade.core.text import Text


def read(sheet: Sheet) -> tuple[Scoresheet | None, Text | None]:
    game = read_record(sheet.movetext) if sheet.kind is Kind.OURS else read_game(sheet)
    if game.start is None:
        return None, game.error
    moves = tuple(map(write_action, game.moves))
    opened = Scoresheet(PURE, game.start.fen(), moves, game.header, None, game.preface, game.notes)
    return opened, game.error


def write(sheet: Scoresheet) -> tuple[str, str]:
    start = Position.from_fen(sheet.fen) if sheet.fen else Position.start()
    if all(isinstance(parse_action(move), Move) for move in sheet.moves):
        notes, preface = sheet.notes or (), sheet.preface or ""
        return "pdn", write_pdn(start, sheet.moves, sheet.tags, notes, preface)
    return "json", write_record(start, sheet.moves, sheet.tags)
