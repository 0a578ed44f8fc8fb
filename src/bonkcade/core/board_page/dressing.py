"""The wardrobe, as a board game's page has it."""

from dataclasses import replace

from bonkcade.core.arcade.today import DAYS
from bonkcade.core.board.game import Viewer
from bonkcade.core.board.looks import looks_for
from bonkcade.core.board.mode import Context
from bonkcade.core.board.session import Handler, Tap
from bonkcade.core.board.table import Events, Tabletop
from bonkcade.core.board.tallies import note_takes, of_every_owner, tallies
from bonkcade.core.codec import Message
from bonkcade.core.practice.messages import Marked
from bonkcade.core.practice.progress import PRACTICE
from bonkcade.core.session import Status, StorageChanged
from bonkcade.core.wardrobe.closet import count_on
from bonkcade.core.wardrobe.dresser import Dresser, WardrobeCommand, WardrobeView, obey
from bonkcade.core.wardrobe.things import Look, tally


class Dressing(Handler):
    def __init__(self, context: Context) -> None:
        self._context, self._game = context, context.game.referee.game
        self._solved = tally(self._game, "solved")
        self._dresser = Dresser(context.store, self._game, self._tallies, context.lobby is None)
        self._before_tap: Tabletop | None = None

    @property
    def view(self) -> WardrobeView:
        view, top = self._dresser.view, self._context.stack.top
        hidden = top.game.hidden_rails(top.table)
        return replace(view, hidden=hidden) if hidden else view

    def looks(self, viewer: Viewer) -> tuple[Look, Look]:
        return looks_for(viewer, self.view.closet.look(self._game))

    def note(self, command: Message) -> None:
        self._dresser.note(command)
        top = self._context.stack.top
        self._before_tap = (
            top.table if isinstance(command, Tap) and not top.viewer().blocked else None
        )

    def obeyed(self) -> None:
        if self._before_tap:
            note_takes(self._context.stack.top, self._before_tap)

    def handle(self, command: Message) -> Events | None:
        if not isinstance(command, WardrobeCommand):
            return None
        obey(self._context.store, command)
        return []

    def hear(self, change: StorageChanged) -> Events:
        self._dresser.hear()
        return []

    def dressed(self, events: Events) -> Events:
        """With the news of whatever they won."""
        stack, cheers = self._context.stack, (e for e in events if isinstance(e, Marked))
        count_on(self._context.store, self._solved, any(each.celebrate for each in cheers))
        is_over = stack.own_game.viewer().status is Status.GAME_OVER
        return [*events, *self._dresser.settle(is_over, stack.top.covers)]

    def _tallies(self) -> dict[str, int]:
        """Lessons, the best streak and the dailies are all that other saves show as solved."""
        store = self._context.store
        practised = (len(it.lessons) + it.best_streak for it in of_every_owner(store, PRACTICE))
        dailies = sum(self._game in marks for marks in DAYS.held(store).marks.values())
        return tallies(self._context) | {self._solved: max(practised, default=0) + dailies}
