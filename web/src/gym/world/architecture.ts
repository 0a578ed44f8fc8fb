/** The hall and its equipment, as coloured parts. The arena is the line z = 0. */

import { BoxGeometry, CylinderGeometry, PlaneGeometry, SphereGeometry, TorusGeometry } from "three";
import type { Part } from "../../stage/painting.ts";

export const HALL = { side: 14, back: -8, front: 56, height: 18 };

export interface Paintwork {
  floor: string;
  grid: string;
  back: string;
  sides: string;
  stripes: [outer: string, inner: string];
}

export const DOOR = { half: 2.3, height: 5.6, depth: 9 };
const STEEL = "#70748a";
const IRON = "#24242f";
const PAD = "#7a2a34";

function box(
  size: [number, number, number],
  x: number,
  y: number,
  z: number,
  colour: string,
): Part {
  return [new BoxGeometry(...size).translate(x, y, z), colour];
}

/** Lying along x. */
function rod(
  radius: number,
  length: number,
  x: number,
  y: number,
  z: number,
  colour: string,
): Part {
  const sides = radius > 0.3 ? 14 : 6;
  return [
    new CylinderGeometry(radius, radius, length, sides).rotateZ(Math.PI / 2).translate(x, y, z),
    colour,
  ];
}

/** Finely divided, so that pools of light can be painted on their corners. */
export function surfaces(paint: Paintwork): Part[] {
  const { side, back, front, height } = HALL;
  const [near, length] = [8, front - back];
  const floor = (from: number, to: number, rows: number) =>
    new PlaneGeometry(2 * side, to - from, 28, rows)
      .rotateX(-Math.PI / 2)
      .translate(0, 0, (from + to) / 2);
  const panel = (left: number, right: number, bottom: number): Part => [
    new PlaneGeometry(right - left, height - bottom, Math.round(right - left), 12).translate(
      (left + right) / 2,
      (height + bottom) / 2,
      back,
    ),
    paint.back,
  ];
  return [
    [floor(back, near, 16), paint.floor],
    [floor(near, front, 8), paint.floor],
    panel(-side, -DOOR.half, 0),
    panel(DOOR.half, side, 0),
    panel(-DOOR.half, DOOR.half, DOOR.height),
    ...[-1, 1].map(
      (way): Part => [
        new PlaneGeometry(length, height, 16, 4)
          .rotateY((-way * Math.PI) / 2)
          .translate(way * side, height / 2, back + length / 2),
        paint.sides,
      ],
    ),
    [
      new PlaneGeometry(2 * side, length)
        .rotateX(Math.PI / 2)
        .translate(0, height, back + length / 2),
      "#222233",
    ],
    ...grid(paint.grid),
    ...tunnel(),
    ...stripes(...paint.stripes),
    ...[-4, 3, 10, 17, 24].flatMap(truss),
  ];
}

function grid(colour: string): Part[] {
  const { side, back } = HALL;
  const line = (width: number, length: number, x: number, z: number, rows: number): Part => [
    new PlaneGeometry(width, length, width > 1 ? 14 : 1, rows)
      .rotateX(-Math.PI / 2)
      .translate(x, 0.01, z),
    colour,
  ];
  return [
    ...Array.from({ length: 13 }, (_, at) => line(0.09, 40, 2 * at - 12, back + 20, 20)),
    ...Array.from({ length: 20 }, (_, at) => line(2 * side, 0.11, 0, back + 2 + 2 * at, 1)),
  ];
}

/** He makes his entrance through it. */
function tunnel(): Part[] {
  const { half, height, depth } = DOOR;
  const z = HALL.back - depth / 2;
  return [
    box([2 * half, 0.1, depth], 0, -0.05, z, "#2a2a38"),
    box([2 * half, 0.1, depth], 0, height, z, "#352c3e"),
    box([2 * half, height, 0.1], 0, height / 2, z - depth / 2, "#6a5566"),
    ...[-half, half].map((x) => box([0.1, height, depth], x, height / 2, z, "#453a4e")),
    ...[-half, half].map((x) => box([0.4, height, 0.4], x, height / 2, HALL.back, IRON)),
    box([2 * half + 0.4, 0.4, 0.4], 0, height, HALL.back, IRON),
  ];
}

function stripes(outer: string, inner: string): Part[] {
  const { side, back, front } = HALL;
  const bands = [
    [6.3, 0.34, outer],
    [6.85, 0.1, inner],
    [7.4, 0.34, outer],
  ] as const;
  return bands.flatMap(([y, tall, colour]): Part[] => [
    [new PlaneGeometry(2 * side, tall, 28).translate(0, y, back + 0.03), colour],
    ...[-side, side].map((x) => box([0.06, tall, front - back], x, y, (front + back) / 2, colour)),
  ]);
}

/** In greys, so that only what falls is blue, red or gold. */
export function equipment(): Part[] {
  return [
    ...squatRack(-9.6, -6.4),
    ...dumbbellRack(-5, -7),
    ...bench(5.4, -5.6),
    ...plateTree(9.2, -6.6),
    ...punchBag(12, -4.6),
    ...ballShelf(-12.6, -3),
  ];
}

