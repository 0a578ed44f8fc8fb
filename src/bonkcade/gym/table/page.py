"""Gigachad Sim in the arcade."""

from bonkcade.core.page import Page
from bonkcade.gym.table.messages import Command, Event
from bonkcade.gym.table.save_kinds import PROGRESS, SAVE_KINDS
from bonkcade.gym.table.session import SHARING, GymSession
from bonkcade.gym.table.view import View

PAGE = Page("Gigachad Sim", GymSession, Command, Event, View, SAVE_KINDS, PROGRESS, rest=SHARING)
