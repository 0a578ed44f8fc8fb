"""Chess's scoresheets as PGN."""

from bonkcade.core.board.scoresheet import Scoresheet
from bonkcade.core.files.sheets import Sheet
from bonkcade.core.text import Text
from bonkcade.gambit.rules.game import ChessReferee
from bonkcade.gambit.rules.pgn import read_game, write_pgn


def read(sheet: Sheet) -> tuple[Scoresheet | None, Text | None]:
    game = read_game(sheet)
    if game.start is None:
        return None, game.error
    rules, moves = str(game.start.rules), tuple(map(str, game.moves))
    opened = Scoresheet(rules, game.start.fen(), moves, game.header, None, game.preface, game.notes)
    return opened, game.error


def write(sheet: Scoresheet) -> tuple[str, str]:
    start = ChessReferee().begin(sheet.rules, sheet.fen).position
    return "pgn", write_pgn(start, sheet.moves, sheet.tags, sheet.notes or (), sheet.preface or "")
