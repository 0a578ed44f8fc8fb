"""The page as a clip has it: with no Python, acting out whatever it is handed."""

from base64 import b64decode
from dataclasses import replace
from io import BytesIO

import numpy as np
from PIL import Image

from bonkcade.core.arcade.reels import cue
from bonkcade.gambit.run.rules.gags import GAGS
from bonkcade.gambit.run.table.cake_view import Hand
from bonkcade.gambit.run.table.messages import Served
from bonkcade.gambit.run.table.screen import battle_view
from bonkcade.gambit.run.table.show import played
from tests.browser.film import changed
from tests.run.cakes import SKITS, cake, run_on

FRAME = """async (cues) => {
    for (const [update, ms] of cues) {
        projector.show(update);
        await projector.advance(ms);
    }
    return document.querySelector(projector.picture).toDataURL();
}"""


def test_every_gag_has_a_picture_and_an_act_of_its_own(visit):
    page = (game := visit((240, 320))).page
    page.goto(f"{game.site}gambit/?film&clock=manual&mode=run")
    page.wait_for_function("() => Boolean(window.projector)")

    def frame(*steps):
        cues = [[cue(0, [it], battle_view(run, Hand(), {})).update, ms] for it, run, ms in steps]
        png = b64decode(page.evaluate(FRAME, cues).partition(",")[2])
        return np.asarray(Image.open(BytesIO(png)).convert("RGB"), dtype=float)

    for gag in (each.id for each in GAGS):
        picture, holder, actions, _after = SKITS[gag]
        before = run_on(cake(picture, **{holder: gag}))
        after, start = before.step(actions[:4]), (Served(), before, 900)
        assert changed(frame(start), frame((Served(), run_on(cake(picture)), 900))) > 0.001, gag
        show = replace(played(before, after), cheer=None, points=0)
        own = next(each for each in show.happenings if each.gag == gag)
        left = (replace(it, gag=None) for it in show.happenings if it.deed != "peel")
        plain, ms = replace(show, happenings=tuple(left)), own.at_ms + own.ms // 5
        assert changed(frame(start, (show, after, ms)), frame(start, (plain, after, ms))) > 0.001, (
            gag
        )
