"""What moves, numbers and results look like. These are pieces of verbose regular expressions."""

# ruff: noqa: RUF001 - Russian notation mixes in Cyrillic letters that look like Latin ones.

from itertools import pairwise

LETTER = r"[^\W\d_]"
FIGURINE = "[♔-♟]"
FILE = "[a-hA-HасеАСЕ]"
CROSS = "[xXхХ]"

_O = "[oO0оО]"
CASTLING = rf"(?: {_O}(?:--?{_O}){{1,2}} | {_O}(?:[ ]-[ ]{_O}){{1,2}} | [oO]{{2,3}} )"
# Letters that may be glued to a chess move: en passant, a novelty, check and mate.
CHESS_SUFFIX = r"(?: [eE]\.?[ ]?[pP] | T?N | ch | mate )(?!\w)"
CHESS_MOVE = rf"""
    (?: {CASTLING}
      | (?!\d)
        (?: [KkКк][pPрР] | {LETTER} | {FIGURINE}[ ]? )?            # The piece,
        {FILE}?[1-8]? (?: --? | : | [ ]?{CROSS}[ ]? )?              # where from,
        {FILE}[1-8]                                                # where to,
        (?: (?<=[18]) (?:[ ]?=|/)? \(? (?:{LETTER}|{FIGURINE}) \)? )?  # and what it becomes.
    ) (?: (?!\w) | (?={CHESS_SUFFIX}) )
"""

_NEIGHBOURS = " | ".join(f"{a}[x:]?{b} | {b}[x:]?{a}" for a, b in pairwise("abcdefgh"))
# A pawn's capture with no rank, such as `ed`.
FILES_ONLY = rf"""
    (?: (?<![^\W\d])
        (?: (?:{_NEIGHBOURS}) (?: ={LETTER} | [A-Z] | =?{FIGURINE} )?
          | (?:{_NEIGHBOURS.upper()}) (?:={LETTER})?
        )
        (?! [\w'\u2019@] | [-:]\w )
    )
"""

_SQUARE = rf"(?: 0?[1-9]\d?+ | {FILE}[1-8] )"
_LINK = rf"(?: --? | : | {CROSS} )"
# Spaces around only a later dash part two moves, as in `11-15 - 22-18`.
DRAUGHTS_MOVE = rf"""
    (?: {_SQUARE} (?:[ ]-[ ]{_SQUARE}){{2,12}}
      | (?! \d++ (?:[ ]-|:) [ ] (?:{FILE}|\d++{_LINK}) )  # That is a move's number.
        {_SQUARE} [ ]?{_LINK}\s? {_SQUARE} (?: (?:{_LINK}|[ ]?{CROSS}\s?) {_SQUARE} ){{0,12}}+
      | (?:{FILE}[1-8]){{2,13}}+
    ) (?! {_LINK}?\d | \.\d )
"""

DESCRIPTIVE = r"(?: [KQ]?(?:Kt|[PNBRQK]) (?: -[KQ]?(?:Kt|[NBRQK])[1-8] | x[KQ]?[PNBRQ] ) (?!\w) )"
# Close enough to a move that it must be meant as one.
NEAR_MOVE = rf"""
    (?: {DESCRIPTIVE}
      | (?![A-E]\d\d\b) {LETTER}{{1,3}}+[-@]?{LETTER}?\d             # Not an opening's code.
      | (?!\d\d?-\d\d?-\d{{4}}\b) \d{{1,3}}+(?:-|{CROSS})\w           # Not a date.
    )
"""
# Enough to find moves in a text, before it is known which game they belong to.
ANY_MOVE = rf"""
    (?: (?:{LETTER}{{0,4}}?|{FIGURINE}[ ]?{FILE}?{CROSS}?) [1-8]?{_LINK}? {FILE}[1-8]
        (?: (?:[ ]?{_LINK}[ ]?)?{FILE}[1-8] ){{0,12}}+ (?:=?{LETTER})?
      | \d\d?+ [ ]?{_LINK}[ ]? \d\d?+ (?:{_LINK}\d\d?+){{0,12}}+ (?![./]\d|-\d)
      | {CASTLING}
      | (?=[a-h]) {FILES_ONLY} (?! [ ] (?!{FILES_ONLY}) {LETTER}{{2,}}+ (?![\d:-]) )
    ) (?: (?!\w) | (?={CHESS_SUFFIX}) )
"""

NUMBER = r"(?: \d{1,4}+ [ ]?[.)] [. ]{0,6}+ )"
RESULT = r"""
    (?: 1(?:--?|:)0 | 0(?:--?|:)1 | 2-0 | 0-2 | 1-1
      | (?<!\d\.) (?: 1[ ]?-[ ]?0 | 0[ ]?-[ ]?1 )
      | (?:1/2|½|0[.,]5) [ ]?(?:--?|:)[ ]? (?:1/2|½|0[.,]5) (?<![ ]-0[.,]5)
      | 1/2 | ½
    ) (?! [\w/-] | [.:]\d )
"""

COLOUR = r"(?: [Ww]hite | [Bb]lack | [Rr]ed | WHITE | BLACK | RED )"
RESIGNATION = r"(?i: resign | aufgeg | aufgabe | abandon | abbandon | rinde | opgeg | сда )"
ENDING = rf"""
    (?: {RESIGNATION}
      | (?i: (?:check|stale)?mat(?:e|ed|t)?\b | dr[ae]wn?\b | w[io]ns?\b | los[te]s?\b | forfeit
           | time | flag | agreed | adjourn | etc\b | end\b | gg\b | thank
           | remis | nulle | tablas | patta | мат | ничья ) )
"""

BRACES = {"open": "{", "close": "}"}  # For messages, in which braces mark the values.
