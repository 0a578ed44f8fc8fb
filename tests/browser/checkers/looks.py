"""Reads what the board's canvas really shows."""

_READ_PIXEL = """([x, y]) => {
    const board = document.querySelector("#board"), box = board.getBoundingClientRect();
    const scale = board.width / box.width;
    const brush = new OffscreenCanvas(1, 1).getContext("2d");
    brush.drawImage(board, -Math.round((x - box.left) * scale), -Math.round((y - box.top) * scale));
    return [...brush.getImageData(0, 0, 1, 1).data].slice(0, 3);
}"""


def colour(game, square, right=0.0, down=0.0):
    """The colour at a square's centre, or that many squares off it."""
    (x, y), size = game.point(square), abs(game.point(1)[0] - game.point(2)[0]) / 2
    return game.page.evaluate(_READ_PIXEL, [x + right * size, y + down * size])


def strongest(rgb):
    return ("red", "green", "blue")[rgb.index(max(rgb))]


def side_shown(game, square, right=0.0, down=0.4):
    """By default it looks at a piece's front wall, which no crown covers."""
    red, green, blue = colour(game, square, right, down)
    if red > 2.6 * green:
        return "red"
    return "black" if blue > red else None


def board_shown(game):
    return {square: side for square in range(1, 33) if (side := side_shown(game, square))}


def board_in_state(state):
    return {piece["square"]: piece["side"] for piece in state["board"]["pieces"]}


def picture(game):
    return game.page.evaluate("document.querySelector('#board').toDataURL()")
