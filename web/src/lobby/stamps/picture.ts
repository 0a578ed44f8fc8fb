/** The picture of a day that is sent to a friend. It shows no position, so it spoils nothing. */

import type { Daily } from "../../generated/shell.ts";
import { type Brush, blend, brushOf, disc, glow, ring, star } from "../../shell/canvas.ts";
import { scatter } from "../../shell/motion.ts";
import { ngettext } from "../../shell/words.ts";
import { cabinets } from "../cards.ts";
import { type Day, withMark } from "../days.ts";
import { front } from "../front.ts";
import { designOf, INK, RIM } from "../stamp.ts";
import { inFull, type Postcard, standing } from "./words.ts";

export const [WIDTH, HEIGHT] = [1200, 675];
const CARD = { width: 330, height: 318, photo: 212, edge: 9 };
const [PINK, CYAN, LEMON, MINT, PALE] = ["#ff7dbb", "#4fe8ff", "#ffe14d", "#7dffa8", "#cfc7ff"];
const NEON: Record<string, string> = { checkers: CYAN, gambit: PINK, gym: LEMON };
const DISPLAY = '"Lilita One", Fredoka, system-ui, sans-serif';

const photos = new Map(
  cabinets.map(({ game, picture }) => [game, Object.assign(new Image(), { src: picture })]),
);

/** Whatever fails to come is left out of the picture. */
export const materials = Promise.allSettled([
  document.fonts.load(`1em ${DISPLAY}`),
  ...[...photos.values()].map((photo) => photo.decode()),
]);

export function paint(canvas: HTMLCanvasElement, { day, streak, site }: Postcard): void {
  const brush = brushOf(canvas);
  brush.lineJoin = brush.lineCap = "round";
  brush.textBaseline = "alphabetic";
  backdrop(brush, day);
  marquee(brush);
  write(brush, inFull(day.number), 58, 180, 54, "#fff", "left", 780);
  for (const [index, stop] of front.dailies.stops.entries())
    at(brush, 226 + 374 * index, 392, [-3, 1.5, -2][index] ?? 0, () => card(brush, stop, day));
  at(brush, 1046, 138, designOf(day.number).tilt, () => seal(brush, day));
  const run = streak ? ngettext("{n}-day streak", "{n}-day streak", streak) : standing(day);
  if (streak) at(brush, 80, 616, 0, () => flame(brush));
  write(brush, run, streak ? 118 : 58, 636, 52, streak ? "#ffb45c" : PALE, "left", 400);
  const address = site?.replace(/^https?:\/\/|\/(index\.html)?$/g, "") ?? "";
  write(brush, address, WIDTH - 56, 634, address.length > 28 ? 32 : 42, PALE, "right", 600);
}

function backdrop(brush: Brush, { number, stamp }: Day): void {
  brush.fillStyle = blend(brush.createLinearGradient(0, 0, 0, HEIGHT), INK, "#3a1678", INK);
  brush.fillRect(0, 0, WIDTH, HEIGHT);
  glow(brush, { x: 1030, y: 146 }, 420, stamp ? "#a12aa8" : "#32207f");
  const random = scatter(number);
  for (let count = 0; count < (stamp ? 60 : 20); count++) {
    const [x, y] = [random(0, WIDTH), random(0, 570)];
    if (x < 600 && y < 205) continue; // The words are there.
    star(brush, { x, y }, random(4, 13), 4, 0.35);
    brush.fillStyle = `${[PINK, CYAN, LEMON][count % 3]}77`;
    brush.fill();
  }
}

function marquee(brush: Brush): void {
  let x = 56;
  for (const [index, letter] of [..."BONKCADE"].entries()) {
    const [colour, shade] = index < 4 ? [LEMON, "#d4267f"] : [CYAN, "#3440d6"];
    write(brush, letter, x, 116, 92, shade, "left");
    x += write(brush, letter, x, 109, 92, colour, "left");
  }
}

