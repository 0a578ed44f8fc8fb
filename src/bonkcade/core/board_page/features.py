"""All that a board game has beyond play on this device. A new feature joins the list here."""

from bonkcade.core.board.address import names_a_game
from bonkcade.core.board.mode import Context
from bonkcade.core.board.session import Handler
from bonkcade.core.board_page.forfeits import Forfeits
from bonkcade.core.board_page.sharing import Sharing, check_free
from bonkcade.core.by_link.feature import ByLink
from bonkcade.core.by_link.letter import NO_SHORTHAND, Shorthand
from bonkcade.core.by_link.messages import ByLinkView
from bonkcade.core.online.matches import Matches
from bonkcade.core.online.messages import LeaveMatch, OnlineView
from bonkcade.core.practice.daily_link import DailyLink
from bonkcade.core.practice.exercises import Syllabus
from bonkcade.core.practice.messages import PracticeView
from bonkcade.core.practice.trainer import Trainer
from bonkcade.core.session import Launch
from bonkcade.core.study.messages import StudyView
from bonkcade.core.study.study import Study, StudyKit


class Features:
    def __init__(
        self,
        kit: StudyKit,
        syllabus: Syllabus | None,
        context: Context,
        launch: Launch,
        shorthand: Shorthand = NO_SHORTHAND,
    ) -> None:
        """Each reopens any mode that this tab was in, so the order is the stack's."""
        self._stack = context.stack
        self._by_link = ByLink(context, shorthand, launch, self._leave_match)
        self._matches = Matches(context, launch.match)
        self._study = Study(context, kit)
        self._trainer = Trainer(context, kit.coach, syllabus)
        sharing = Sharing(context, self._study, self._trainer)
        self.handlers: tuple[Handler, ...] = (
            self._by_link,
            self._matches,
            self._study,
            self._trainer,
            sharing,
            Forfeits(context, kit.coach),
        )
        if names_a_game(launch):
            context.stack.uncover()
        self.handlers += (DailyLink(launch, context.device, self._trainer.open_daily),)
        self._by_link.follow_address(launch)

    def panels(self) -> tuple[StudyView, OnlineView, PracticeView, ByLinkView]:
        return self._study.view(), self._matches.view(), self._trainer.view(), self._by_link.view()

    def _leave_match(self) -> None:
        check_free(self._stack)
        if self._matches.online:
            self._matches.handle(LeaveMatch())
