/** Draws a piece with its face, what it wears and the gags that it holds, on the cake or in a panel. */

import { guard } from "lit-html/directives/guard.js";
import type { Figure } from "../../generated/gambit-run.ts";
import { type Brush, prerender } from "../../shell/canvas.ts";
import { fill, line, type Placement, placed } from "../flat/drawing.ts";
import { type Clothes, drawPiece, type Pose } from "../flat/pieces.ts";
import { clothesOf, draw } from "../looks/flat/dress.ts";
import { FLAT_FACES } from "../looks/flat/faces.ts";
import { FLAT_HATS } from "../looks/flat/hats.ts";
import type { Drawing } from "../looks/flat/marks.ts";
import { COLOURS } from "../palette.ts";
import { PICTURES, STAR } from "./props.ts";
import { quirkOf } from "./quirks.ts";

export type Look = Readonly<Record<string, string>>;

/** From a piece's middle. */
const HANDS = [
  { x: 0.27, y: 0.27, roll: 0.2 },
  { x: -0.27, y: 0.27, roll: -0.2 },
];
const HELD_SIZE = 0.43;
const CUBE = "M-34-44H34q8 0 8 8V40q0 8-8 8H-34q-8 0-8-8V-36q0-8 8-8z";
const PANEL_PIXELS = 192;

const wardrobe = new Map<string, Clothes>();
let worn: Look = {};

/** Our whole army wears the hat. Only the king wears the face, as the others have their own. */
export function wear(look: Look): void {
  worn = look;
}

export function drawProp(brush: Brush, drawing: Drawing | undefined, at: Placement): void {
  const ink = Math.min(3.6 / Math.max(at.size ?? 1, 0.01) ** 0.7, 7);
  placed(brush, at, () => draw(brush, drawing ?? [], ink));
}

export function resting({ kind }: Figure, { x, y }: Placement): Pose {
  return { x, y, kind, feeling: "happy", size: 1, stretch: 1, roll: 0, facing: 1 };
}

/** With `pixels` to a square, its body is stamped. */
export function drawFigure(brush: Brush, figure: Figure, pose: Pose, pixels?: number): void {
  const { is_ours, gags, naps, is_iced } = figure;
  const feeling =
    naps && pose.feeling === "happy" ? (is_iced ? "worried" : "beaten") : pose.feeling;
  drawPiece(brush, is_ours ? "white" : "black", { ...pose, feeling }, clothesFor(figure), pixels);
  placed(brush, { ...pose, size: 100 * pose.size, facing: 1 }, () => {
    for (const [index, gag] of gags.entries())
      drawProp(brush, PICTURES[gag], { x: 0, y: 0, ...HANDS[index], size: HELD_SIZE });
    if (naps) drawNap(brush, figure);
  });
}

function drawNap(brush: Brush, { naps, is_iced }: Figure): void {
  if (is_iced)
    placed(brush, { x: 0, y: 0 }, () => {
      fill(brush, CUBE, "#a8ecff88");
      line(brush, `${CUBE}M-30-8v-22h12`, 4, "#eafcff");
    });
  else
    for (const [x, y] of [
      [-0.26, -0.34],
      [0, -0.44],
    ] as const)
      drawProp(brush, STAR, { x, y, size: 0.24, roll: x });
  placed(brush, { x: 0.3, y: -0.32 }, () => letter(brush, String(naps), 38, "#fff"));
}

/** Inked, and centred on the origin. */
export function letter(brush: Brush, text: string, size: number, colour: string, room?: number) {
  const pen = { strokeStyle: COLOURS.ink, lineWidth: size / 4, fillStyle: colour };
  Object.assign(brush, pen, { font: `${size}px 'Lilita One'`, textAlign: "center" });
  brush.textBaseline = "middle";
  brush.strokeText(text, 0, 0, room);
  brush.fillText(text, 0, 0, room);
}

function clothesFor({ face, kind, is_ours }: Figure): Clothes | undefined {
  if (face === null) return undefined;
  const look = is_ours ? worn : {};
  const chosen = kind === "king" ? look.face : undefined;
  const name = [look.hat, chosen ?? face].join();
  const hat = FLAT_HATS[look.hat as keyof typeof FLAT_HATS];
  const own = FLAT_FACES[chosen as keyof typeof FLAT_FACES] ?? quirkOf(face);
  const clothes = wardrobe.get(name) ?? clothesOf(hat, own);
  wardrobe.set(name, clothes);
  return clothes;
}

/** For a template. */
export const figurePicture = (figure: Figure): unknown =>
  picture([JSON.stringify([figure, worn])], 1.12, (brush) =>
    drawFigure(brush, figure, resting(figure, { x: 0, y: 0 })),
  );

export const propPicture = (drawing: Drawing | undefined): unknown =>
  picture([drawing], 1.06, (brush) => drawProp(brush, drawing, { x: 0, y: 0 }));

function picture(shows: unknown[], squares: number, paint: (brush: Brush) => void): unknown {
  return guard(shows, () => {
    const canvas = prerender(PANEL_PIXELS, squares, (brush) => {
      Object.assign(brush, { lineJoin: "round", lineCap: "round" });
      brush.translate(squares / 2, squares / 2);
      paint(brush);
    });
    return Object.assign(canvas, { className: "picture", ariaHidden: "true" });
  });
}
