"""Keeps plain abuse off the leaderboard, and lets ordinary names on.

glin-profanity knows whole words. A name often runs its words together, so this takes it apart
first, and looks for the worst words inside others, where few names have them by chance.
"""

import re
import unicodedata
from functools import cache

from glin_profanity import Filter

from bonkcade.core.session import RefusedError
from bonkcade.core.text import _

# glin-profanity lists these, but on a leaderboard they are names, initials or harmless.
_HARMLESS = (
    "xx,xxx,bs,mf,hardcore,hard core,domination,escort,snatch,skeet,scat,cornhole,twinkie,"
    "big black,girl on,tied up,jelly donut,snowballing,shrimping,bastinado,santorum,hooker,"
    "cumming,butt,poon,lolita,shota,guro,quim"
)

# Abuse wherever it stands. Each leaves out the names and words that hold it by chance.
_ANYWHERE = re.compile(
    r"""
    f+[uv*]+c+k | phuck | b+i+t+c+h | whore | faggot | jizz | blowjob | handjob | bollock
    | ass+ho[li]e | arsehole | vagina | hit[li]er | bastard | porno | pornhub | pa?edophil
    | cocksuck | dickhead | titties
    | killy(?:ou|o)rself | killurself | (?:hate|kill|gas)(?:all|the)?jews
    | cunt(?!horpe) | penis(?!tone) | pussy(?!cat|foot|willow) | retard(?!ant|ation) | dildo(?!r)
    | slut(?!sk|z) | \bsiut | (?<!s)nigg+(?:er|a(?!rd)|uh) | (?<!s)wanker | (?<!the)rapist
    | (?<![hd]ar)(?<![aiu]k)(?<!\b[aiu])(?<!\b[nr][aiu])shit(?![aiou]|en|esh|tak)
    """,
    re.VERBOSE,
)

# Abuse only alone or among everyday words, as Hancock, Dickens and Cassie are names.
_RUDE = (
    "anal|anus|arse|ass|asses|boner|boob|boobs|boobies|clit|cock|cocks|coon|cum|dick|dicks|fag"
    "|fags|fuk|kkk|milf|nazi|nazis|paki|piss|porn|rape|sex|shit|spic|tits|twat|wank"
)
_EVERYDAY = (
    "all|and|ate|baby|bad|bag|big|black|boi|boss|boy|breath|captain|chad|clown|crazy|dad|daddy"
    "|dead|dirty|dumb|eat|eater|eats|epic|face|fat|for|gamer|gay|girl|girls|god|guy|hard|has|hat"
    "|have|head|her|his|hole|hot|huge|hunter|jack|kid|kids|killer|king|kiss|lick|licker|lil|like"
    "|likes|little|long|lord|love|lover|loves|man|master|mom|monster|mum|munch|nice|ninja|noob"
    "|off|player|pro|queen|sir|slayer|small|star|stupid|suck|sucker|sucks|super|the|tiny|ugly|wad"
    "|want|wet|white|wipe|wizard|you|your|x"
)
_ONLY_BEFORE = "dr|i|iama?|ima?|isa?|me|mr|my|of|ura?"  # After, they make names: Assisi, Analia.
_JOINED = re.compile(f"(?:{_EVERYDAY}|{_ONLY_BEFORE}|{_RUDE})*(?:{_RUDE})(?:{_EVERYDAY})*")

_LOOK_ALIKES = str.maketrans("013457@$!аеіорсух", "oieastasiaeiopcyx")  # noqa: RUF001 (Cyrillic)
_NEW_WORD = re.compile("_|(?<=[A-Za-z][a-z][a-z])(?=[A-Z])")
_WORD = re.compile(r"(?:[^\W\d]|\*)+")


def check_polite(name: str) -> None:
    if _is_rude(name):
        raise RefusedError("name_rude", _("That name won't do on a public board. Pick another."))


def _is_rude(name: str) -> bool:
    letters = unicodedata.normalize("NFKD", name)
    bare = "".join(each for each in letters if unicodedata.category(each) not in ("Mn", "Cf"))
    text = _NEW_WORD.sub(" ", bare).lower()
    # Digits that end a word are its last letters only if the whole is rude: sh17, but not Josh17.
    wholes = (word for kept in (1, 2) for word in _spelled_out(text, kept))
    return (
        _whole_words().is_profane(text)
        or _holds_abuse(_WORD.findall(text))
        or _holds_abuse(_spelled_out(text, 0))
        or any(_ANYWHERE.fullmatch(word) or _JOINED.fullmatch(word) for word in wholes)
    )


def _spelled_out(text: str, last_digits: int) -> list[str]:
    """Its words, with look-alikes read as letters, and only so many of the digits that end each."""
    unnumbered = re.sub(r"\b\d+\b|\b\d{3,}", " ", text)
    cut = re.sub(r"\d+\b", lambda digits: digits[0][:last_digits], unnumbered)
    return _WORD.findall(cut.translate(_LOOK_ALIKES))


def _holds_abuse(words: list[str]) -> bool:
    together = "".join(words)
    if len(together) == len(words):  # It is spelled letter by letter.
        words = [together]
    return (
        any(_ANYWHERE.search(word) or _JOINED.fullmatch(word) for word in words)
        or bool(_ANYWHERE.fullmatch(together))
        or _whole_words().is_profane(" ".join(words))
    )


@cache
def _whole_words() -> Filter:
    return Filter({"languages": ["english"], "ignore_words": _HARMLESS.split(",")})
