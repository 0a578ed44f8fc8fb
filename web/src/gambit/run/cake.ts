/** The cake on its plate. It is painted afresh only when a bite is taken, and stamped otherwise. */

import { type Brush, disc, type Point, prerender } from "../../shell/canvas.ts";
import { scatter } from "../../shell/motion.ts";
import { line, placed } from "../flat/drawing.ts";
import { COLOURS, SPRINKLES } from "../palette.ts";
import { DEPTH, type Layout, nameAt, placeOf } from "./layout.ts";

interface Flavour {
  light: string;
  dark: string;
  sponge: string;
  filling: string;
  /** The table's. */
  cloth: string;
}

/** One for each battle. */
const FLAVOURS: Flavour[] = [
  { light: "#ffe3ad", dark: "#f29bb4", sponge: "#f5c56e", filling: "#e8386d", cloth: "#4a2440" },
  { light: "#dff0ff", dark: "#7fb0ea", sponge: "#f0bd62", filling: "#4a43b8", cloth: "#23405c" },
  { light: "#d9f7dc", dark: "#63bf9c", sponge: "#6d4030", filling: "#c9f5d9", cloth: "#3b2a55" },
  { light: "#eadcff", dark: "#a286e0", sponge: "#f3d9a6", filling: "#6a3fb5", cloth: "#1f4547" },
  { light: "#ffe6df", dark: "#e8767d", sponge: "#a81f36", filling: "#fff4ea", cloth: "#2b2750" },
  { light: "#edcba0", dark: "#a8704c", sponge: "#55301f", filling: "#ffd23f", cloth: "#511c26" },
];
const SIDES: Point[] = [
  { x: 1, y: 0 },
  { x: -1, y: 0 },
  { x: 0, y: 1 },
  { x: 0, y: -1 },
];
/** In squares, on each side of the picture. */
const ROOM = 0.7;
const CORNER = 0.22;

export const flavourOf = (battle: number) => FLAVOURS[(battle - 1) % FLAVOURS.length] as Flavour;

export class Cake {
  #picture: HTMLCanvasElement | undefined;
  #shows = "";

  draw(brush: Brush, layout: Layout, squares: readonly string[], battle: number): void {
    const { size, unit } = layout;
    const [flavour, across] = [flavourOf(battle), size + 2 * ROOM];
    const pixels = across * unit * Math.min(devicePixelRatio, 3);
    const shows = [pixels, battle, squares].join();
    const corner = { x: -0.5 - ROOM, y: -size - 0.5 - ROOM };
    const sheet = (paint: (brush: Brush) => void) =>
      prerender(pixels, across, (own) => {
        own.translate(-corner.x, -corner.y);
        paint(own);
      });
    const stamp = (own: Brush, picture: HTMLCanvasElement, x = 0, y = 0) =>
      own.drawImage(picture, corner.x + x, corner.y + y, across, across);
    if (shows !== this.#shows || !this.#picture) {
      const top = sheet((own) => paintTop(own, layout, squares, flavour));
      const dyed = (colour: string) =>
        sheet((own) => {
          stamp(own, top);
          Object.assign(own, { globalCompositeOperation: "source-in", fillStyle: colour });
          own.fillRect(corner.x, corner.y, across, across);
        });
      this.#shows = shows;
      this.#picture = sheet((own) => {
        const ink = dyed(COLOURS.ink);
        for (const { x, y } of SIDES)
          for (const down of [0, DEPTH]) stamp(own, ink, 0.035 * x, down + 0.035 * y);
        const layers = [flavour.sponge, flavour.filling, flavour.sponge, flavour.light];
        for (const [index, colour] of layers.entries())
          stamp(own, dyed(colour), 0, DEPTH * ([1, 0.76, 0.56, 0.2][index] ?? 0));
        paintDrips(own, squares, flavour);
        stamp(own, dyed("#2a102640"), 0, DEPTH); // The sides are in the shade.
        stamp(own, ink, 0, 0.025);
        stamp(own, top);
      });
    }
    drawPlate(brush, layout);
    stamp(brush, this.#picture);
  }
}

function paintTop(brush: Brush, layout: Layout, squares: readonly string[], flavour: Flavour) {
  const random = scatter(7);
  brush.lineCap = "round";
  for (const square of layout.squares) {
    const { x, y } = placeOf(square);
    const specks = [0, 1, 2].map(() => [random(-0.4, 0.4), random(-0.4, 0.4), random(0, 3)]);
    if (!squares.includes(square)) continue;
    brush.fillStyle = (x + y) % 2 ? flavour.dark : flavour.light;
    brush.fillRect(x - 0.502, y - 0.502, 1.004, 1.004);
    for (const [right = 0, down = 0, roll] of specks)
      placed(brush, { x: x + right, y: y + down, roll }, () => line(brush, "M-3 0h6", 3, "#fff6"));
  }
  brush.globalCompositeOperation = "destination-out";
  for (const square of layout.squares.filter((each) => !squares.includes(each)))
    cutTeethMarks(brush, placeOf(square), squares);
  brush.globalCompositeOperation = "destination-in";
  brush.beginPath();
  brush.roundRect(-0.5, -layout.size - 0.5, layout.size, layout.size, CORNER);
  brush.fill();
}

/** Icing runs down from each square that has none in front of it. */
function paintDrips(brush: Brush, squares: readonly string[], { light }: Flavour): void {
  Object.assign(brush, { globalCompositeOperation: "source-atop", lineCap: "round" });
  for (const square of squares) {
    const { x, y } = placeOf(square);
    const random = scatter(7919 * (x - 9 * y));
    if (squares.includes(nameAt({ x, y: y + 1 }))) continue;
    for (const along of [-33, 0, 33]) {
      const drip = `M${along + Math.round(random(-6, 6))} 45v${Math.round(random(8, 26))}`;
      placed(brush, { x, y }, () => line(brush, drip, 13, light));
    }
  }
  brush.globalCompositeOperation = "source-over";
}

function cutTeethMarks(brush: Brush, { x, y }: Point, squares: readonly string[]): void {
  for (const side of SIDES) {
    if (!squares.includes(nameAt({ x: x + side.x, y: y + side.y }))) continue;
    for (const along of [-0.34, 0, 0.34])
      disc(
        brush,
        x + 0.4 * side.x + along * side.y,
        y + 0.4 * side.y + along * side.x,
        0.2,
        "#000",
      );
  }
}

function drawPlate(brush: Brush, { size, middle }: Layout): void {
  const [{ x }, y, radius] = [middle, middle.y + DEPTH / 2, 0.74 * size + 0.2];
  const round = (share: number, far: number) => ({
    x: x + far * Math.cos(2 * Math.PI * share),
    y: y + far * Math.sin(2 * Math.PI * share),
  });
  brush.beginPath();
  brush.arc(x, y, radius, 0, 2 * Math.PI);
  for (let index = 0; index < 40; index++) {
    const at = round(index / 40, radius - 0.05);
    brush.moveTo(at.x, at.y);
    brush.arc(at.x, at.y, radius / 12, 0, 2 * Math.PI);
  }
  brush.fillStyle = "#ffffff14";
  brush.fill();
  for (let index = 0; index < 22; index++) {
    const colour = `${SPRINKLES[index % SPRINKLES.length]}66`;
    const at = { ...round(index / 22, radius - 0.15), roll: 2.4 * index, size: size / 7 };
    placed(brush, at, () => line(brush, "M-11 0h22", 12, colour));
  }
}
