/** The empty board: frame, squares, grain and coordinates. */

import type { Mod, Side } from "../../generated/checkers.ts";
import { type Brush, blend, disc, type Point } from "../../shell/canvas.ts";
import { scatter } from "../../shell/motion.ts";
import { settings } from "../../shell/settings.ts";
import { CELLS, cellName, isDark } from "./geometry.ts";
import { paintSlime, paintSpooks } from "./paint-mods.ts";

interface Skin {
  light: [string, string];
  dark: [string, string];
  frame: [string, string];
  inlay: string;
  ink: string;
}

const WOOD: Skin = {
  light: ["#fbe8c3", "#ecd0a0"],
  dark: ["#87522e", "#6c3e21"],
  frame: ["#7a3d1c", "#401b0d"],
  inlay: "#f2bd55",
  ink: "#7d4f2b",
};

/** Trophies unlock the others. */
const BOARDS: Record<typeof settings.board.value, Skin> = {
  wood: WOOD,
  candy: {
    light: ["#fff4f8", "#ffdcea"],
    dark: ["#4fbfb0", "#37a396"],
    frame: ["#ff7ab0", "#c93a7c"],
    inlay: "#ffffff",
    ink: "#8f1f55",
  },
  marble: {
    light: ["#f6f6f2", "#dcdfe0"],
    dark: ["#6f8f9c", "#567482"],
    frame: ["#39474f", "#1b2328"],
    inlay: "#d9b85c",
    ink: "#39474f",
  },
};

const MOD_SKINS: Partial<Record<Mod, Skin>> = {
  slime: {
    light: ["#e4f9bd", "#c4ea90"],
    dark: ["#43883b", "#2f6d2f"],
    frame: ["#35742b", "#153d17"],
    inlay: "#b8f74f",
    ink: "#35692c",
  },
  spooky: {
    light: ["#dccaf5", "#bba2e2"],
    dark: ["#63409a", "#4c2d7e"],
    frame: ["#402570", "#1c0f38"],
    inlay: "#ff9d3c",
    ink: "#4a2c7c",
  },
};

/** `frame` is the frame's width, in squares. With two skins on, the newer gives the colours. */
export function paintBoard(brush: Brush, frame: number, bottom: Side, mods: readonly Mod[]): void {
  const skin = mods.map((mod) => MOD_SKINS[mod]).findLast(Boolean) ?? BOARDS[settings.board.value];
  brush.translate(frame, frame);
  paintFrame(brush, frame, skin);
  for (const cell of CELLS) paintSquare(brush, cell, skin);
  paintVarnish(brush);
  if (mods.includes("slime")) paintSlime(brush);
  if (mods.includes("spooky")) paintSpooks(brush);
  for (const cell of CELLS) {
    const onEdge = [cell.x, cell.y].some((line) => line === 0 || line === 7);
    if (onEdge && !isDark(cell)) paintLabel(brush, cell, cellName(cell, bottom), skin.ink);
  }
}

function paintFrame(brush: Brush, frame: number, skin: Skin): void {
  const outline = (inset: number) => {
    const reach = frame - inset;
    brush.beginPath();
    brush.roundRect(-reach, -reach, 8 + 2 * reach, 8 + 2 * reach, reach);
  };
  outline(0);
  brush.fillStyle = blend(brush.createLinearGradient(0, 0, 3, 8), ...skin.frame);
  brush.fill();
  outline(0.015);
  brush.lineWidth = 0.03;
  brush.strokeStyle = blend(brush.createLinearGradient(0, 0, 0, 8), "#ffffff55", "#00000055");
  brush.stroke();
  brush.lineWidth = 0.06;
  brush.strokeStyle = skin.inlay;
  brush.strokeRect(0, 0, 8, 8);
  if (frame < 0.18) return;
  for (const x of [-frame * 0.48, 8 + frame * 0.48]) {
    for (const y of [-frame * 0.48, 8 + frame * 0.48]) {
      disc(brush, x, y + 0.012, 0.055, "#00000077");
      disc(brush, x, y, 0.05, skin.inlay);
      disc(brush, x - 0.015, y - 0.015, 0.018, "#ffffffbb");
    }
  }
}

function paintSquare(brush: Brush, cell: Point, skin: Skin): void {
  const dark = isDark(cell);
  const random = scatter(Math.imul(cell.x * 8 + cell.y + 1, 2654435761));
  brush.save();
  snapTo(brush, cell);
  brush.fillStyle = blend(brush.createLinearGradient(0, 0, 1, 1), ...skin[dark ? "dark" : "light"]);
  brush.fillRect(0, 0, 1, 1);
  brush.fillStyle = dark ? "#ffffff14" : "#ffffff66";
  brush.fillRect(0, 0, 1, 0.022);
  brush.fillStyle = "#00000018";
  brush.fillRect(0, 0.975, 1, 0.025);

  // The grain crosses from square to square, as on an inlaid board.
  if (dark) brush.transform(0, 1, 1, 0, 0, 0);
  brush.strokeStyle = dark ? "#0000000f" : `${skin.ink}0d`;
  for (let y = 0.06; y < 0.95; y += random(0.04, 0.13)) {
    brush.lineWidth = random(0.006, 0.026);
    brush.beginPath();
    brush.moveTo(0, y);
    brush.bezierCurveTo(0.3, y + random(-0.05, 0.05), 0.7, y + random(-0.05, 0.05), 1, y);
    brush.stroke();
  }
  brush.restore();
}

/** Makes the unit square cover `cell` in whole device pixels, so that its edges stay crisp. */
function snapTo(brush: Brush, { x, y }: Point): void {
  const { a: scale, e: offset } = brush.getTransform();
  const edge = (line: number) => Math.round(offset + line * scale);
  brush.setTransform(edge(x + 1) - edge(x), 0, 0, edge(y + 1) - edge(y), edge(x), edge(y));
}

function paintVarnish(brush: Brush): void {
  const sheen = brush.createRadialGradient(2.6, 2, 0, 3.6, 3.4, 7);
  brush.fillStyle = blend(sheen, "#ffffff1f", "#ffffff00", "#1a050030");
  brush.fillRect(0, 0, 8, 8);
  brush.fillStyle = blend(brush.createLinearGradient(0, 0, 0, 0.14), "#00000050", "#00000000");
  brush.fillRect(0, 0, 8, 0.14);
  brush.fillStyle = blend(brush.createLinearGradient(0, 0, 0.1, 0), "#00000038", "#00000000");
  brush.fillRect(0, 0, 0.1, 8);
}

function paintLabel(brush: Brush, cell: Point, name: string, ink: string): void {
  const [right, low] = [cell.x === 7, cell.y === 7];
  brush.save();
  // Browsers round tiny font sizes, so set a big one and scale it down.
  brush.translate(cell.x + (right ? 0.91 : 0.1), cell.y + (low ? 0.91 : 0.29));
  brush.scale(0.01, 0.01);
  brush.font = "600 21px Fredoka, sans-serif";
  brush.textAlign = right ? "right" : "left";
  brush.fillStyle = `${ink}b8`;
  brush.fillText(name, 0, 0);
  brush.restore();
}
