"""The battle on screen: the cake, what each move would do, what is threatened, and the note."""

from dataclasses import dataclass

from bonkcade.core.screen import Button
from bonkcade.core.text import Text, _, listed, ngettext, verbatim
from bonkcade.gambit.run.bonk_run import BonkRun, Phase, spelled
from bonkcade.gambit.run.rules.battle import WAIT, Battle, Beat, Deed, Move
from bonkcade.gambit.run.rules.cells import (
    AIR,
    KIND,
    KING,
    OURS,
    PEEL,
    SIDES,
    THEIRS,
    Cell,
    Square,
    id_of,
    name_of,
    square_at,
)
from bonkcade.gambit.run.rules.dangers import is_lost, threatened, victims
from bonkcade.gambit.run.rules.gags import GAGS, held_by
from bonkcade.gambit.run.rules.moves import legal_moves, moves_of, stuck_squares
from bonkcade.gambit.run.rules.turn import after
from bonkcade.gambit.run.table import words
from bonkcade.gambit.run.table.messages import (
    Act,
    CakeView,
    Danger,
    GagView,
    Note,
    Option,
    Peel,
    Pick,
    PieceView,
)
from bonkcade.gambit.run.table.show import figure, happenings, has_names


@dataclass(frozen=True, slots=True)
class Hand:
    """What the player has picked up or is looking at, and any move that was questioned."""

    selected: Square | None = None
    asked: Move | None = None


def squares_of(battle: Battle) -> dict[str, Square]:
    """By name, eaten ones too."""
    lines = range(battle.cake.size)
    return {name_of(at): at for at in (square_at(file, rank) for rank in lines for file in lines)}


def cake_view(run: BonkRun, hand: Hand) -> CakeView:
    battle, named = run.state.battle, has_names(run)
    cells, left = battle.cells, [at for at in battle.cake.squares if not battle.cells[at] & AIR]
    is_on = run.state.phase is Phase.BATTLE
    in_danger = threatened(battle._replace(turn=THEIRS)) if is_on and battle.turn == OURS else set()
    pieces = {
        at: PieceView(
            figure(cell, named), name_of(at), id_of(cell) in in_danger, *_plight(battle, at)
        )
        for at, cell in battle.pieces()
    }
    options = _options(battle, hand.selected, named) if hand.selected else {}
    now, soon = (*battle.cake.bites[battle.round :], (), ())[:2] if is_on else ((), ())
    moved = [beat for beat in run.state.beats if beat.deed in (Deed.MOVE, Deed.STRIKE)][:1]
    return CakeView(
        battle.cake.size,
        run.number,
        tuple(map(name_of, left)),
        tuple(pieces.values()),
        tuple(
            Peel(name_of(at), cells[at] == PEEL[OURS]) for at in left if cells[at] in PEEL.values()
        ),
        tuple(map(name_of, now)),
        tuple(map(name_of, soon)),
        tuple(map(name_of, battle.marks if is_on else ())),
        tuple(name_of(at) for beat in moved for at in (beat.origin, beat.target)),
        name_of(hand.selected) if hand.selected else None,
        tuple(options.values()),
        name_of(hand.asked.target) if hand.asked else None,
        {
            name: _label(battle, at, pieces.get(at), options.get(at), at in now)
            for name, at in squares_of(battle).items()
        },
        None if is_on else battle.winner == OURS,
    )


def pressure(battle: Battle) -> tuple[Text, int]:
    """Its sentence, and the percentage of the calm that is left."""
    calm = battle.cake.bites.count(())
    if (left := calm - battle.round) > 0:
        text = ngettext("The eating starts next turn", "The eating starts in {n} turns", left)
        return text, 100 * left // calm
    return _("The cake is being eaten!"), 0


