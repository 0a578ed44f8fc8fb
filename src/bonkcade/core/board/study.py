"""Carries out study commands. A review or a try-out covers the game, which waits untouched."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

from bonkcade.core.arcade import trophies
from bonkcade.core.board import history
from bonkcade.core.board.game import BoardGame
from bonkcade.core.board.history import PastGame, past_games
from bonkcade.core.board.log import GameLog, Seating
from bonkcade.core.board.mode import GameMode
from bonkcade.core.board.review import REVIEW_FORMAT, REVIEW_KEY, Review, SavedReview
from bonkcade.core.board.review_view import review_view
from bonkcade.core.board.saved import LocalGame, read_games
from bonkcade.core.board.scoresheets import as_file
from bonkcade.core.board.try_out import TRY_OUT_KEY, TryOut
from bonkcade.core.board.viewer import Role
from bonkcade.core.files.text import MAX_FILE_BYTES
from bonkcade.core.saves import SaveError
from bonkcade.core.session import Device, Mode, Notice, RefusedError, Tone
from bonkcade.core.store import SaveStore
from bonkcade.core.study import messages
from bonkcade.core.study.messages import StudyView
from bonkcade.core.study.scoresheet import Scoresheet

if TYPE_CHECKING:
    from bonkcade.core.study.game_file import GameFile


class Study:
    def __init__(
        self,
        game: BoardGame[Any],
        device: Device,
        store: SaveStore,
        behind: Callable[[], GameMode],
        match: Callable[[], str | None],
    ) -> None:
        """`behind` gives the game that waits, and `match` its id if that is online."""
        self._game, self._device, self._store = game, device, store
        self._behind, self._match = behind, match
        self._file: GameFile | None = None
        self._problem: str | None = None
        self._reviews = 0
        self._last_seen: Any = None
        self._review = store.load(REVIEW_KEY, lambda text: self._open(REVIEW_FORMAT.read(text)))
        tried = store.load(TRY_OUT_KEY, partial(read_games, game))
        self._try_out = tried and TryOut(game, device, store, tried[0])
        if not self._review or self._review.saved.match != match():
            self.close()

    @property
    def mode(self) -> TryOut | Review | None:
        return self._try_out or self._review

    @property
    def reading(self) -> bool:
        return bool(self._file and self._file.reading)

    def close(self) -> None:
        self._end_try_out()
        self._review = None
        self._store.put(REVIEW_KEY, None)

    def handle(self, command: messages.StudyCommand) -> list[Any]:
        shown, file = self.mode or self._behind(), self._file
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
            case messages.ReviewPast(index) if index in range(len(past := past_games(self._store))):
                self._review_sheet(past[index])
            case messages.ReviewGame() if not isinstance(shown, Review):
                self._review_own(shown)
            case messages.GoTo(index, relative) if isinstance(shown, Review):
                return shown.go_to(index + relative * shown.saved.index)
            case messages.Analyse(on) if isinstance(shown, Review):
                shown.analyse(on)
            case messages.ShowLine() if isinstance(shown, Review):
                return shown.show_line()
            case messages.PlayOn():
                self._play_on(shown)
            case messages.ResumeReview() if self._try_out:
                self._end_try_out()
                self._reviews += 1
            case messages.EndReview():
                self.close()
        return []

    def keep_finished(self) -> list[Notice]:
        """As the game behind ends, it goes into the history, and its feats onto the shelf."""
        behind = self._behind()
        if behind.table.state is self._last_seen:
            return []
        self._last_seen, viewer = behind.table.state, behind.viewer()
        if viewer.mode is not Mode.GAME_OVER or (viewer.role is Role.MATCH and not viewer.seated):
            return []
        if (game := _as_past(behind)).sheet.tag("Result"):
            history.keep(self._store, game)
        news = trophies.award(self._store, behind.feats())
        return [Notice(news, Tone.GOOD)] if news else []

    def review_sent(self, sheet: Scoresheet) -> None:
        self._review_sheet(PastGame(sheet, None))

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
        mode, over = None if covered else self.mode, self._behind().viewer().mode is Mode.GAME_OVER
        return StudyView(
            can_review=over and not (self._try_out or covered),
            can_resume=isinstance(mode, TryOut),
            reviews=self._reviews,
            max_bytes=MAX_FILE_BYTES,
            problem=self._problem,
            library=self._file.view() if self._file else None,
            review=review_view(mode) if isinstance(mode, Review) else None,
            history=tuple(self._listing(*each) for each in enumerate(past_games(self._store))),
        )

    def _read(self, command: messages.OpenFile | messages.OpenText) -> None:
        from bonkcade.core.study.game_file import GameFile, text_of  # It arrives after the start.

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
            self._begin(SavedReview(sheet, title, file.players(index), problem, self._match()))

    def _review_own(self, shown: GameMode) -> None:
        if shown is self._try_out:
            raise RefusedError("trying_out", "This is a try-out. Press Back to review.")
        if shown.viewer().mode is not Mode.GAME_OVER:
            raise RefusedError("not_over", "Finish the game first.")
        self._review_sheet(_as_past(shown))

    def _review_sheet(self, game: PastGame) -> None:
        names = tuple(map(game.sheet.tag, self._game.analyst.player_tags))
        try:
            self._begin(
                SavedReview(game.sheet, " v ".join(names), names, None, self._match(), own=game.own)
            )
        except SaveError as error:
            raise RefusedError("bad_game", f"That game can't be opened: {error}.") from error

    def _listing(self, index: int, game: PastGame) -> messages.Listing:
        names = " v ".join(map(game.sheet.tag, self._game.analyst.player_tags))
        details = game.sheet.tag("Result"), game.sheet.rules.title(), game.sheet.tag("Date")
        return messages.Listing(index, names, " · ".join(filter(None, details)))

    def _begin(self, saved: SavedReview) -> None:
        self._end_try_out()
        self._review, self._problem = self._open(saved), None
        self._reviews += 1

    def _open(self, saved: SavedReview) -> Review:
        return Review(self._game, self._store, saved, lambda: self._behind().viewer())

    def _play_on(self, shown: GameMode) -> None:
        game, behind = self._game, self._behind()
        if not (isinstance(shown, Review) and game.analyst.can_go_on(shown.state)):
            raise RefusedError("cannot_play_on", "There is no move to play from here.")
        shown.go_to(shown.saved.index)  # It stops any line that is playing.
        log = GameLog.begin(game.referee, *game.analyst.start_from(shown.state))
        seating = Seating(True, game.referee.turn(shown.state), behind.viewer().seating.level)
        current = LocalGame.at(game, log, seating, behind.table.rng)
        self._try_out = TryOut(game, self._device, self._store, current)

    def _end_try_out(self) -> None:
        self._try_out = None
        self._store.put(TRY_OUT_KEY, None)


def _as_past(mode: GameMode) -> PastGame:
    viewer = mode.viewer()
    own = viewer.seating.near if viewer.seating.bot or viewer.seated else None
    return PastGame(mode.scoresheet(), own)
