"""Opens files and reviews. A review or a try-out covers the game, which waits untouched."""

import re
from binascii import crc32
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, Protocol

from bonkcade.core.board.history import PastGame
from bonkcade.core.board.log import GameLog
from bonkcade.core.board.mode import Context, GameMode
from bonkcade.core.board.saved import LocalGame, read_games
from bonkcade.core.board.scoresheet import Scoresheet
from bonkcade.core.board.session import Handler
from bonkcade.core.board.table import Events
from bonkcade.core.coach.coach import Coach
from bonkcade.core.codec import Message
from bonkcade.core.files.sheets import Sheet
from bonkcade.core.saves import SaveError
from bonkcade.core.screen import Button
from bonkcade.core.session import File, RefusedError, Status
from bonkcade.core.study import messages
from bonkcade.core.study.game_file import GameFile, text_of, versus
from bonkcade.core.study.messages import OpenFile, OpenText, StudyView
from bonkcade.core.study.past_games import PastGames
from bonkcade.core.study.review import ANALYSIS_KEY, REVIEW_FORMAT, REVIEW_KEY, Review, SavedReview
from bonkcade.core.study.try_out import TRY_OUT_KEY, TryOut
from bonkcade.core.text import Text, _, verbatim

_LONGEST_PART = 30  # Of a file's name.


class FileFormat(Protocol):
    def read(self, sheet: Sheet) -> tuple[Scoresheet | None, Text | None]:
        """The game as far as it can be read, and why no further."""

    def write(self, sheet: Scoresheet) -> tuple[str, str]:
        """A file's extension, and its text. It has the notes, where the format allows."""


@dataclass(frozen=True, slots=True)
class StudyKit:
    """What a game supplies for study."""

    files: FileFormat
    coach: Coach[Any]


