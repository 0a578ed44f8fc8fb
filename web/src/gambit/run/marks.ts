/** What is drawn on the squares and over the pieces: dangers, and what each move would do. */

import type { CakeView, Deed, Happening, Option } from "../../generated/gambit-run.ts";
import { type Brush, disc, type Point, ring } from "../../shell/canvas.ts";
import { fill, line, oval, placed } from "../flat/drawing.ts";
import { type Drawing, DYE } from "../looks/flat/marks.ts";
import { COLOURS } from "../palette.ts";
import { drawProp, letter } from "./figures.ts";
import { placeOf } from "./layout.ts";
import * as props from "./props.ts";

const SQUARE = "M-50-50h100v100h-100z";
const INSET = "M-38-45H38q7 0 7 7V38q0 7-7 7H-38q-7 0-7-7V-38q0-7 7-7z";
const CRACKS = "M-46-20l20 6 8 16 20 2M46 14l-18 6-4 18-16 8M8-46l-4 16 14 10";
const STRIPES = "M-44-16L-16-44M-44 14L14-44M-44 44L44-44M-14 44L44-14M16 44L44 16";
const ORIGIN = { x: 0, y: 0 };
const [OUR_PEEL, THEIR_PEEL] = [props.peel(DYE.gold), props.peel(DYE.violet)];

/** The sign for each thing that can befall a piece. A gag's own picture stands for the rest. */
const SIGNS: Partial<Record<Deed, Drawing>> = {
  bonked: props.BURST,
  fell: props.BURST,
  stunned: props.STAR,
  frozen: props.FLAKE,
  shoved: props.ARROW,
};

const on = (brush: Brush, square: string, paint: () => void) =>
  placed(brush, placeOf(square), paint);

export function drawPeel(brush: Brush, at: Point, isOurs: boolean, size = 0.6): void {
  drawProp(brush, isOurs ? OUR_PEEL : THEIR_PEEL, { ...at, size });
}

/** Under the pieces: the squares that are about to go. */
export function drawDooms(brush: Brush, cake: CakeView): void {
  for (const square of cake.eaten_next)
    on(brush, square, () => line(brush, CRACKS, 4, "#2a102699"));
  for (const square of cake.eaten_now)
    on(brush, square, () => {
      fill(brush, SQUARE, "#2a1026aa");
      line(brush, STRIPES, 7, "#ffd23fcc");
    });
  for (const square of cake.marks)
    on(brush, square, () => {
      disc(brush, 0, 0, 46, "#2a102699");
      ring(brush, ORIGIN, 42, 7, "#ff2d4d");
      line(brush, "M0-49v20M0 49V29M-49 0h20M49 0H29", 6, "#fff");
    });
}

/** Under the pieces. One of theirs shows its reach in red. */
export function drawGround(brush: Brush, cake: CakeView, isOurs: boolean): void {
  for (const square of cake.last_move.filter((each) => cake.squares.includes(each)))
    on(brush, square, () => line(brush, INSET, 5, "#ffffffb0"));
  if (cake.selected)
    on(brush, cake.selected, () => {
      fill(brush, INSET, isOurs ? COLOURS.move : "#92e6ff");
      line(brush, INSET, 5, COLOURS.ink);
    });
  for (const { square } of cake.options) {
    const isTaken = cake.pieces.some((piece) => piece.square === square);
    on(brush, square, () => {
      if (!isOurs || isTaken) fill(brush, INSET, `${COLOURS.capture}${isTaken ? "d0" : "80"}`);
      if (isTaken) line(brush, INSET, 5, "#fff");
      else {
        disc(brush, 0, 0, isOurs ? 15 : 9, isOurs ? COLOURS.move : "#fff");
        ring(brush, ORIGIN, isOurs ? 15 : 9, 4, COLOURS.ink);
      }
    });
  }
  for (const { square } of cake.pieces.filter(({ is_stuck }) => is_stuck))
    on(brush, square, () => {
      const blob = `${oval(0, 32, 44, 15)}${oval(-36, 18, 7)}${oval(38, 20, 6)}`;
      line(brush, blob, 6, COLOURS.ink);
      fill(brush, blob, "#ff5db1");
    });
}

/** Over the pieces. */
export function drawSigns(brush: Brush, cake: CakeView, pointed: Option | undefined): void {
  const corner = (square: string, drawing: Drawing, size: number, x = -0.3, y = -0.3) => {
    const at = placeOf(square);
    drawProp(brush, drawing, { x: at.x + x, y: at.y + y, size });
  };
  for (const square of cake.eaten_now) corner(square, props.TEETH, 0.36, 0.3, -0.28);
  for (const square of cake.marks) corner(square, props.WEIGHT, 0.4, 0.3, -0.3);
  for (const { square, figure, is_threatened } of cake.pieces)
    if (is_threatened) corner(square, props.WARNING, figure.kind === "king" ? 0.46 : 0.32);
  if (pointed) drawOutcome(brush, pointed);
  for (const option of cake.options) {
    const { square, danger, wins } = option;
    if (!pointed) drawChips(brush, option);
    if (wins) corner(square, props.CROWN, 0.5, 0, -0.28);
    if (danger === "king") corner(square, props.SKULL, 0.44, 0, 0);
    else if (danger)
      corner(square, danger === "loss" ? props.CROSS : props.WARNING, 0.34, -0.27, -0.27);
  }
}

export function drawCursor(brush: Brush, square: string): void {
  on(brush, square, () => {
    line(brush, INSET, 13, COLOURS.ink);
    line(brush, INSET, 7, "#fff");
  });
}

/** A row of signs on the square itself, each with how often it would happen. */
function drawChips(brush: Brush, { square, happenings }: Option): void {
  const counts = new Map<Drawing, number>();
  for (const sign of happenings.map(signOf))
    if (sign) counts.set(sign, (counts.get(sign) ?? 0) + 1);
  const { x, y } = placeOf(square);
  const shown = [...counts].slice(0, 3);
  for (const [index, [sign, count]] of shown.entries()) {
    const at = { x: x + 0.32 * (index - (shown.length - 1) / 2), y: y + 0.3 };
    disc(brush, at.x, at.y, 0.19, COLOURS.ink);
    drawProp(brush, sign, { ...at, size: 0.34 });
    if (count > 1)
      placed(brush, { x: at.x + 0.07, y: at.y + 0.05 }, () =>
        letter(brush, `${count}`, 30, "#fff"),
      );
  }
}

/** Each sign on the square where it would happen. */
function drawOutcome(brush: Brush, { happenings, square }: Option): void {
  on(brush, square, () => line(brush, INSET, 8, "#fff"));
  for (const happening of happenings) {
    const [from, to] = [placeOf(happening.origin), placeOf(happening.target)];
    const sign = signOf(happening);
    if (happening.deed === "shoved" || happening.deed === "move") {
      const [x, y] = [(from.x + to.x) / 2, (from.y + to.y) / 2];
      const roll = Math.atan2(to.y - from.y, to.x - from.x);
      drawProp(brush, props.ARROW, { x, y, roll, size: 0.45 });
    } else if (happening.deed === "peel") {
      brush.globalAlpha = 0.45;
      drawPeel(brush, to, true);
      brush.globalAlpha = 1;
    } else if (sign) drawProp(brush, sign, { ...to, size: 0.62 });
  }
}

function signOf({ deed, gag, piece }: Happening): Drawing | undefined {
  if (deed === "move" || deed === "strike" || deed === "peel") return undefined;
  if (SIGNS[deed] === props.BURST && piece?.is_ours) return props.CROSS;
  return SIGNS[deed] ?? props.PICTURES[gag ?? "icing"];
}
