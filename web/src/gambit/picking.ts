/** Which square a point on the screen means. Pieces count as standing still, so aim is steady. */

import { Plane, Raycaster, Vector2, Vector3 } from "three";
import type { BoardView, PieceView } from "../generated/gambit.ts";
import type { Point } from "../shell/canvas.ts";
import { toScreen } from "../stage/framing.ts";
import type { CameraRig } from "./camera.ts";
import { SELECTED_LIFT } from "./cast/actor.ts";
import { heightOf, hitHeight } from "./cast/sizes.ts";
import { centreOf, nameOf, SQUARES, squareUnder } from "./squares.ts";

const BOARD_TOP = new Plane(new Vector3(0, 1, 0), 0);
const DOT_REACH = 0.2;
const raycaster = new Raycaster();

/** Places to try on a square, from its centre outward. */
const SPOTS = [0, 0.15, -0.15, 0.3, -0.3, 0.42, -0.42]
  .flatMap((x, _, offsets) => offsets.map((z) => new Vector3(x, 0, z)))
  .sort((one, other) => one.length() - other.length());

function groundAt(point: Point, rig: CameraRig): Vector3 | null {
  const { width, height } = rig.screen;
  const clip = new Vector2((2 * point.x) / width - 1, 1 - (2 * point.y) / height);
  raycaster.setFromCamera(clip, rig.camera);
  return raycaster.ray.intersectPlane(BOARD_TOP, new Vector3());
}

/** The square whose middle this is. A move's dot is drawn there, through any piece in front. */
function dotAt(ground: Vector3 | null): number | null {
  const square = ground && squareUnder(ground);
  return ground && square !== null && ground.distanceTo(centreOf(square)) < DOT_REACH
    ? square
    : null;
}

export function squareAt(point: Point, rig: CameraRig, board: BoardView): number | null {
  const ground = groundAt(point, rig);
  const dot = dotAt(ground);
  if (board.destinations.some(({ square, capture }) => square === dot && !capture)) return dot;
  let nearest = { square: ground && squareUnder(ground), y: 0 };
  // From overhead, each piece lies within its own square.
  for (const { kind, square } of rig.steepness > 0.5 ? [] : board.pieces) {
    if (square === null) continue;
    const foot = centreOf(square).setY(square === board.selected ? SELECTED_LIFT : 0);
    const y = hitHeight(raycaster.ray, kind, foot);
    if (y !== null && y > nearest.y) nearest = { square, y };
  }
  return nearest.square;
}

/** For each square's name, a point that picks it, with room to miss by a few pixels if there is. */
export function targets(rig: CameraRig, board: BoardView): Record<string, [number, number]> {
  const picks = (square: number, { x, y }: Point, room: number) =>
    (dotAt(groundAt({ x, y }, rig)) ?? square) === square &&
    [-room, room].every((right) =>
      [-room, room].every((down) => squareAt({ x: x + right, y: y + down }, rig, board) === square),
    );
  const entries = SQUARES.map((square) => {
    const piece = board.pieces.find((each) => each.square === square);
    const points = [...heights(piece), ...SPOTS].map((spot) => {
      const { x, y } = toScreen(centreOf(square).add(spot), rig.camera, rig.screen);
      return { x: Math.round(x), y: Math.round(y) };
    });
    let found: Point | undefined;
    for (const room of [6, 3, 1, 0]) found ??= points.find((point) => picks(square, point, room));
    const { x, y } = found ?? toScreen(centreOf(square), rig.camera, rig.screen);
    return [nameOf(square), [x, y]];
  });
  return Object.fromEntries(entries);
}

function heights(piece: PieceView | undefined): Vector3[] {
  const shares = piece ? [0.55, 0.7, 0.4, 0.85, 0.25].map((t) => t * heightOf(piece.kind)) : [];
  return shares.map((y) => new Vector3(0, y, 0));
}