function loadedBar(x: number, y: number, z: number): Part[] {
  const plates = [-1, 1].flatMap((way) => [
    rod(0.62, 0.2, x + way * 1.65, y, z, IRON),
    rod(0.46, 0.18, x + way * 1.87, y, z, "#4c4f63"),
  ]);
  return [rod(0.06, 4.4, x, y, z, "#a4a8ba"), ...plates];
}

function squatRack(x: number, z: number): Part[] {
  const posts = [-1.3, 1.3].flatMap((across) => [
    ...[-0.9, 0.9].map((along) => box([0.2, 4.6, 0.2], x + across, 2.3, z + along, STEEL)),
    ...[0.1, 1.5, 4.5].map((y) => box([0.2, 0.16, 2.2], x + across, y, z, STEEL)),
  ]);
  return [...posts, rod(0.07, 2.6, x, 4.4, z + 0.9, STEEL), ...loadedBar(x, 2.8, z + 1.1)];
}

function dumbbellRack(x: number, z: number): Part[] {
  const shelves = [0.7, 1.6].flatMap((y, tier) => [
    box([3.8, 0.12, 0.9], x, y, z - 0.3 * tier, STEEL),
    ...[0, 1, 2, 3, 4].map((at): Part => {
      const radius = 0.31 - 0.02 * at - 0.04 * tier;
      const head = new CylinderGeometry(radius, radius, 0.9, 6).rotateX(Math.PI / 2);
      return [
        head.translate(x - 1.44 + 0.72 * at, y + radius + 0.03, z - 0.3 * tier),
        at % 2 ? IRON : "#4c4f63",
      ];
    }),
  ]);
  return [
    ...shelves,
    ...[-1.9, 1.9].map((end) => box([0.16, 1.7, 1.1], x + end, 0.85, z - 0.1, STEEL)),
  ];
}

function bench(x: number, z: number): Part[] {
  return [
    box([1, 0.26, 3], x, 0.95, z + 0.4, PAD),
    box([0.8, 0.85, 0.16], x, 0.42, z + 1.6, STEEL),
    box([2.4, 0.14, 0.2], x, 0.7, z - 0.9, STEEL),
    ...[-1.1, 1.1].map((across) => box([0.18, 2.3, 0.18], x + across, 1.15, z - 0.9, STEEL)),
    ...loadedBar(x, 2.15, z - 0.72),
  ];
}

function plateTree(x: number, z: number): Part[] {
  const plates = [0.85, 2.15, 3.1].map((y, at): Part => {
    const radius = 0.5 - 0.1 * at;
    return [
      new TorusGeometry(radius * 0.8, radius * 0.55, 6, 16)
        .scale(1, 1, 0.4)
        .translate(x, y, z + 0.25),
      at % 2 ? "#4c4f63" : IRON,
    ];
  });
  return [
    box([0.18, 3.6, 0.18], x, 1.8, z, STEEL),
    box([1.5, 0.14, 1], x, 0.07, z, STEEL),
    ...plates,
  ];
}

function punchBag(x: number, z: number): Part[] {
  return [
    [new CylinderGeometry(0.62, 0.62, 2.8, 14).translate(x, 2.9, z), PAD],
    [new CylinderGeometry(0.64, 0.64, 0.4, 14).translate(x, 3.5, z), IRON],
    box([0.2, 1.5, 0.2], x, 0.75, z, STEEL),
    [new CylinderGeometry(0.75, 0.95, 0.5, 14).translate(x, 0.25, z), IRON],
  ];
}

function ballShelf(x: number, z: number): Part[] {
  return [0.7, 0.5, 0.6].map((radius, at) => [
    new SphereGeometry(radius, 12, 8).translate(x + 0.5 * (at % 2), radius, z + 1.3 * at),
    at === 1 ? PAD : "#4c4f63",
  ]);
}

function truss(z: number): Part[] {
  const [span, y] = [2 * HALL.side, HALL.height];
  const braces = Array.from(
    { length: 14 },
    (_, at): Part => [
      new BoxGeometry(2.3, 0.12, 0.12)
        .rotateZ(at % 2 ? 0.5 : -0.5)
        .translate(2 * at - 13, y - 0.65, z),
      "#4c4f63",
    ],
  );
  return [box([span, 0.2, 0.3], 0, y - 1.25, z, "#4c4f63"), ...braces];
}

/** What gives off light. */
export function lamps(): Part[] {
  const strips = [-4, 3, 10, 17, 24].flatMap((z) =>
    [-8, 0, 8].map((x) => box([3.6, 0.14, 0.7], x, HALL.height - 1.45, z, "#8f8878")),
  );
  const sconces = [-10.5, -5.5, 5.5, 10.5].map((x) =>
    box([1.3, 0.12, 0.4], x, 13, HALL.back + 0.2, "#fff1cf"),
  );
  return [...strips, ...sconces];
}
