"""The grammar that PGN and PDN share: tags, comments, variations, and the text between them."""

import re

MAX_NESTING = 100

_LONGEST_NESTED_COMMENT = 20_000

_SPACE = r"(?:\s++|%[^\n]{0,200}+\n){0,9}+"  # PDN allows a comment wherever it allows a space.
# A branch consumes what it looks at, or looks only a short way, which keeps reading linear.
TOKEN = re.compile(
    rf"""
      (?P<tag>
        \[ \s*+ (?P<name>[\w-]++) {_SPACE} "
        (?: (?P<value> (?:[^"\\]++|\\.)*+ ) " {_SPACE} \]
          | (?P<unescaped> (?:[^"\\\n]++|\\.?|"(?![ \t]*+\]))*+ ) (?:"[ \t]*+\])?
        )
        (?P<space> \s*+ )
      )
    | (?P<loose_tag>
        \[ (?P<loose_name>[A-Za-z]\w++) [ ]++ ['“”„«\u2018]?+
        (?P<loose_value>[^\]\[\n]{{0,200}}+) \]
      )
    | (?P<bracketed> \[ [^\]\[\n]{{0,200}}+ \] )
    | (?P<comment> \{{ (?:[^}}\n]++|\n(?!\[Event\s|\n\[\w+\s"))*+ \}}? )
    | (?P<setup>
        /[ ]?(?i:FEN) \s*+ (?: "(?P<quoted>[^"]{{0,500}}+)" | (?P<bare>[^/"]{{0,500}}+) ) \s*+ /
      )
    | (?P<remark> %[^\n]*+ )
    | (?P<semicolon> ; )
    | (?P<open> \( )
    | (?P<close> \) )
    | (?P<text>
        (?: [^\[{{;()%/]++
          | /(?![ ]?(?i:FEN))
          | (?:\[\s{{0,8}}+(?=\[))++                 # None of these can begin a tag.
          | (?<=&nbsp) ;
          | (?<=[18=]) \([^\W\d]\)                   # A promotion.
          | (?:(?<=:)|(?<=:-)) \( (?=\s|\Z)          # A sad face.
          | (?:(?<=\s\d)|(?<=[\s.]\d\d)|(?<=\d\.\d)|(?<=100)) %  # A percentage.
        )++
        | .
      )
    """,
    re.VERBOSE | re.DOTALL,
)
NEXT_GAME = re.compile(r'^\[\w++\s*+"|\n[ \t]*+\n(?=1 ?\.(?!\.))|\Z', re.MULTILINE)

_BRACE = re.compile(r'[{}]|\n\[\w++\s"')


def nested_comment_end(text: str, start: int) -> tuple[int, bool]:
    """Where the braces from `start` balance, or else where the search for that gave up.

    The standard ends a comment at its first `}`, so a comment may hold a lone `{`.
    """
    depth, limit = 0, start + _LONGEST_NESTED_COMMENT
    for brace in _BRACE.finditer(text, start, limit):
        if len(brace[0]) > 1:
            return brace.start(), False
        depth += 1 if brace[0] == "{" else -1
        if not depth:
            return brace.end(), True
    return limit, False