/** A snapshot of the game, with the day's mark under it. */
function card(brush: Brush, { game, name, done }: Daily, { marks, stamp }: Day): void {
  const { width, height, photo: tall, edge } = CARD;
  const [left, top, mark] = [-width / 2, -height / 2, marks[game]];
  const [isDone, verdict] = [mark || stamp, front.dailies.verdicts[mark ?? ""]];
  box(brush, left + 4, top + 12, width, height, 30, "#0006");
  box(brush, left, top, width, height, 30, isDone ? (NEON[game] ?? PALE) : "#4b3aa8");
  brush.save();
  box(brush, left + edge, top + edge, width - 2 * edge, tall, 22, INK);
  brush.clip();
  brush.globalAlpha = isDone ? 1 : 0.4;
  const photo = photos.get(game);
  if (photo?.naturalWidth) brush.drawImage(photo, left + edge - 3, top + edge, 1.5 * tall, tall);
  brush.restore();
  const words = mark ? (verdict?.word ?? withMark(done, mark)) : name;
  const size = mark ? 60 : 46;
  const baseline = height / 2 - 50 + 0.35 * size;
  write(brush, words, 0, baseline, size, isDone ? INK : "#fff", "center", width - 40);
  if (isDone) at(brush, left + 26, top + 24, 0, () => tick(brush, verdict?.is_clean !== false));
}

function tick(brush: Brush, isClean: boolean): void {
  disc(brush, 0, 0, 43, INK);
  disc(brush, 0, 0, 36, isClean ? MINT : LEMON);
  Object.assign(brush, { lineWidth: 11, strokeStyle: INK });
  brush.stroke(new Path2D("M-17 1l12 13 22-26"));
}

/** The day's stamp, or the place for it. */
function seal(brush: Brush, { number, stamp }: Day): void {
  const { colour, emblem } = designOf(number);
  const [paper, ink] = stamp === "on-time" ? [colour, INK] : [INK, stamp ? colour : "#8d7fe0"];
  const [rim, scale] = [new Path2D(RIM), stamp ? 2.35 : 1.7];
  if (!stamp) brush.translate(10, -20);
  brush.scale(scale, scale);
  brush.translate(-50, -50);
  Object.assign(brush, { lineWidth: 9, strokeStyle: INK, fillStyle: paper });
  brush.stroke(rim);
  brush.fill(rim);
  Object.assign(brush, { lineWidth: 3.5, strokeStyle: stamp ? colour : ink, fillStyle: ink });
  brush.stroke(rim);
  if (!stamp) return void write(brush, "?", 50, 67, 48, ink, "center");
  brush.strokeStyle = ink;
  for (const way of ["fill", "stroke"] as const) brush[way](new Path2D(emblem));
  if (stamp === "late") brush.setLineDash([3, 7.7]);
  ring(brush, { x: 50, y: 50 }, 34, 3.5, ink);
}

function flame(brush: Brush): void {
  const shape = new Path2D("M2-32C6-16 23-10 23 6a23 22 0 0 1-46 0q0-12 9-19 1 9 6 10-3-18 10-29z");
  brush.fillStyle = "#ff7a3d";
  brush.fill(shape);
  brush.translate(0, 12);
  brush.scale(0.5, 0.5);
  brush.fillStyle = LEMON;
  brush.fill(shape);
}

function at(brush: Brush, x: number, y: number, degrees: number, draw: () => void): void {
  brush.save();
  brush.translate(x, y);
  brush.rotate((degrees * Math.PI) / 180);
  draw();
  brush.restore();
}

function box(brush: Brush, x: number, y: number, w: number, h: number, r: number, fill: string) {
  brush.beginPath();
  brush.roundRect(x, y, w, h, r);
  brush.fillStyle = fill;
  brush.fill();
}

/** Gives the width that it took. */
function write(
  brush: Brush,
  text: string,
  x: number,
  y: number,
  size: number,
  fillStyle: string,
  textAlign: CanvasTextAlign,
  room = WIDTH,
): number {
  Object.assign(brush, {
    font: `${size}px ${DISPLAY}`,
    wordSpacing: "0.12em",
    fillStyle,
    textAlign,
  });
  brush.fillText(text, x, y, room);
  return brush.measureText(text).width;
}
