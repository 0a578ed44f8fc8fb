/** Which square a point on the screen was meant for. */

import { Vector3 } from "three";
import type { BoardView } from "../generated/gambit.ts";
import type { Point } from "../shell/canvas.ts";
import type { CameraRig } from "./camera.ts";
import { Sight } from "./sight.ts";
import { centreOf, distance, nameOf, SQUARES } from "./squares.ts";

/** A point this close to something that can be played means it, whatever else is there. */
const SURE_PX = 11;
/** In squares: a dot and an arrow show through everything, so they are hit wherever they are. */
const MARK_REACH = 0.2;
/**
 * A tap on something that can't be played goes to something that can, if that is within `px`, and
 * no more than `bias` times as far off as the middle of what was hit. So a square's own middle is
 * always its own, and an illegal move that was meant is still refused.
 */
const NEAR_MISS = { px: 26, bias: 1.35 };

/** Places to try on a square, from its centre outward. */
const SPOTS = [0, 0.15, -0.15, 0.3, -0.3, 0.42, -0.42]
  .flatMap((x, _, offsets) => offsets.map((z) => new Vector3(x, 0, z)))
  .sort((one, other) => one.length() - other.length());

/** Where a person would aim for a square that can be played. */
interface Aim extends Point {
  square: number;
  reach: number;
}

export function squareAt(point: Point, rig: CameraRig, board: BoardView): number | null {
  const sight = Sight.of(rig, board);
  return snap(point, sight.squareAt(point), aimsOf(sight), sight);
}

/** Where a carried piece would land. It passes through every piece but those that it can take. */
export function dropAt(point: Point, rig: CameraRig, board: BoardView): number | null {
  const sight = Sight.of(rig, board);
  const aims = moveAims(sight);
  const under = sight.squareAt(point, (square) => aims.some((aim) => aim.square === square));
  return snap(point, under, aims, sight);
}

function snap(point: Point, under: number | null, aims: Aim[], sight: Sight): number | null {
  const nearest = aims.reduce<Aim | undefined>(
    (best, aim) => (best && distance(point, best) <= distance(point, aim) ? best : aim),
    undefined,
  );
  if (!nearest) return under;
  const off = distance(point, nearest);
  if (off <= nearest.reach) return nearest.square;
  if (off > NEAR_MISS.px || aims.some(({ square }) => square === under)) return under;
  const meantElse = under !== null && off > NEAR_MISS.bias * distance(point, sight.middleOf(under));
  return meantElse ? under : nearest.square;
}

function aimsOf(sight: Sight): Aim[] {
  const pieces = sight.board.pickable.map((square) => aimAt(sight.middleOf(square), square));
  return [...pieces, ...moveAims(sight)];
}

function moveAims(sight: Sight): Aim[] {
  return sight.board.destinations.flatMap(({ square }) => {
    const [centre, arrow] = [sight.onScreen(centreOf(square)), sight.arrowOver(square)];
    const mark = aimAt(arrow ?? centre, square, MARK_REACH * sight.widthOf(square));
    if (!arrow) return [mark];
    // The middle of the ring, unless the piece in front hides it by more than a hair.
    const ring = [centre, { x: centre.x, y: centre.y - 4 }].find(
      (at) => sight.squareAt(at) === square,
    );
    return [mark, aimAt(sight.middleOf(square), square), ...(ring ? [aimAt(ring, square)] : [])];
  });
}

function aimAt({ x, y }: Point, square: number, reach = 0): Aim {
  return { x, y, square, reach: Math.max(reach, SURE_PX) };
}

type Targets = Record<string, [number, number]>;
const knownTargets = new WeakMap<Sight, Targets>();

/** For each square's name, a point that picks it, with room to miss by a few pixels if there is. */
export function targets(rig: CameraRig, board: BoardView): Targets {
  const sight = Sight.of(rig, board);
  const found = knownTargets.get(sight) ?? findTargets(sight);
  knownTargets.set(sight, found);
  return found;
}

function findTargets(sight: Sight): Targets {
  const aims = aimsOf(sight);
  const picks = (square: number, { x, y }: Point, room: number) =>
    [[0, 0], ...[-room, room].flatMap((right) => [-room, room].map((down) => [right, down]))]
      .map(([right = 0, down = 0]) => ({ x: x + right, y: y + down }))
      .every((point) => snap(point, sight.squareAt(point), aims, sight) === square);
  const entries = SQUARES.map((square) => {
    const spots = SPOTS.map((spot) => sight.onScreen(centreOf(square).add(spot)));
    const points = [sight.middleOf(square), ...spots].map(({ x, y }) => ({
      x: Math.round(x),
      y: Math.round(y),
    }));
    let found: Point | undefined;
    for (const room of [6, 3, 1, 0]) found ??= points.find((point) => picks(square, point, room));
    const { x, y } = found ?? sight.middleOf(square);
    return [nameOf(square), [x, y]];
  });
  return Object.fromEntries(entries);
}
