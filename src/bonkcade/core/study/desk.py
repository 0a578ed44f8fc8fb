"""Carries out study commands. Nothing here is saved, and the game in progress waits untouched."""

from binascii import a2b_base64
from collections.abc import Sequence
from typing import Generic

from bonkcade.core.files.text import MAX_FILE_BYTES, FileError, as_text, check_size
from bonkcade.core.session import RefusedError
from bonkcade.core.study import messages
from bonkcade.core.study.library import Library
from bonkcade.core.study.messages import StudyView
from bonkcade.core.study.review import Review
from bonkcade.core.study.subject import GameT, Subject


class Desk(Generic[GameT]):
    def __init__(self, subject: Subject[GameT]) -> None:
        self._subject = subject
        self._library: Library | None = None
        self._problem: str | None = None
        self._reviews = 0
        self._left: Review[GameT] | None = None  # By Play on.
        self.tried: object = None  # Where Play on last started. Such a game is not worth keeping.
        self.review: Review[GameT] | None = None

    @property
    def busy(self) -> bool:
        return bool(
            (self._library and self._library.reading) or (self.review and self.review.analysing)
        )

    @property
    def frame(self) -> GameT | None:
        return self.review.frame if self.review else None

    def handle(self, command: messages.StudyCommand) -> None:
        """The commands that need the game in progress are its table's to carry out."""
        match command:
            case messages.OpenFile() | messages.OpenText():
                self._open(command)
            case messages.FindGames(words) if self._library:
                self._library.find(words)
            case messages.TurnPage(by) if self._library:
                self._library.turn_page(by)
            case messages.ChooseGame(index) if self._library:
                self._choose(self._library, index)
            case messages.GoTo(index, relative) if self.review:
                self.review.go_to(index + relative * self.review.index)
            case messages.Analyse(on) if self.review:
                self.review.stopped = not on
            case messages.ResumeReview() if self._left:
                self.review, self._reviews = self._left, self._reviews + 1
            case messages.EndReview():
                self.review = None

    def begin(
        self,
        title: str,
        players: Sequence[str],
        frames: Sequence[GameT],
        problem: str | None = None,
    ) -> None:
        self.review, self._problem = Review(self._subject, title, players, frames, problem), None
        self._reviews += 1

    def leave_to_play(self) -> GameT:
        """Ends the review, and gives the position that was on show."""
        if self.frame is None or not self._subject.can_go_on(self.frame):
            raise RefusedError("cannot_play_on", "There is no move to play from here.")
        frame, self._left, self.review = self.frame, self.review, None
        return frame

    def think(self) -> bool:
        """Runs one slice. Says whether the view has changed."""
        library = self._library
        if not (library and library.reading):
            return bool(self.review and self.review.analysing and self.review.think())
        try:
            changed = library.read_on()
        except ValueError as error:
            self._refuse(library.name, error)
            return True
        if not library.reading and len(library.sheets) == 1:
            self._library = None
            self._choose(library, 0)
        return changed

    def view(self, can_review: bool) -> StudyView:
        library, review = self._library, self.review
        return StudyView(
            can_review=can_review,
            can_resume=self._left is not None and not review,
            reviews=self._reviews,
            max_bytes=MAX_FILE_BYTES,
            problem=self._problem,
            library=library.view() if library else None,
            review=review.view() if review else None,
        )

    def _open(self, command: messages.OpenFile | messages.OpenText) -> None:
        name = command.name if isinstance(command, messages.OpenFile) else "Pasted text"
        try:
            self._library = Library(name, text_of(command), self._subject.player_tags)
            self._problem = None
        except ValueError as error:
            self._refuse(name, error)

    def _refuse(self, name: str, cause: ValueError) -> None:
        self._library, self._problem = None, f"{name[:60]} can't be opened: {cause}."

    def _choose(self, library: Library, index: int) -> None:
        if index not in range(len(library.sheets)):
            raise RefusedError("no_such_game", "The file has no such game.")
        line, title = self._subject.read(library.sheets[index]), library.listing(index).players
        name = library.name if len(library.sheets) == 1 else f"Game {index + 1}"
        if line.start is None:
            self._problem = f"{name} can't be opened: {line.error}."
        else:
            problem = line.error and f"{name} stops early: {line.error}."
            self.begin(title, library.players(index), self._subject.replay(line), problem)


def text_of(command: messages.OpenFile | messages.OpenText) -> str:
    if isinstance(command, messages.OpenText):
        return as_text(command.text)
    check_size(command.size)
    if command.base64 is None:
        raise FileError("the browser couldn't read it")
    return as_text(a2b_base64(command.base64))
