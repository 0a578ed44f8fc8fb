"""Models that fail to load, and other people's models."""

import json
import struct

import pytest

from tests.browser.rigs import picture

NAMES = ["barbell", "dumbbell", "gigachad", "kettlebell", "shake"]


def magenta_card(left, bottom, right, top):
    """A GLB of one rectangle, with no rig and no clips."""
    corners = [(left, bottom), (right, bottom), (right, top), (left, top)]
    data = b"".join(struct.pack("<3f", *corners[at], 40) for at in (0, 1, 2, 0, 2, 3))
    points = {"min": [left, bottom, 40], "max": [right, top, 40], "count": 6, "type": "VEC3"}
    paint = {"pbrMetallicRoughness": {"baseColorFactor": [1, 0, 1, 1]}}
    text = json.dumps(
        {
            "asset": {"version": "2.0"},
            "extensionsUsed": ["KHR_materials_unlit"],
            "scenes": [{"nodes": [0]}],
            "nodes": [{"mesh": 0}],
            "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "material": 0}]}],
            "materials": [paint | {"extensions": {"KHR_materials_unlit": {}}}],
            "accessors": [points | {"bufferView": 0, "componentType": 5126}],
            "bufferViews": [{"buffer": 0, "byteLength": len(data)}],
            "buffers": [{"byteLength": len(data)}],
        }
    ).encode()
    chunks = b"".join(
        struct.pack("<I4s", len(body), kind) + body
        for kind, body in ((b"JSON", text + b" " * (-len(text) % 4)), (b"BIN\0", data))
    )
    return struct.pack("<4sII", b"glTF", 2, 12 + len(chunks)) + chunks


def test_it_plays_with_every_model_blocked(game, errors):
    game.page.route("**/*.glb", lambda route: route.abort())
    assert sorted(game.open().key("Enter")["fallbacks"]) == NAMES
    assert game.get_under()["combo"] == 1
    assert errors == ["Failed to load resource: net::ERR_FAILED"] * len(NAMES)
    errors.clear()


def test_a_strangers_model_is_scaled_and_set_on_the_floor_and_a_broken_one_is_replaced(game):
    game.page.route(
        "**/gigachad*.glb", lambda route: route.fulfill(body=magenta_card(500, -90, 600, 210))
    )
    game.page.route("**/barbell*.glb", lambda route: route.fulfill(body="<h1>Not found</h1>"))
    game.open(quality="low").key("Enter")
    state = game.advance(2000)
    (x, floor), weight_x = state["weights"][0]["screen"], state["weights"][0]["x"]
    unit = (x - 640) / weight_x
    red, green, blue = (band.point(lambda v: 255 * (v > 200)) for band in picture(game).split())
    red.paste(0, mask=green)
    red.paste(0, mask=blue.point(lambda v: 255 - v))
    expected = (640 - unit / 2, floor - 3 * unit, 640 + unit / 2, floor)
    assert (red.getbbox(), state["fallbacks"]) == (pytest.approx(expected, abs=4), ["barbell"])
