"""Tells Chess960 from its FEN, since files often don't name it."""

import re

_RIGHTS = re.compile("[KQA-Hkqa-h]{1,4}")


def with_standard_rights(fen: str) -> str:
    """Shredder-FEN names each rook's file. With a king on e, `HAha` means the same as `KQkq`."""
    fields, homes = fen.split(), _home_ranks(fen)
    if not homes:
        return fen
    rights = "".join(
        right.translate(str.maketrans("HAha", "KQkq"))
        if homes[right.islower()][4] == "k"
        else right
        for right in fields[2]
    )
    return " ".join([*fields[:2], rights, *fields[3:]])


def is_chess960(fen: str) -> bool:
    """Its rights name other files, or it is an opening position with shuffled castling pieces."""
    if not (homes := _home_ranks(fen)):
        return False
    placement, _, rights, *_ = fen.split()
    if set(rights) - set("KQkq"):
        return True
    unplayed = homes[0] == homes[1] and placement.lower().count("p") == 16
    return unplayed and may_be_chess960(fen)


def may_be_chess960(fen: str) -> bool:
    """Each castling right has its king and rook, but some stand where only Chess960 has them."""
    if not (homes := _home_ranks(fen)):
        return False
    unusual = False
    for right in fen.split()[2]:
        left, king, beyond = homes[right.islower()].partition("k")
        wing = beyond if right in "Kk" else left[::-1]
        if not king or "r" not in wing:
            return False
        unusual |= len(left) != 4 or not wing.endswith("r")
    return unusual


def _home_ranks(fen: str) -> tuple[str, str] | None:
    """White's and Black's, with each side's own pieces in lower case. None if it has no rights."""
    fields = fen.split()
    if len(fields) < 3 or not _RIGHTS.fullmatch(fields[2]) or fields[0].count("/") != 7:
        return None
    ranks = re.sub("[1-8]", lambda gap: "." * int(gap[0]), fields[0]).split("/")
    return (ranks[7].swapcase(), ranks[0]) if len(ranks[0]) == len(ranks[7]) == 8 else None
