/** What lies under the flat pieces: the plate, the squares, their names, and the marks on them. */

import type { BoardView } from "../../generated/gambit.ts";
import { type Brush, disc, ring, star } from "../../shell/canvas.ts";
import { COLOURS, SPRINKLES } from "../palette.ts";
import { fileOf, isLight, nameOf, rankOf, SQUARES, squareInCell } from "../squares.ts";
import type { Disco } from "../world/disco.ts";
import { fill, line, placed } from "./drawing.ts";
import { type Layout, REACH, TRAY } from "./layout.ts";

const PLATE = { radius: 6.1, scallops: 44, sprinkles: 22, colour: "#5a2c4e" };
const LAST_MOVE = { light: "#bfe6e0", dark: "#5f7fb8" };
const SELECTED = { light: COLOURS.selected, dark: "#45b98a" };
const ORIGIN = { x: 0, y: 0 };
const SQUARE = "M-50-50h100v100h-100z";
const INSET = "M-45-45h90v90h-90z";
/** A shape of its own, as a ring would be hidden by the piece. */
const CORNERS = "M-48-48h30l-30 30zM48-48h-30l30 30zM-48 48h30l-30-30zM48 48h-30l30-30z";

/** The squares that the keyboard is on, and that a dragged piece would land on. */
export interface Pointed {
  cursor: number | null;
  landing: number | null;
}

export function drawTable(brush: Brush, layout: Layout, disco: Disco): void {
  brush.save();
  brush.rotate(layout.angle);
  drawPlate(brush);
  brush.beginPath();
  brush.roundRect(-REACH, -REACH, 2 * REACH, 2 * REACH, 0.12);
  brush.fillStyle = COLOURS.stand;
  brush.fill();
  brush.fillStyle = COLOURS.darkSquare;
  brush.fillRect(-4, -4, 8, 8);
  const paint = (square: number, colour: string) => {
    brush.fillStyle = colour;
    brush.fillRect(fileOf(square) - 4, 3 - rankOf(square), 1, 1);
  };
  for (const square of SQUARES.filter(isLight)) paint(square, COLOURS.lightSquare);
  brush.globalAlpha = 0.5 * disco.level; // Light squares stay light, and dark ones dark.
  for (const square of disco.level ? SQUARES : []) paint(square, discoColour(square, disco));
  brush.restore();
}

/** Light squares stay light, so that a game can go on. */
function discoColour(square: number, { seconds, calm }: Disco): string {
  const hue = (24 * (fileOf(square) + rankOf(square)) + (calm ? 20 : 130) * seconds) % 360;
  // A dark yellow is mud, so the dark squares keep between blue and pink.
  const darkHue = 275 + 60 * Math.sin((Math.PI * hue) / 180);
  return isLight(square) ? `hsl(${hue} 100% 78%)` : `hsl(${darkHue} 75% 48%)`;
}

function drawPlate(brush: Brush): void {
  const round = (share: number, radius: number) => ({
    x: radius * Math.cos(2 * Math.PI * share),
    y: radius * Math.sin(2 * Math.PI * share),
  });
  disc(brush, 0, 0, PLATE.radius, PLATE.colour);
  for (let index = 0; index < PLATE.scallops; index++) {
    const { x, y } = round(index / PLATE.scallops, PLATE.radius - 0.1);
    disc(brush, x, y, 0.46, PLATE.colour);
  }
  for (let index = 0; index < PLATE.sprinkles; index++) {
    const at = { ...round(index / PLATE.sprinkles, PLATE.radius - 0.1), roll: 2.4 * index };
    const colour = `${SPRINKLES[index % SPRINKLES.length]}55`;
    placed(brush, at, () => line(brush, "M-11 0h22", 12, colour));
  }
}

export function drawTrays(brush: Brush, layout: Layout, { pieces }: BoardView): void {
  for (const side of layout.trays ? (["white", "black"] as const) : []) {
    const lost = pieces.filter((piece) => piece.side === side && piece.square === null).length;
    if (lost === 0) continue;
    const [first, last] = [layout.seatOf(side, 0), layout.seatOf(side, lost - 1)];
    brush.beginPath();
    brush.moveTo(first.x, first.y);
    brush.lineTo(last.x + 0.001, last.y);
    Object.assign(brush, { lineWidth: TRAY.width, strokeStyle: COLOURS.plate });
    brush.stroke();
  }
}

export function drawMarks(brush: Brush, layout: Layout, board: BoardView, pointed: Pointed): void {
  const on = (square: number | null, paint: (shade: "light" | "dark") => void) => {
    if (square === null) return;
    const at = { ...layout.placeOf(square), roll: layout.angle };
    placed(brush, at, () => paint(isLight(square) ? "light" : "dark"));
  };
  for (const square of board.last_move)
    on(square, (shade) => fill(brush, SQUARE, LAST_MOVE[shade]));
  on(board.selected, (shade) => fill(brush, SQUARE, SELECTED[shade]));
  on(board.check, () => {
    star(brush, ORIGIN, 56, 12, 0.78);
    Object.assign(brush, { fillStyle: "#ff2d4d", strokeStyle: "#fff", lineWidth: 3 });
    brush.fill();
    brush.stroke();
  });
  for (const { square, capture } of board.destinations)
    on(square, () => (capture ? drawCapture : drawDot)(brush));
  on(pointed.landing, () => {
    disc(brush, 0, 0, 90, "#ffffff47"); // It shows round a thumb.
    line(brush, INSET, 8, "#fff");
  });
  on(pointed.cursor, () => {
    line(brush, INSET, 13, COLOURS.ink);
    line(brush, INSET, 7, "#fff");
  });
}

function drawDot(brush: Brush): void {
  disc(brush, 0, 0, 15, COLOURS.move);
  ring(brush, ORIGIN, 15, 4, COLOURS.ink);
}

function drawCapture(brush: Brush): void {
  fill(brush, SQUARE, `${COLOURS.capture}b0`);
  fill(brush, CORNERS, "#e0173a");
  line(brush, CORNERS, 3, "#fff");
}

/** In the corners of the nearest rank and the left file, as on a printed diagram. */
export function drawCoordinates(brush: Brush, layout: Layout): void {
  const write = (square: number, letter: 0 | 1, x: number, y: number) =>
    placed(brush, layout.placeOf(square), () => {
      brush.fillStyle = isLight(square) ? COLOURS.darkSquare : COLOURS.lightSquare;
      brush.fillText(nameOf(square).charAt(letter), x, y);
    });
  const size = layout.unit > 60 ? 21 : 26;
  Object.assign(brush, { font: `600 ${size}px Fredoka`, textAlign: "center" });
  for (let index = 0; index < 8; index++) {
    write(squareInCell({ x: index, y: 7 }, layout.near), 0, 41, 44);
    write(squareInCell({ x: 0, y: index }, layout.near), 1, -41, 0.85 * size - 49);
  }
}
