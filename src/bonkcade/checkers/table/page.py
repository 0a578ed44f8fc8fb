"""Crown Checkers in the arcade."""

from bonkcade.checkers.table.board_game import Checkers
from bonkcade.checkers.table.events import Event
from bonkcade.checkers.table.view import View
from bonkcade.core.board_page.page import board_page

PAGE = board_page(Checkers(), Event, View, rest="bonkcade.checkers.table.rest")
