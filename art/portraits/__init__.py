"""The rivals' portraits. `python -m art.portraits` writes each board game's sprite sheet.

A portrait is 100 units square. Here x runs from -50 to 50, so that a face mirrors about zero,
and y from 0 at the top to 100. The light is at the upper left. Pages may cut a portrait to a
circle, and Safari must draw it through an external `<use>`, so there are only flat paths.
"""
