"""Goofy Gambit in the arcade."""

from bonkcade.core.board_page.page import board_page
from bonkcade.gambit.table.board_game import Gambit
from bonkcade.gambit.table.events import Event
from bonkcade.gambit.table.view import View

PAGE = board_page(Gambit(), Event, View, rest="bonkcade.gambit.table.rest")
