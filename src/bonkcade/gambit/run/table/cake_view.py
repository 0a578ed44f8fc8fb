"""The battle on screen: the cake, what each move would do, what is threatened, and the note."""

from dataclasses import dataclass

from bonkcade.core.screen import Button
from bonkcade.core.text import Text, _, listed, ngettext, verbatim
from bonkcade.gambit.run.bonk_run import BonkRun, Phase, spelled
from bonkcade.gambit.run.rules.battle import WAIT, Battle, Deed, Move
from bonkcade.gambit.run.rules.cells import (
    AIR,
    KIND,
    OURS,
    PEEL,
    SIDES,
    THEIRS,
    Square,
    id_of,
    name_of,
    square_at,
)
from bonkcade.gambit.run.rules.dangers import has_thrown_it_away, threatened
from bonkcade.gambit.run.rules.gags import GAGS, held_by
from bonkcade.gambit.run.rules.moves import legal_moves, stuck_squares
from bonkcade.gambit.run.table import previews, words
from bonkcade.gambit.run.table.messages import (
    Act,
    CakeView,
    GagView,
    Note,
    Option,
    Peel,
    Pick,
    PieceView,
)
from bonkcade.gambit.run.table.show import figure, has_names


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
    options = previews.options(battle, hand.selected, named, in_danger) if hand.selected else {}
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
        price = _("It would lose your king!") if has_thrown_it_away(battle, OURS) else None
        return Note(_("None of yours can move."), price, buttons=(wait,), is_urgent=bool(price))
    if len(battle.pieces(THEIRS)) == 1:
        return Note(_("Their king is all alone!"), _("Anyone can bonk him, from anywhere."))
    if any(it.is_threatened and it.figure.kind == "king" for it in cake.pieces):
        return Note(_("Your king is in danger!"), gags=gags_here, is_urgent=True)
    if any(beat.deed is Deed.AGAIN and beat.piece & OURS for beat in run.state.beats):
        return Note(_("Hot cocoa! Move again."), gags=gags_here)
    if not run.actions:
        return Note(
            _("Bonk their king to win."), _("Tap a piece to see what it can do."), gags_here
        )
    return Note(_("Your move."), gags=gags_here)


def warnings(battle: Battle) -> list[Text]:
    """What the signs say as our turn begins, for someone who can't see them."""
    ids = threatened(battle._replace(turn=THEIRS))
    pieces = listed((words.called(it) for _at, it in battle.pieces(OURS) if id_of(it) in ids), ", ")
    eaten, marks = (
        listed(map(name_of, it), ", ") for it in (battle.cake.bites[battle.round], battle.marks)
    )
    said = (
        pieces and _("In danger: {pieces}.", pieces=pieces),
        eaten and _("About to be eaten: {squares}.", squares=eaten),
        marks and _("Weights are coming to {squares}.", squares=marks),
    )
    return [each for each in said if each]


def _question(run: BonkRun, move: Move) -> Note:
    battle = run.state.battle
    is_hopeless = has_thrown_it_away(battle, OURS)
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
        for side in (THEIRS, OURS)
        for gag in GAGS
        if any(cell & gag.bit for _at, cell in battle.pieces(side))
    )


def _plight(battle: Battle, at: Square) -> tuple[bool, bool]:
    """Whether it is stuck, and whether it is scared."""
    side = battle.cells[at] & SIDES
    return at in stuck_squares(battle, side), side == THEIRS and len(battle.pieces(THEIRS)) == 1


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
