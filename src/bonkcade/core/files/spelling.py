"""Undoes what word processors, web pages and chat do to text."""

import re

_DASHES = (
    "\u02d7\u058a\u05be\u1400\u1806\u2010\u2011\u2012\u2013\u2014\u2015\u2043\u2053\u207b\u208b"
    "\u2212\u23af\u2500\u2501\u2796\u2e17\u2e1a\u2e3a\u2e3b\u2e40\u2e5d\u301c\u3030\u30a0\u30fc"
    "\ufe31\ufe32\ufe58\ufe63\uff70\U00010ead"
)
_SPACES = "`\xa0\u1680\u202f\u205f\u2800\u3000\u3164" + "".join(map(chr, range(0x2000, 0x200B)))
_FULL_WIDTH = {chr(code + 0xFEE0): chr(code) for code in range(ord("!"), ord("~") + 1)}
_PLAIN = (
    _FULL_WIDTH
    | dict.fromkeys(_DASHES, "-")
    | dict.fromkeys(_SPACES, " ")
    | dict.fromkeys("\v\f\x85\u2028\u2029", "\n")
    | dict.fromkeys("×\u2715\u2716\u2a2f", "x")
    | dict.fromkeys("²³µƒ\u0394", "±")  # Judgements in chess fonts, which would pass for letters.
    | {"˝": "½"}  # The same byte, in a file whose names leave its code page open.
)
_FANCY = re.compile(f"[{re.escape(''.join(_PLAIN))}]")
_INVISIBLE = re.compile(
    r"""
    [\xad\u034f\u061c\u180e\u200b-\u200f\u202a-\u202e\u2060-\u206f\ufe00-\ufe0f\ufeff]
    # These three stay within a name that needs them, such as one with an emoji.
    (?<![^\x00-\u05ff\u2000-\u2653\u2660-\u2bff][\u200c\u200d\ufe0f])
    """,
    re.VERBOSE,
)
_COLOUR_CODE = re.compile(r"\x1b\[[\d;]{0,20}+m")
_CONTROLS = re.compile(
    r"\x1b\[[\d;?]{0,20}+[A-Za-z]|[\0-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\ud800-\udfff]"
)
_QUOTED = re.compile(r"\n(?:[ \t\xa0]{0,8}+(?:>|&gt;)){1,20}+[ ]?")
_FENCE = re.compile(r"(?:```|~~~)[`~]*+(?:[a-zA-Z]++(?=[ ]*+\n))?")

LINK = r"""
    (?: \b[a-z]{3,8}://
      | \bwww\.
      | (?<![\w.-])(?:[a-z0-9-]{1,30}+\.){1,3}(?:com|org|net)(?=/|\s|$)
    ) [^\s"<>]*+
"""
_SIGNS_OF_MARKS = (*"*_~\\<&…\u200c\u200d\ufe0f", "://", "www.", ".com", ".org", ".net")
_MARKS = re.compile(
    rf"""
      (?P<unseen> \*\*++ | __++ | \\(?=[.*_\#+-]) | [\u200c\u200d\ufe0f] )
    | ~~[^~\n]{{1,80}}+~~                  # Struck out.
    | (?<=\S)\* | \*(?=\S) | _             # A star on its own is a result,
    | ^[ \t]*+\*(?=[ \t]++\S)              # unless it is a bullet.
    | </?[a-z]{{1,8}}+[ ]?/?> | &nbsp;
    | {LINK}
    """,
    re.VERBOSE | re.MULTILINE,
)


def visible(text: str) -> str:
    """Without the characters that take no room, or a terminal's colour codes."""
    text = _COLOUR_CODE.sub("", text) if "\x1b" in text else text
    return text if text.isascii() else _INVISIBLE.sub("", text)


def printable(text: str) -> str:
    """Without what a terminal would obey, or what can't be encoded."""
    return re.sub(r"[\v\f\r\x85]", " ", _CONTROLS.sub("", text))


def unquoted(text: str) -> str:
    """Without the `>` of a quotation, or the fences around code."""
    if ">" in text or "&gt;" in text:
        text = _QUOTED.sub("\n", f"\n{text}")
    return _FENCE.sub("", text) if "```" in text or "~~~" in text else text


def plain(text: str) -> str:
    """With one kind of dash, space and cross. Each character keeps its place."""
    return _FANCY.sub(lambda found: _PLAIN[found[0]], text)


def unmarked(movetext: str) -> str:
    """Without the marks of bold and italic type, the joiners of emoji, or links."""
    # A quick look first, as most games of a large file have none.
    if not any(map(movetext.rstrip().removesuffix(" *").__contains__, _SIGNS_OF_MARKS)):
        return movetext
    return _MARKS.sub(lambda mark: "" if mark["unseen"] else " ", movetext).replace("…", "...")
