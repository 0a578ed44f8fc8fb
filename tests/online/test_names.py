"""The leaderboard's filter for names."""

import pytest

from bonkcade.core.session import RefusedError
from bonkcade.server.online.names import check_polite

ABUSIVE = "fuckyou123, bigdick69, xXb1tchXx, MrAss, sh17, a$$h0le99, n.a.z.i, ShItLoRd, shít, f*ck"
ABUSIVE += ", killyourself"

ORDINARY = """xX_Sam_Xx, Mia XX, XXX Max, Josh17, Ash17, Sam455, Ana1, Ana L., Room 455, 2015Hitman,
Scunthorpe, Penistone, Sussex, Essex Girl, Cockermouth, Clitheroe, Lightwater, Assam, Assisi,
Hancock, Hitchcock, Dickens, Dickson, Cummings, Cassie, Titus, Fagin, Wankel, Slutsky, Nigel,
Nazir, Analia, Dildora, Harshit, Kshitij, Yoshita, Matsushita, Fukuda, ChrisHitchens, Hans Hitt,
therapist, assassin, classic, Big Bass, grapefruit, cucumber, peacock, raccoon, snigger, spicy,
Pussycat, HardcoreGamer, Snatch King, Zoë, Łukasz, 李雷, Саша, 🦊"""


def is_refused(name):
    try:
        check_polite(name.strip())
    except RefusedError as error:
        return error.refusal.reason == "name_rude"
    return False


@pytest.mark.parametrize(
    ("names", "refused"), [(ABUSIVE, True), (ORDINARY, False)], ids=["abusive", "ordinary"]
)
def test_abuse_is_refused_however_it_is_joined_and_ordinary_names_pass(names, refused):
    assert [name for name in names.split(",") if is_refused(name) != refused] == []
