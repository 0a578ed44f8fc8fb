"""Carries out study commands. A review or a try-out covers the game, which waits untouched.

The code for reviews and files is imported where it is used, as a page fetches it after the start.
"""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

from bonkcade.core.board.game import BoardGame
from bonkcade.core.board.history import PastGame
from bonkcade.core.board.log import GameLog, Seating
from bonkcade.core.board.mode import GameMode
from bonkcade.core.board.saved import REVIEW_KEY, LocalGame, read_games
from bonkcade.core.board.scoresheet import Scoresheet
from bonkcade.core.board.scoresheets import as_file
from bonkcade.core.board.viewer import Viewer
from bonkcade.core.files.text import MAX_FILE_BYTES
from bonkcade.core.saves import SaveError
from bonkcade.core.session import Device, RefusedError, Status
from bonkcade.core.store import SaveStore
from bonkcade.core.study import messages
from bonkcade.core.study.messages import StudyView
from bonkcade.core.study.past_games import PastGames
from bonkcade.core.study.try_out import TRY_OUT_KEY, TryOut

if TYPE_CHECKING:
    from bonkcade.core.study.game_file import GameFile
    from bonkcade.core.study.review import Review

_CUT_SHORT = "This game stops before its end."


class Study:
    def __init__(
        self,
        game: BoardGame[Any],
        device: Device,
        store: SaveStore,
        past: PastGames,
        behind: Callable[[], GameMode],
        match: Callable[[], str | None],
    ) -> None:
        """`behind` gives the game that waits, and `match` its id if that is online."""
        self._game, self._device, self._store = game, device, store
        self._past, self._behind, self._match = past, behind, match
        self._file: GameFile | None = None
        self._problem: str | None = None
        self._reviews = 0
        self._review = store.load(REVIEW_KEY, self._reopen)
        tried = store.load(TRY_OUT_KEY, partial(read_games, game))
        self._try_out = tried and TryOut(game, device, store, tried[0])
        if not self._review or self._review.saved.match != match():
            self.close()

    @property
    def mode(self) -> "TryOut | Review | None":
        return self._try_out or self._review

    @property
    def review(self) -> "Review | None":
        """Unless a try-out lies over it."""
        return None if self._try_out else self._review

    @property
    def reading(self) -> bool:
        return bool(self._file and self._file.reading)

    def close(self) -> None:
        self._end_try_out()
        self._review = None
        self._store.put(REVIEW_KEY, None)

    def handle(self, command: messages.StudyCommand) -> list[Any]:
        shown, review, file = self.mode or self._behind(), self.review, self._file
        match command:
            case messages.Export():
                return [as_file(self._game, shown.scoresheet())]
            case messages.OpenFile() | messages.OpenText():
                self._read(command)
            case messages.FindGames(words) if file:
                file.find(words)
            case messages.TurnPage(by) if file:
                file.turn_page(by)
            case messages.ChooseGame(index) if file:
                self._choose(file, index)
            case messages.TurnHistory(by):
                self._past.turn_page(by)
            case messages.ReviewPast(index) if past := self._past.at(index):
                self._review_sheet(past)
            case messages.ReviewGame() if not review:
                self._review_own(shown)
            case messages.GoTo(index, relative) if review:
                return review.go_to(index + relative * review.saved.index)
            case messages.Analyse(on) if review:
                review.analyse(on)
            case messages.ShowLine() if review:
                return review.show_line()
            case messages.PlayOn():
                self._play_on(review)
            case messages.ResumeReview() if self._try_out:
                self._end_try_out()
                self._reviews += 1
            case messages.EndReview():
                self.close()
        return []

    def review_sent(self, sheet: Scoresheet) -> None:
        is_cut = sheet.tag("Termination") == "unterminated"
        self._review_sheet(PastGame(sheet, None), _CUT_SHORT if is_cut else None)

    def read_on(self) -> bool:
        """Reads one slice of the file. Says whether the view has changed."""
        file = self._file
        assert file
        try:
            changed = file.read_on()
        except ValueError as error:
            self._refuse(file.name, error)
            return True
        if not file.reading and len(file.sheets) == 1:
            self._file = None
            self._choose(file, 0)
        return changed

    def view(self, covered: bool) -> StudyView:
        """It is `covered` while an exercise lies over it."""
        mode, over = (
            None if covered else self.mode,
            self._behind().viewer().mode is Status.GAME_OVER,
        )
        return StudyView(
            can_review=over and not (self._try_out or covered),
            can_resume=isinstance(mode, TryOut),
            reviews=self._reviews,
            max_bytes=MAX_FILE_BYTES,
            problem=self._problem,
            library=self._file.view() if self._file else None,
            review=_view_of(self.review) if self.review and not covered else None,
            history=self._past.listed(),
            has_newer=self._past.has_page(-1),
            has_older=self._past.has_page(1),
        )

    def _read(self, command: messages.OpenFile | messages.OpenText) -> None:
        from bonkcade.core.study.game_file import GameFile, text_of

        name = command.name if isinstance(command, messages.OpenFile) else "Pasted text"
        try:
            self._file = GameFile(name, text_of(command), self._game.analyst.player_tags)
            self._problem = None
        except ValueError as error:
            self._refuse(name, error)

    def _refuse(self, name: str, cause: ValueError) -> None:
        self._file, self._problem = None, f"{name[:60]} can't be opened: {cause}."

    def _choose(self, file: "GameFile", index: int) -> None:
        if index not in range(len(file.sheets)):
            raise RefusedError("no_such_game", "The file has no such game.")
        sheet, error = self._game.files().read(file.sheets[index])
        name = file.name if len(file.sheets) == 1 else f"Game {index + 1}"
        if sheet is None:
            self._problem = f"{name} can't be opened: {error}."
        else:
            title, problem = file.listing(index).players, error and f"{name} stops early: {error}."
            self._begin(PastGame(sheet, None), title, file.players(index), problem)

    def _review_own(self, shown: GameMode) -> None:
        if shown is self._try_out:
            raise RefusedError("trying_out", "This is a try-out. Press Back to review.")
        if shown.viewer().mode is not Status.GAME_OVER:
            raise RefusedError("not_over", "Finish the game first.")
        self._review_sheet(shown.as_past())

    def _review_sheet(self, game: PastGame, problem: str | None = None) -> None:
        names = tuple(map(game.sheet.tag, self._game.analyst.player_tags))
        title = " v ".join(name or "?" for name in names) if any(names) else self._game.title
        try:
            self._begin(game, title, names, problem)
        except SaveError as error:
            raise RefusedError("bad_game", f"That game can't be opened: {error}.") from error

    def _begin(
        self, game: PastGame, title: str, players: tuple[str, ...], problem: str | None = None
    ) -> None:
        from bonkcade.core.study.review import Review, SavedReview

        self._end_try_out()
        saved = SavedReview(game.sheet, title, players, problem, self._match(), own=game.own)
        self._review = Review(self._game, self._store, saved, self._viewer_behind)
        self._problem = None
        self._reviews += 1

    def _reopen(self, text: str) -> "Review":
        from bonkcade.core.study.review import REVIEW_FORMAT, Review

        return Review(self._game, self._store, REVIEW_FORMAT.read(text), self._viewer_behind)

    def _viewer_behind(self) -> Viewer:
        return self._behind().viewer()

    def _play_on(self, shown: "Review | None") -> None:
        game, behind = self._game, self._behind()
        if not (shown and game.analyst.can_go_on(shown.state)):
            raise RefusedError("cannot_play_on", "There is no move to play from here.")
        shown.go_to(shown.saved.index)  # It stops any line that is playing.
        log = GameLog.begin(game.referee, *game.analyst.start_from(shown.state))
        seating = Seating(True, game.referee.turn(shown.state), behind.viewer().seating.level)
        current = LocalGame.at(game, log, seating, behind.table.rng)
        self._try_out = TryOut(game, self._device, self._store, current)

    def _end_try_out(self) -> None:
        self._try_out = None
        self._store.put(TRY_OUT_KEY, None)


def _view_of(review: "Review") -> messages.ReviewView:
    from bonkcade.core.study.review_view import review_view

    return review_view(review)
