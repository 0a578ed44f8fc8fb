"""A board game as a page of the arcade. It opens with its own game, and the rest joins it later."""

from dataclasses import dataclass, field, replace
from functools import partial
from typing import Generic, Protocol, TypeAlias, TypeVar, cast

from bonkcade.core import loader
from bonkcade.core.arcade.messages import ShareCommand, ShareEvent
from bonkcade.core.board.accounts import AccountView
from bonkcade.core.board.address import is_by_link
from bonkcade.core.board.game import BoardGame
from bonkcade.core.board.home import Home
from bonkcade.core.board.messages import PlayCommand, PlayView, Said
from bonkcade.core.board.mode import Context, ModeStack
from bonkcade.core.board.session import BoardSession, Handler
from bonkcade.core.board.table import Events, TableT
from bonkcade.core.board.terms import Terms, terms_for
from bonkcade.core.board_page.dressing import Dressing
from bonkcade.core.board_page.play_view import opponent_view, play_view
from bonkcade.core.board_page.save_kinds import progress_of, reconcile, save_kinds
from bonkcade.core.by_link.messages import ByLinkCommand, ByLinkView
from bonkcade.core.codec import Message, Shape
from bonkcade.core.online.messages import OnlineCommand, OnlineEvent, OnlineView
from bonkcade.core.page import Page
from bonkcade.core.practice.messages import ExerciseView, Marked, PracticeCommand, PracticeView
from bonkcade.core.progress import ProgressStore
from bonkcade.core.session import (
    Device,
    File,
    Launch,
    Notice,
    Session,
    Spoken,
    Status,
    StorageChanged,
    StorageFailing,
    Tick,
    Wake,
)
from bonkcade.core.store import TAB_KEYS
from bonkcade.core.study.messages import ReviewView, StudyCommand, StudyView, TryOutView
from bonkcade.core.wardrobe.dresser import WardrobeCommand, WardrobeView
from bonkcade.core.wardrobe.progress import ARCADE_PROGRESS
from bonkcade.core.wardrobe.things import Look

ViewT = TypeVar("ViewT")
Panel: TypeAlias = ReviewView | TryOutView | ExerciseView  # One for each mode that has any.

_FEATURE_COMMANDS = StudyCommand | PracticeCommand | OnlineCommand | ShareCommand | ByLinkCommand
_REPORTS = Wake | Tick | StorageFailing | StorageChanged
_COMMANDS = PlayCommand | WardrobeCommand | _FEATURE_COMMANDS | _REPORTS
_EVENTS = Said | Marked | OnlineEvent | ShareEvent | Notice | Spoken | File


@dataclass(frozen=True)
class Screen(Generic[ViewT]):
    """All that a board game's page shows."""

    mode: Status
    game: ViewT
    play: PlayView
    looks: tuple[Look, ...]  # By player.
    wardrobe: WardrobeView = field(default_factory=WardrobeView)
    terms: Terms = field(default_factory=Terms)
    account: AccountView | None = None
    panel: Panel | None = None
    study: StudyView = field(default_factory=StudyView)
    online: OnlineView = field(default_factory=OnlineView)
    practice: PracticeView = field(default_factory=PracticeView)
    by_link: ByLinkView = field(default_factory=ByLinkView)


class Rest(Protocol):
    """What `attach`, in a game's `rest` module, gives: see `features.py`."""

    handlers: tuple[Handler, ...]

    def panels(self) -> tuple[StudyView, OnlineView, PracticeView, ByLinkView]: ...


def board_page(game: BoardGame[TableT], event: Shape, view: Shape, rest: str) -> Page:
    """`event` and `view` are the game's own types. `rest` names its module with `attach`."""
    commands = game.commands | game.accounts.commands if game.accounts.commands else game.commands
    return Page(
        game.title,
        partial(_start, game, rest),
        commands | _COMMANDS,
        event | _EVENTS,
        Screen[view],
        saves=save_kinds(game),
        progress=progress_of(game),
        reconcile=partial(reconcile, game),
        strays=game.accounts.strays,
        referee=game.referee,
        rest=rest,
    )


def _start(game: BoardGame[TableT], rest: str, launch: Launch, device: Device) -> Session:
    store = ProgressStore(launch.stored, (progress_of(game), ARCADE_PROGRESS))
    context = Context(game, device, store, game.accounts(store, device), ModeStack(), launch.lobby)
    return BoardSession(context.stack, store, _Parts(context, launch, rest))


class _Parts:
    def __init__(self, context: Context, launch: Launch, rest: str) -> None:
        self._context, self._launch, self._rest_name = context, launch, rest
        self._home = Home(context, launch.entropy)
        context.stack.push(self._home)
        self._dressing = Dressing(context)
        self._terms = terms_for(context.game.referee.variants.values())
        self._rest: Rest | None = None
        self._play: tuple[object, PlayView] | None = None
        self._panels = StudyView(), OnlineView(), PracticeView(), ByLinkView()
        was_in_mode = any(key.startswith(TAB_KEYS) for key in launch.stored)
        self._attach(was_in_mode or bool(launch.match) or launch.mode == "daily")
        self._attach(is_by_link(launch))

    @property
    def features(self) -> tuple[Handler, ...]:
        return self._dressing, *(self._rest.handlers if self._rest else ())

    def open(self) -> Events:
        return [*self._home.follow_link(self._launch), *self._context.accounts.greeting()]

    def note(self, command: Message) -> None:
        self._dressing.note(command)

    def prepare(self, command: Message) -> None:
        self._attach(isinstance(command, _FEATURE_COMMANDS))

    def obeyed(self, command: Message) -> None:
        self._dressing.obeyed()

    def settle(self, events: Events) -> Events:
        return self._dressing.dressed(events)

    def screen(self, board_only: bool) -> Screen[object]:
        context, top = self._context, self._context.stack.top
        viewer = top.viewer()
        if self._rest and not board_only:
            self._panels = self._rest.panels()
        view, home = context.game.view(top.table, viewer), self._home
        # All that play alone can change round the board, besides how the rival looks.
        state = bool(home.log.entries), view.result, top.clocks_view()
        if not (board_only and self._play and self._play[0] == state):
            online, by_link = self._panels[1], self._panels[3]
            after_match = online.rematch, online.new_opponent, *by_link.ways_on
            self._play = state, play_view(home, top, viewer, view.result, after_match)
        return Screen(
            viewer.status,
            view,
            replace(self._play[1], opponent=opponent_view(home, top, viewer)),
            self._dressing.looks(viewer),
            self._dressing.view,
            self._terms,
            context.accounts.signed_in,
            cast(Panel | None, top.panel()),
            *self._panels,
        )

    def _attach(self, needed: bool) -> None:
        if not self._rest and (needed or loader.is_here(self._rest_name)):
            self._rest = loader.module(self._rest_name).attach(self._context, self._launch)
