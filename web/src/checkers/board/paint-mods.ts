/** What the slime and spooky mods leave on the board. */

import { type Brush, blend, disc, glow, type Point } from "../../shell/canvas.ts";
import { scatter } from "../../shell/motion.ts";
import { CELLS, isDark } from "./geometry.ts";

/** Drawn in a 100-unit box round the origin. */
const GHOST = new Path2D(
  "M-26 30V-6a26 26 0 0 1 52 0V30q-6-10-13-2t-13 0t-13 0t-13 2Z M-10-13a4 6 0 1 0 .1 0Z" +
    "M10-13a4 6 0 1 0 .1 0Z M0 4a4 5 0 1 0 .1 0Z",
);
const BAT = new Path2D(
  "M0-6l5-9l2 10q14-14 34-8q-9 6-8 16q-9-5-14 5q-7-4-11 1L0 17L-8 9q-4-5-11-1q-5-10-14-5" +
    "q1-10-8-16q20-6 34 8l2-10Z",
);
const PUMPKIN = new Path2D(
  "M0-18c30-12 42 44 0 44s-30-56 0-44Z M-16 2l6-10l5 10Z M16 2l-6-10l-5 10Z" +
    "M-15 8l7 3l4-3l4 4l4-4l4 3l7-3q-3 12-15 12t-15-12Z",
);
const STALK = new Path2D("M-4-18q0-9 7-13l4 5q-4 2-3 8Z");

export function paintSlime(brush: Brush): void {
  const random = scatter(11);
  // On light squares alone, where a spot can't pass for a destination's dot.
  for (const cell of CELLS.filter((each) => !isDark(each) && random(0, 1) < 0.7)) {
    const x = cell.x + random(0.35, 0.65);
    const y = cell.y + random(0.45, 0.65);
    const size = random(0.1, 0.22);
    const blobs = Array.from({ length: 5 }, () => ({
      x: x + random(-1.2, 1.2) * size,
      y: y + random(-0.8, 0.8) * size,
      radius: size * random(0.3, 0.7),
    }));
    paintGoo(brush, [{ x, y, radius: size }, ...blobs]);
  }
  for (let x = 0.5; x < 7.8; x += random(0.5, 1)) {
    const length = random(0.1, 0.42);
    const drip = Array.from({ length: 12 }, (_, step) => ({
      x,
      y: (length * step) / 11,
      radius: 0.05 + 0.0016 * (step - 6) ** 2,
    }));
    paintGoo(brush, drip.reverse());
  }
}

function paintGoo(brush: Brush, blobs: (Point & { radius: number })[]): void {
  for (const { x, y, radius } of blobs) disc(brush, x, y + 0.02, radius + 0.012, "#3f9a1e");
  for (const { x, y, radius } of blobs) disc(brush, x, y, radius, "#8fe636");
  for (const { x, y, radius } of blobs.slice(0, 1)) {
    disc(brush, x - radius * 0.35, y - radius * 0.35, radius * 0.24, "#f4ffd9dd");
  }
}

export function paintSpooks(brush: Brush): void {
  paintWeb(brush, { x: 0, y: 0 }, 0);
  paintWeb(brush, { x: 8, y: 8 }, Math.PI);
  const stamp = (shape: Path2D, x: number, y: number, tilt: number, colour: string) => {
    brush.save();
    brush.translate(x + 0.5, y + 0.5);
    brush.rotate(tilt);
    brush.scale(0.0095, 0.0095);
    brush.fillStyle = colour;
    brush.fill(shape, "evenodd");
    brush.restore();
  };
  stamp(GHOST, 3, 3, -0.15, "#ffffffdd");
  stamp(GHOST, 6, 4, 0.2, "#ffffffdd");
  stamp(GHOST, 1, 5, 0.12, "#ffffffdd");
  stamp(BAT, 5, 1, 0.25, "#2a1650cc");
  stamp(BAT, 2, 2, -0.2, "#2a1650cc");
  stamp(BAT, 4, 6, -0.25, "#2a1650cc");
  for (const [x, y] of [[2, 4] as const, [5, 3] as const]) {
    glow(brush, { x: x + 0.5, y: y + 0.53 }, 0.45, "#ffb347");
    disc(brush, x + 0.5, y + 0.54, 0.19, "#4a1c05");
    stamp(STALK, x, y, 0, "#3f7a2a");
    stamp(PUMPKIN, x, y, 0, "#f57c14");
  }
  const gloom = brush.createRadialGradient(4, 4, 3, 4, 4, 6);
  brush.fillStyle = blend(gloom, "#12042800", "#12042855");
  brush.fillRect(0, 0, 8, 8);
}

function paintWeb(brush: Brush, corner: Point, turn: number): void {
  const spokes = [0, 1, 2, 3, 4].map((spoke) => turn + (spoke * Math.PI) / 8);
  const at = (angle: number, reach: number) =>
    [corner.x + reach * Math.cos(angle), corner.y + reach * Math.sin(angle)] as const;
  brush.beginPath();
  for (const angle of spokes) {
    brush.moveTo(corner.x, corner.y);
    brush.lineTo(...at(angle, 1.9));
  }
  for (const reach of [0.55, 0.95, 1.35, 1.75]) {
    brush.moveTo(...at(turn, reach));
    for (const angle of spokes.slice(1)) {
      brush.quadraticCurveTo(...at(angle - Math.PI / 16, reach * 0.86), ...at(angle, reach));
    }
  }
  brush.lineWidth = 0.018;
  brush.strokeStyle = "#ffffffb0";
  brush.stroke();
}
