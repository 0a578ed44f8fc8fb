"""Starts games by link, opens the links that arrive, and carries out all but the moves."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from bonkcade.core.arcade.links import LinkKind, bad_link
from bonkcade.core.arcade.messages import OpenLink
from bonkcade.core.board import history
from bonkcade.core.board.address import is_by_link, names_a_game, rules_asked_for
from bonkcade.core.board.game import Change
from bonkcade.core.board.mode import Context
from bonkcade.core.board.session import Handler
from bonkcade.core.board.table import Events
from bonkcade.core.by_link import present
from bonkcade.core.by_link.arrival import Fit, agreement, fit_of
from bonkcade.core.by_link.held import HELD_LINK, LINK_GAMES, UNTOLD, HeldGame, key_of, rows
from bonkcade.core.by_link.keeper import Keeper
from bonkcade.core.by_link.letter import ID_BYTES, Letter, Shorthand, Spelling
from bonkcade.core.by_link.messages import ByLinkView, Deed, LinkDeed, LinkQuestion, StartLinkGame
from bonkcade.core.by_link.mode import LinkGame
from bonkcade.core.by_link.story import Story
from bonkcade.core.codec import Message
from bonkcade.core.online.acts import MatchAct
from bonkcade.core.online.secret import random_word
from bonkcade.core.saves import SaveFormat
from bonkcade.core.session import Launch, Notice, RefusedError, StorageChanged, Tone
from bonkcade.core.store import TAB_KEYS
from bonkcade.core.text import _, verbatim

LONGEST_NAME = 20

_TAB_KEY, _TAB_FORMAT = f"{TAB_KEYS}by-link", SaveFormat("link-game-on-show", 1, str)
_NEWS = {
    Fit.OLD: _("That's an old link. Here is the game as it stands now."),
    Fit.LAPSED: _("That offer crossed with your own link, so it has lapsed."),
    Fit.TOO_LATE: _("You had already ended this game. Send your link to tell them."),
    Fit.ENDED: _("Your friend had already ended this game, before your move."),
}
_PLAYED_ELSEWHERE = _("That link has moves of yours that weren't made on this device.")
_ACTS = {MatchAct.RESIGN, MatchAct.REMATCH, *(act for act in MatchAct if act.endswith("_draw"))}


class ByLink(Handler):
    def __init__(
        self, context: Context, shorthand: Shorthand, launch: Launch, make_way: Callable[[], None]
    ) -> None:
        """`make_way` leaves any match, or refuses to."""
        self._context, self._stack, self._game = context, context.stack, context.game
        self._keeper, self._spelling = Keeper(context), Spelling(context.game.referee, shorthand)
        self._make_way = make_way
        self._asked: tuple[Letter, LinkQuestion] | None = None
        self._last: tuple[Story, Deed] | None = None  # It holds until the story changes.
        self._news = Events()
        self._opened_early: tuple[str, Events] | None = None
        key = context.store.load(_TAB_KEY, _TAB_FORMAT.read)
        goes_elsewhere = launch.match or launch.mode or names_a_game(launch)
        if not goes_elsewhere and (held := self._keeper.find(key or "")):
            with suppress(RefusedError):
                self._stack.push(LinkGame(context, self._keeper, self._spelling, held))

    @property
    def mode(self) -> LinkGame | None:
        return self._stack.find(LinkGame)

    def follow_address(self, launch: Launch) -> None:
        """So that no other game shows first. The page asks for the link again, for its news."""
        if (fragment := launch.move_link) is not None:
            is_reload = (game := self.view().game) and game.address == fragment
            with suppress(RefusedError):
                self._opened_early = fragment, [] if is_reload else self._open(fragment)
        elif is_by_link(launch) and not launch.match:
            usual = next(iter(self._game.referee.variants))
            rules, problems = rules_asked_for(self._game, launch, usual)
            if launch.fen is not None:
                problems.append(_("A game by link starts from the usual position."))
            self._news += [Notice(problem, Tone.BAD) for problem in problems]
            self._start(rules, 0)

    def handle(self, command: Message) -> Events | None:
        match command:
            case OpenLink(fragment) if fragment.startswith(LinkKind.MOVE):
                early, self._opened_early = self._opened_early, None
                return early[1] if early and early[0] == fragment else self._open(fragment)
            case StartLinkGame(rules, player):
                self._start(rules, player)
                return []
            case LinkDeed(deed, text):
                return self._do(self.mode, deed, text) if self.mode else []
        return None

    def hear(self, change: StorageChanged) -> Events:
        if not ((mode := self.mode) and change.key == LINK_GAMES.key):
            return []
        if held := self._keeper.find(mode.held.key):
            with suppress(RefusedError):
                events = mode.follow(held)
                return events if mode.is_shown else []
        if self._stack.own_game is mode:
            self._stack.remove(mode)
        else:  # The match that lies over it goes on.
            self._stack.modes.remove(mode)
        return []

    def settle(self, events: Events) -> Events:
        mode, context = self.mode, self._context
        context.store.put(_TAB_KEY, _TAB_FORMAT.write(mode.held.key) if mode else None)
        if mode and self._keeper.has_ended_one:
            history.keep(context.store, context.owner, mode.as_past(), context.device.now())
        news, self._news, self._keeper.has_ended_one = self._news, [], False
        return events + news

    def view(self) -> ByLinkView:
        games, mode = rows(self._keeper.games), self.mode
        if not mode or mode is not self._stack.own_game:
            return ByLinkView(games=games)
        last = self._last[1] if self._last and self._last[0] == mode.branch.story else None
        question = self._asked[1] if self._asked else None
        game = present.game_view(mode, self._spelling, last)
        return ByLinkView(
            game, games, question, present.ways_on(mode), present.rematch_on_offer(mode)
        )

    def _start(self, rules: str, player: int) -> None:
        if rules not in self._game.referee.variants or player not in (0, 1):
            raise RefusedError("no_such_rules", _("A game can't be started that way."))
        self._make_way()
        blank = self._keeper.blank(int(random_word(ID_BYTES), 16), rules, player)
        self._show(self._keeper.add(blank, Story(), UNTOLD, ()))

    def _show(self, held: HeldGame) -> LinkGame:
        mode = LinkGame(self._context, self._keeper, self._spelling, held)
        self._stack.remove(self.mode)
        self._stack.uncover()
        self._stack.push(mode)
        self._asked = self._last = None
        return mode

    def _open(self, fragment: str) -> Events:
        if fragment.startswith(HELD_LINK):
            if not (held := self._keeper.find(fragment.removeprefix(HELD_LINK))):
                raise bad_link(ValueError(_("that game isn't on this device")))
            self._check(held, held.current.story)
            self._make_way()
            mode = self._show(held)
            mode.rewind(mode.friends_turn_began)
            return []
        try:
            letter = self._spelling.read(fragment)
        except ValueError as error:
            raise bad_link(error) from error
        held = self._held_for(letter) or self._keeper.blank(letter.id, letter.rules, letter.seat)
        self._check(held, letter.story)
        self._make_way()
        return self._receive(held, letter)

    def _check(self, held: HeldGame, story: Story) -> None:
        try:
            self._keeper.rooms(held, story)
        except RefusedError as error:
            raise bad_link(ValueError(_("it has a move that the rules don't allow"))) from error

    def _held_for(self, letter: Letter) -> HeldGame | None:
        """If only the sender's copy is here, the player has opened their own link."""
        keys = (key_of(letter.id, letter.rules, seat) for seat in (letter.seat, 1 - letter.seat))
        return next(filter(None, map(self._keeper.find, keys)), None)

    def _receive(self, held: HeldGame, letter: Letter, fit: Fit | None = None) -> Events:
        story, before = letter.story, held.current if held.branches else None
        fit = fit or (fit_of(held, story) if before else Fit.NEW)
        is_own = held.seat != letter.seat
        look = before.look if before and is_own else letter.look
        known = max((each.story.shared_with(story) for each in held.branches), default=0)
        news = _NEWS.get(fit)
        if fit is Fit.AGREED and before:
            held = self._keeper.add(held, agreement(before.story, story), story.length, look)
        elif fit in (Fit.SAME, Fit.NEW, Fit.ENDED):
            follows = before and not is_own and before.story.leads_to(story)
            if follows and story.until_last(held.seat) > known:
                news = _PLAYED_ELSEWHERE
            held = self._keeper.add(held, story, story.length, look)
        mode = self._show(held)
        if fit is Fit.REWRITE:
            rooms = (self._keeper.rooms(held, each) for each in (mode.branch.story, story))
            self._asked = letter, present.question_about(self._game, held, story, *rooms)
        elif is_own and mode.branch.story == story:
            self._last = story, Deed.PLAY_BOTH
        elif mode.branch.story == story:
            mode.rewind(_first_to_watch(mode, known if fit is not Fit.SAME else 0))
        return [Notice(news)] if news else []

    def _do(self, mode: LinkGame, deed: Deed, text: str) -> Events:
        asked, self._asked = self._asked, None
        match deed:
            case Deed.ACT if text in _ACTS:
                self._stack.uncover()
                return mode.act(text)
            case Deed.TAKE_BACK:
                return mode.take_back()
            case Deed.WATCH if mode.friends_turn_began is not None:
                mode.rewind(mode.friends_turn_began)
                return mode.announce(Change.JUMPED)
            case Deed.SHARED | Deed.COPIED if self._is_latest(mode, text):
                mode.note_sent()
                self._last = mode.branch.story, deed
            case Deed.REPLACE if asked:
                return self._receive(mode.held, asked[0], Fit.NEW)
            case Deed.NAME if name := " ".join(text.split())[:LONGEST_NAME]:
                at = max(self._context.device.now(), mode.held.labels.at + 1)
                labels = replace(mode.held.labels, at=at, name=verbatim(name))
                return mode.follow(self._keeper.put(replace(mode.held, labels=labels)))
            case Deed.SWITCH:
                for at, other in enumerate(present.other_branches(mode.held)):
                    if str(at) == text:
                        self._show(self._keeper.add(mode.held, other.story, other.told, other.look))
                        break
            case Deed.PLAY_BOTH if link := present.link_to_send(mode, self._spelling):
                letter = self._spelling.read(link.fragment)
                return self._receive(
                    self._keeper.blank(letter.id, letter.rules, letter.seat), letter
                )
            case Deed.LEAVE | Deed.REMOVE:
                if deed is Deed.REMOVE:
                    self._keeper.remove(mode.held)
                self._stack.remove(mode)
        return []

    def _is_latest(self, mode: LinkGame, fragment: str) -> bool:
        """The game may have gone on while the share sheet was open."""
        with suppress(ValueError):
            letter = self._spelling.read(fragment)
            return (letter.id, letter.story) == (mode.held.id, mode.branch.story)
        return False


def _first_to_watch(mode: LinkGame, known: int) -> int | None:
    """Of the friend's acts since the player's last, those that aren't `known` already."""
    story = mode.branch.story
    began = mode.friends_turn_began
    first = max(story.until_last(mode.held.seat) if began is None else began, known)
    return first if first < story.length else None
