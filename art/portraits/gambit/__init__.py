"""Goofy Gambit's desserts, weakest first."""

from art.portraits.gambit import (
    crumb,
    duchess,
    flambe,
    gobbles,
    granny,
    lou,
    master,
    neigh,
    swapsy,
    wobbles,
)

CAST = [
    crumb.CRUMB,
    gobbles.GOBBLES,
    duchess.DUCHESS,
    wobbles.WOBBLES,
    swapsy.SWAPSY,
    neigh.NEIGH,
    lou.LOU,
    flambe.FLAMBE,
    granny.GRANNY,
    master.GATEAU,
]
