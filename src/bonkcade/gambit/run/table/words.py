"""How pieces are named, and how a move is told."""

from collections import Counter
from collections.abc import Container, Iterable, Sequence

from bonkcade.core.text import Text, _, listed, ngettext
from bonkcade.gambit.run.rules.armies import NAMES
from bonkcade.gambit.run.rules.battle import Beat, Deed
from bonkcade.gambit.run.rules.cells import KIND, KING, OURS, THEIRS, Cell, id_of, name_of, naps_of
from bonkcade.gambit.run.rules.dangers import victims
from bonkcade.gambit.run.rules.gags import BANANA, CUSHION, GLOVE, MAGNET, held_by

# By kind, from the pawn.
_TITLES = (
    lambda name: _("{name} the pawn", name=name),
    lambda name: _("{name} the knight", name=name),
    lambda name: _("{name} the bishop", name=name),
    lambda name: _("{name} the rook", name=name),
    lambda name: _("{name} the queen", name=name),
    lambda name: _("King {name}", name=name),
)
_OURS = (
    _("your pawn"),
    _("your knight"),
    _("your bishop"),
    _("your rook"),
    _("your queen"),
    _("your king"),
)
_THEIRS = (
    _("their pawn"),
    _("their knight"),
    _("their bishop"),
    _("their rook"),
    _("their queen"),
    _("their king"),
)
MOVES = (
    _("Steps forward, and bonks on the slant."),
    _("Jumps in an L."),
    _("Slides on the slant."),
    _("Slides in straight lines."),
    _("Slides any way it likes."),
    _("Takes one step, any way."),
)
RULES = (
    _("Bonk the other king to win a battle. Win six to win the run."),
    _("Pieces move as in chess. A pawn that crosses the cake is a queen for that battle."),
    _("Whoever is bonked or falls off stays lost. Lose your king, and the run is over."),
    _("The cake gets eaten from the corners in. Get off the marked squares."),
    _("A rival's king that is left all alone can be bonked from anywhere."),
    _("Tap any piece, theirs too, to see its moves. Hold a move to see all that it would do."),
)


def title(name: Text, kind: int) -> Text:
    return _TITLES[kind - 1](name)


def called(piece: Cell, has_names: bool = False) -> Text:
    """In the middle of a sentence. With `has_names`, the other side's pieces have their own too."""
    if id_of(piece) < len(NAMES) * (2 if has_names else bool(piece & OURS)):
        return title(NAMES[id_of(piece) % len(NAMES)], piece & KIND)
    return (_OURS if piece & OURS else _THEIRS)[(piece & KIND) - 1]


def state_of(piece: Cell, is_stuck: bool, is_scared: bool) -> Text | None:
    if naps := naps_of(piece):
        return ngettext("Misses the next turn.", "Misses the next {n} turns.", naps)
    if is_scared:
        return _("All alone, and too scared to move.")
    return _("Stuck in gum.") if is_stuck else None


def holding(piece: Cell) -> Text | None:
    names = [gag.name for gag in held_by(piece)]
    return _("Holds: {gags}.", gags=listed(names, ", ")) if names else None


def counted(pieces: Iterable[Cell]) -> Text:
    counts = Counter(map(called, pieces)).items()
    return listed((_("{piece} ×{n}", piece=it, n=n) if n > 1 else it for it, n in counts), ", ")


def told(beats: Sequence[Beat]) -> list[Text]:
    """What a move does besides moving, a sentence for each kind of thing."""

    def whom(deed: Deed, gags: Container[int] | None = None) -> Text:
        wanted = (it for it in beats if it.deed is deed and (gags is None or it.gag in gags))
        return counted(beat.piece for beat in wanted)

    bonked = whom(Deed.BONKED, {beat.gag for beat in beats} - {CUSHION})
    eaten = listed((name_of(beat.target) for beat in beats if beat.deed is Deed.BITE), ", ")
    weights = listed((name_of(beat.target) for beat in beats if beat.deed is Deed.WEIGHT), ", ")
    sentences = (
        weights and _("Weights land on {squares}.", squares=weights),
        bonked and _("Bonks {pieces}.", pieces=bonked),
        (who := whom(Deed.GREW)) and _("Grows into {pieces}.", pieces=who),
        (who := whom(Deed.SAVED)) and _("A parasol saves {pieces}.", pieces=who),
        whom(Deed.CHARMED) and _("The victim changes sides."),
        (who := whom(Deed.BONKED, [CUSHION])) and _("A cushion blows {pieces} away.", pieces=who),
        (who := whom(Deed.SHOVED, [GLOVE])) and _("Shoves {pieces}.", pieces=who),
        (who := whom(Deed.SHOVED, [MAGNET])) and _("Drags in {pieces}.", pieces=who),
        (who := whom(Deed.STUNNED)) and _("Stuns {pieces}.", pieces=who),
        (who := whom(Deed.FROZEN)) and _("Freezes {pieces}.", pieces=who),
        (who := whom(Deed.FELL, [BANANA])) and _("A peel trips {pieces}.", pieces=who),
        any(beat.deed is Deed.PEEL for beat in beats) and _("Drops peels."),
        eaten and _("Eaten: {squares}.", squares=eaten),
        (who := whom(Deed.FELL, [0])) and _("Off the cake: {pieces}.", pieces=who),
        (who := whom(Deed.HATCHED)) and _("Hatches {pieces}.", pieces=who),
        whom(Deed.AGAIN) and _("Earns another move."),
    )
    return [sentence for sentence in sentences if isinstance(sentence, Text) and sentence]


def narrated(beats: Sequence[Beat], mover: Cell | None) -> Text:
    """`mover` is None for a side that could only wait."""
    if not mover:
        return listed([_("Nobody can move, so the turn passes."), *told(beats)], " ")
    squares = {"origin": name_of(beats[0].origin), "target": name_of(beats[0].target)}
    return listed(
        [_("From {origin} to {target}: {piece}.", piece=called(mover), **squares), *told(beats)],
        " ",
    )


def cheer(beats: Sequence[Beat], winner: int) -> Text | None:
    count = len(victims(beats, THEIRS))
    if winner:
        return _("KING BONKED!") if winner == OURS else _("OH, CRUMBS!")
    if count > 1:
        return (_("DOUBLE BONK!"), _("TRIPLE BONK!"), _("MEGA BONK!"))[min(count, 4) - 2]
    return _("AGAIN!") if any(beat.deed is Deed.AGAIN for beat in beats) else None


def downfall(beats: Sequence[Beat], side: int) -> Text | None:
    """How that side's king went, if it did."""
    for beat in victims(beats, side):
        if beat.piece & KIND != KING:
            continue
        king = called(beat.piece)
        if beat.deed is Deed.FELL:
            if beat.gag == BANANA:
                return _("A banana peel was the end of {king}.", king=king)
            if beat.origin == beat.target:
                return _("The cake was eaten from under {king}.", king=king)
            return _("One shove sent {king} off the cake.", king=king)
        if beat.origin == beat.target:
            return _("A weight landed on {king}.", king=king)
        if beat.gag == CUSHION:
            return _("A whoopee cushion blew {king} away.", king=king)
        return _("It was {piece} who bonked {king}.", piece=called(beats[0].piece), king=king)
    return None
