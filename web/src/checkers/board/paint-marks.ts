/** Highlights, dots and the hint's arrow. */

import type { BoardView } from "../../generated/checkers.ts";
import { type Brush, blend, disc, type Point, ring, star } from "../../shell/canvas.ts";
import { between } from "../../shell/motion.ts";
import { centreOf } from "./geometry.ts";

const LAST_MOVE = "#ffdf6b";
const GREEN = "#3df07c";
const RED = "#ff3347";
const BLUE = "#35a7ff";
const AIM_COLOURS: Record<string, string> = { pop: "#ff7ad9", shift: "#5ff2dc" };

/** `beat` swells slowly between 0 and 1. */
export function paintUnderPieces(brush: Brush, board: BoardView, beat: number): void {
  const at = (square: number) => centreOf(square, board.bottom);
  for (const [index, square] of board.last_move.entries()) {
    const arrived = index === board.last_move.length - 1;
    lightSquare(brush, at(square), LAST_MOVE, arrived ? 0.95 : 0.42);
    if (!arrived) ring(brush, at(square), 0.27, 0.035, `${LAST_MOVE}aa`);
  }
  for (const square of board.popped) {
    star(brush, at(square), 0.36, 9, 0.62);
    brush.fillStyle = `${AIM_COLOURS.pop}99`;
    brush.fill();
  }
  for (const square of board.hint) lightSquare(brush, at(square), BLUE, 0.85 + 0.15 * beat);
  if (board.selected) lightSquare(brush, at(board.selected), GREEN, 0.85 + 0.15 * beat);
}

export function paintOverPieces(brush: Brush, board: BoardView, beat: number): void {
  const at = (square: number) => centreOf(square, board.bottom);
  for (const square of board.urged ? board.pickable : []) {
    if (square !== board.selected) paintUrging(brush, at(square), board.aiming, beat);
  }
  if (board.hint.length > 1) paintArrow(brush, board.hint.map(at));
  for (const { square, capture } of board.destinations) paintDot(brush, at(square), capture, beat);
}

function lightSquare(brush: Brush, { x, y }: Point, hex: string, strength: number): void {
  brush.save();
  brush.globalAlpha = strength;
  const light = brush.createRadialGradient(x, y, 0.1, x, y, 0.7);
  brush.fillStyle = blend(light, `${hex}b0`, `${hex}e0`);
  brush.fillRect(x - 0.5, y - 0.5, 1, 1);
  brush.shadowColor = brush.strokeStyle = hex;
  brush.shadowBlur = brush.getTransform().a * 0.22;
  brush.lineWidth = 0.045;
  brush.strokeRect(x - 0.478, y - 0.478, 0.956, 0.956);
  brush.restore();
}

/** A capture's dot also carries a spark. */
function paintDot(brush: Brush, at: Point, capture: boolean, beat: number): void {
  const radius = (capture ? 0.18 : 0.15) + 0.012 * beat;
  const colour = capture ? RED : GREEN;
  disc(brush, at.x, at.y, radius + 0.11, `${colour}38`);
  ring(brush, at, radius + 0.11, 0.022, capture ? "#ffc2c2" : "#c9ffdc");
  disc(brush, at.x, at.y, radius, colour);
  ring(brush, at, radius, 0.028, "#ffffff");
  if (!capture) return;
  star(brush, at, radius * 0.68, 4, 0.36);
  brush.fillStyle = "#ffffff";
  brush.fill();
}

/** A whole ring says "capture with me"; a broken one is a power's sights. */
function paintUrging(brush: Brush, at: Point, aiming: string | null, beat: number): void {
  const radius = 0.455 + 0.02 * beat;
  brush.save();
  if (aiming) brush.setLineDash([(radius * Math.PI) / 6, (radius * Math.PI) / 12]);
  brush.lineCap = "round";
  ring(brush, at, radius, 0.09, "#2a0d0699");
  ring(brush, at, radius, 0.055, AIM_COLOURS[aiming ?? ""] ?? "#ffe14d");
  brush.restore();
}

function paintArrow(brush: Brush, path: Point[]): void {
  const [first, second] = path as [Point, Point];
  const [before, last] = path.slice(-2) as [Point, Point];
  const start = between(first, second, 0.18 / Math.abs(second.x - first.x));
  const neck = between(last, before, 0.26 / Math.abs(last.x - before.x));
  const shaft = new Path2D();
  for (const { x, y } of [start, ...path.slice(1, -1), neck]) shaft.lineTo(x, y);
  const angle = (Math.atan2(last.y - before.y, last.x - before.x) * 180) / Math.PI;
  const head = new Path2D();
  const placement = new DOMMatrix().translate(neck.x, neck.y).rotate(angle);
  head.addPath(new Path2D("M0-.21L.36 0L0 .21Z"), placement);

  brush.save();
  brush.lineCap = brush.lineJoin = "round";
  for (const [colour, outline] of [
    ["#ffffff", 0.07],
    ["#1688ff", 0],
  ] as const) {
    brush.strokeStyle = brush.fillStyle = colour;
    brush.lineWidth = 0.16 + outline;
    brush.stroke(shaft);
    brush.lineWidth = 0.04 + outline;
    brush.stroke(head);
    brush.fill(head);
  }
  brush.restore();
}
