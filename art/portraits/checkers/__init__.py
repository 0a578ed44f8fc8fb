"""Crown Checkers' animals, weakest first."""

from art.portraits.checkers import baa, barty, bruno, dash, edna, gus, master, myrtle, pip, vix

CAST = [
    pip.PIP,
    gus.GUS,
    dash.DASH,
    myrtle.MYRTLE,
    barty.BARTY,
    edna.EDNA,
    vix.VIX,
    bruno.BRUNO,
    baa.BAA,
    master.OWL,
]