class Study(Handler):
    def __init__(self, context: Context, kit: StudyKit) -> None:
        self._context, self._kit = context, kit
        self._game, self._stack, store = context.game, context.stack, context.store
        self._past = PastGames(context)
        self._file: GameFile | None = None
        self._problem: Text | None = None
        self._reviews = 0
        self._review = partial(Review, context, kit.coach)
        resume = partial(self._review, resumed=True)
        review = store.load(REVIEW_KEY, lambda text: resume(REVIEW_FORMAT.read(text)))
        tried = store.load(TRY_OUT_KEY, partial(read_games, context.game))
        if review and review.saved.match == self._stack.own_game.match:
            self._stack.push(review)
            if tried:
                self._stack.push(TryOut(context, tried[0]))
        else:
            for key in (TRY_OUT_KEY, REVIEW_KEY, ANALYSIS_KEY):
                store.put(key, None)

    @property
    def busy(self) -> bool:
        return bool(self._file and self._file.reading)

    def handle(self, command: Message) -> Events | None:
        if not isinstance(command, messages.StudyCommand):
            return None
        stack, file, shown = self._stack, self._file, self._stack.games[0]
        if stack.own_game.must_finish and not isinstance(command, messages.Export):
            raise RefusedError("not_over", _("Study can wait until this game is over."))
        match command:
            case messages.Export():
                return [self._export(shown.scoresheet())]
            case OpenFile() | OpenText():
                self._read(command)
            case messages.CloseFile():
                self._file, self._problem = None, None
            case messages.FindGames(words) if file:
                file.find(words)
            case messages.TurnPage(by) if file:
                file.turn_page(by)
            case messages.ChooseGame(index) if file:
                self._choose(file, index)
            case messages.TurnHistory(by):
                self._past.turn_page(by)
            case messages.ReviewPast(index) if past := self._past.at(index):
                self._review_past(past)
            case messages.ReviewGame() if not isinstance(shown, Review):
                self._review_own(shown)
            case messages.PlayOn():
                self._play_on(shown)
            case messages.ResumeReview() if isinstance(shown, TryOut):
                stack.remove(shown)
                self._reviews += 1
            case messages.EndReview():
                stack.remove(stack.find(Review))
            case _:
                return None
        return []

    def review_sent(self, sheet: Scoresheet) -> None:
        is_cut = sheet.tag("Termination") == "unterminated"
        self._review_past(
            PastGame(sheet, None), _("This game stops before its end.") if is_cut else None
        )

    def think(self) -> Events | None:
        """Reads one slice of the file."""
        file = self._file
        assert file
        try:
            changed = file.read_on()
        except ValueError as error:
            self._file, self._problem = None, _cannot_open(file.name, error)
            return []
        if not file.reading and len(file.sheets) == 1:
            self._file = None
            self._choose(file, 0)
        return [] if changed else None

    def view(self) -> StudyView:
        top, own, to_review = self._stack.top, self._stack.own_game, None
        if isinstance(top, TryOut):
            to_review = Button(_("Back to the review"), messages.ResumeReview(), main=True)
        elif top is own and own.viewer().status is Status.GAME_OVER:
            to_review = Button(_("Review this game"), messages.ReviewGame(), main=True)
        return StudyView(
            to_review,
            self._reviews,
            problem=self._problem,
            library=self._file.view() if self._file else None,
            history=self._past.listings(),
            history_pages=self._past.pages(),
        )

    def _export(self, sheet: Scoresheet) -> File:
        """Its name ends in a checksum, so that two games of one day don't share it."""
        notes = sheet.notes or tuple(map(_clock_note, sheet.clocks or ()))
        extension, text = self._kit.files.write(replace(sheet, notes=notes))
        names = [name for name in map(sheet.tag, self._game.analyst.player_tags) if name]
        parts = (
            self._game.title,
            sheet.tag("Date"),
            " v ".join(name[:_LONGEST_PART] for name in names),
        )
        title = " ".join(part[: 3 * _LONGEST_PART] for part in parts)
        words = re.findall(r"[^\W_]+", title.lower())
        checksum = crc32(text.encode(errors="replace")) % 2**16
        return File(f"{'-'.join(words)}-{checksum:04x}.{extension}", text)

    def _read(self, command: OpenFile | OpenText) -> None:
        self._kit.coach.load()  # A lone game's review begins while it is being read.
        name = verbatim(command.name[:60]) if isinstance(command, OpenFile) else _("Pasted text")
        try:
            self._file = GameFile(name, text_of(command), self._game.analyst.player_tags)
            self._problem = None
        except ValueError as error:
            self._file, self._problem = None, _cannot_open(name, error)

    def _choose(self, file: GameFile, index: int) -> None:
        if index not in range(len(file.sheets)):
            raise RefusedError("no_such_game", _("The file has no such game."))
        sheet, error = self._kit.files.read(file.sheets[index])
        name = file.name if len(file.sheets) == 1 else _("Game {n}", n=index + 1)
        if sheet is None:
            self._problem = error and _cannot_open(name, error)
            return
        problem = error and _("{name} stops early: {cause}.", name=name, cause=error)
        title, players = file.listing(index).players, tuple(map(verbatim, file.players(index)))
        self._begin(PastGame(sheet, None), verbatim(title), players, problem)

    def _review_own(self, shown: GameMode) -> None:
        if isinstance(shown, TryOut):
            raise RefusedError("trying_out", _("This is a try-out. Press Back to review."))
        if shown.viewer().status is not Status.GAME_OVER:
            raise RefusedError("not_over", _("Finish the game first."))
        self._review_past(shown.as_past())

    def _review_past(self, game: PastGame, problem: Text | None = None) -> None:
        players = self._past.players(game.sheet)
        try:
            self._begin(game, versus(players) or verbatim(self._game.title), players, problem)
        except SaveError as error:
            text = _("That game can't be opened: {cause}.", cause=error)
            raise RefusedError("bad_game", text) from error

    def _begin(
        self, game: PastGame, title: Text, names: tuple[Text, ...], problem: Text | None
    ) -> None:
        match = self._stack.own_game.match
        review = self._review(SavedReview(game.sheet, title, names, problem, match, own=game.own))
        self._stack.uncover()
        self._stack.push(review)
        self._problem = None
        self._reviews += 1

    def _play_on(self, shown: GameMode) -> None:
        game, own = self._game, self._stack.own_game
        if not (isinstance(shown, Review) and game.analyst.can_go_on(shown.state)):
            raise RefusedError("cannot_play_on", _("There is no move to play from here."))
        shown.stop_line()
        log = GameLog.begin(game.referee, *game.analyst.start_from(shown.state))
        seating = replace(own.viewer().seating, bot=True, near=game.referee.turn(shown.state))
        self._stack.pop_to(shown)
        self._stack.push(TryOut(self._context, LocalGame.at(game, log, seating, own.table.rng)))


def _cannot_open(name: Text, cause: Text | ValueError) -> Text:
    return _("{name} can't be opened: {cause}.", name=name, cause=cause)


def _clock_note(ms: int) -> str:
    minutes, seconds = divmod(ms // 1000, 60)
    return f" {{[%clk {minutes // 60}:{minutes % 60:02}:{seconds:02}]}}"