def note(run: BonkRun, hand: Hand, cake: CakeView) -> Note:
    battle = run.state.battle
    if run.state.phase is not Phase.BATTLE:
        how = words.downfall(run.state.beats, battle.winner ^ SIDES)
        return Note(
            _("The battle is yours!") if battle.winner == OURS else _("The run is over."), how
        )
    if hand.asked:
        return _question(run, hand.asked)
    if hand.selected:
        cell = battle.cells[hand.selected]
        text = (
            words.state_of(cell, *_plight(battle, hand.selected)) or words.MOVES[(cell & KIND) - 1]
        )
        gags = (GagView(it.id, it.name, it.line, bool(cell & OURS)) for it in held_by(cell))
        return Note(words.called(cell, has_names(run)), text, tuple(gags))
    gags_here = _gags_on_the_cake(battle)
    if battle.turn == THEIRS:
        return Note(_("Their move…"), gags=gags_here)
    if legal_moves(battle) == [WAIT]:
        wait = Button(_("Wait a turn"), Act(spelled(WAIT), len(run.actions)), main=True)
        return Note(_("None of yours can move."), buttons=(wait,))
    if any(it.is_threatened and it.figure.kind == "king" for it in cake.pieces):
        return Note(_("Your king is in danger!"), gags=gags_here, is_urgent=True)
    if any(beat.deed is Deed.AGAIN and beat.piece & OURS for beat in run.state.beats):
        return Note(_("Hot cocoa! Move again."), gags=gags_here)
    if not run.actions:
        return Note(
            _("Bonk their king to win."), _("Tap a piece to see what it can do."), gags_here
        )
    if len(battle.pieces(THEIRS)) == 1:
        return Note(_("Their king is too scared to move. Get him!"), gags=gags_here)
    return Note(_("Your move."), gags=gags_here)


def _question(run: BonkRun, move: Move) -> Note:
    battle = run.state.battle
    is_hopeless = all(is_lost(after(battle, each), OURS) for each in legal_moves(battle))
    return Note(
        _("That would lose your king!"),
        _("So would every other move.") if is_hopeless else _("Another move can save him."),
        buttons=(
            Button(_("Think again"), Pick(None), main=not is_hopeless),
            Button(_("Move anyway"), Act(spelled(move), len(run.actions)), main=is_hopeless),
        ),
        is_urgent=True,
    )


def _gags_on_the_cake(battle: Battle) -> tuple[GagView, ...]:
    return tuple(
        GagView(gag.id, gag.name, gag.line, side == OURS)
        for side in (OURS, THEIRS)
        for gag in GAGS
        if any(cell & gag.bit for _at, cell in battle.pieces(side))
    )


def _plight(battle: Battle, at: Square) -> tuple[bool, bool]:
    """Whether it is stuck, and whether it is scared."""
    side = battle.cells[at] & SIDES
    return at in stuck_squares(battle, side), side == THEIRS and len(battle.pieces(THEIRS)) == 1


def _options(battle: Battle, origin: Square, named: bool) -> dict[Square, Option]:
    side = battle.cells[origin] & SIDES
    start = battle._replace(turn=side)
    moves = (move for move in moves_of(start, side) if move.origin == origin)
    return {move.target: _option(start, move, named) for move in moves}


def _option(battle: Battle, move: Move, named: bool) -> Option:
    """One of theirs is shown without the end of the round, which follows any move of theirs."""
    beats: list[Beat] = []
    child, piece = after(battle, move, beats), battle.cells[move.origin]
    ends = (at for at, beat in enumerate(beats) if beat.deed in (Deed.WEIGHT, Deed.BITE))
    beats = beats[: next(ends, len(beats))]
    danger = _danger(child, piece, beats) if piece & OURS else None
    wins = child.winner == OURS and bool(piece & OURS)
    verdict = {
        Danger.KING: _("It would lose your king!"),
        Danger.PIECE: _("It could be lost there."),
        None: _("That wins the battle!") if wins else None,
    }[danger]
    sentences = [each for each in (*words.told(beats), verdict) if each]
    text = listed(sentences, " ") if sentences else _("A quiet move.")
    return Option(name_of(move.target), happenings(beats, named), text, wins, danger)


def _danger(child: Battle, piece: Cell, beats: list[Beat]) -> Danger | None:
    if is_lost(child, OURS):
        return Danger.KING
    if any(id_of(beat.piece) == id_of(piece) for beat in victims(beats, OURS)):
        return Danger.PIECE
    is_exposed = child.turn == THEIRS and piece & KIND != KING and id_of(piece) in threatened(child)
    return Danger.PIECE if is_exposed else None


def _label(
    battle: Battle, at: Square, piece: PieceView | None, option: Option | None, is_doomed: bool
) -> Text:
    cell = battle.cells[at]
    parts: list[Text | None] = [verbatim(name_of(at))]
    if piece:
        parts += [words.called(cell), words.holding(cell)]
        parts.append(words.state_of(cell, piece.is_stuck, piece.is_scared))
        parts.append(_("Threatened.") if piece.is_threatened else None)
    peels = {PEEL[OURS]: _("Your banana peel."), PEEL[THEIRS]: _("Their banana peel.")}
    parts.append((peels | {AIR: _("No cake here.")}).get(cell))
    parts.append(_("About to be eaten.") if is_doomed else None)
    parts.append(_("A weight is coming.") if at in battle.marks else None)
    return listed(filter(None, [*parts, option.text if option else None]))
