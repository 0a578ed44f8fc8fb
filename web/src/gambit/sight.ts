/** What the camera sees of a board. Pieces count as standing still, so that aim is steady. */

import { Box2, Matrix4, Plane, Ray, Raycaster, Vector2, Vector3 } from "three";
import type { BoardView, Kind } from "../generated/gambit.ts";
import type { Point } from "../shell/canvas.ts";
import { mix } from "../shell/motion.ts";
import { toScreen } from "../stage/framing.ts";
import type { CameraRig } from "./camera.ts";
import { SELECTED_LIFT } from "./cast/actor.ts";
import { arrowPlace } from "./cast/badges.ts";
import { builtHeightOf, hitOn } from "./cast/sizes.ts";
import { headingTo, stand, UPRIGHT } from "./cast/stance.ts";
import { centreOf, squareUnder } from "./squares.ts";

const BOARD_TOP = new Plane(new Vector3(0, 1, 0), 0);
const CORNERS = [-0.5, 0.5].flatMap((x) => [-0.5, 0.5].map((z) => new Vector3(x, 0, z)));
/** Along each side of the box round a thing, to find how much of it shows. */
const SAMPLES = 14;

const [raycaster, ray, pixel] = [new Raycaster(), new Ray(), new Vector2()];

interface Body {
  kind: Kind;
  matrix: Matrix4;
  inverse: Matrix4;
  /** On the screen. */
  box: Box2;
}

export class Sight {
  static #latest: Sight | undefined;
  readonly board: BoardView;
  readonly #rig: CameraRig;
  readonly #shot: string;
  readonly #bodies = new Map<number, Body>();
  readonly #middles = new Map<number, Point>();

  /** What it has worked out is kept until the board or the camera changes. */
  static of(rig: CameraRig, board: BoardView): Sight {
    const { matrixWorld, projectionMatrix } = rig.camera;
    const numbers = [...matrixWorld.elements, ...projectionMatrix.elements, rig.screen.width];
    const shot = numbers.map((number) => Math.round(1e4 * number)).join();
    const latest = Sight.#latest;
    if (latest?.board === board && latest.#shot === shot) return latest;
    Sight.#latest = new Sight(rig, board, shot);
    return Sight.#latest;
  }

  private constructor(rig: CameraRig, board: BoardView, shot: string) {
    [this.#rig, this.board, this.#shot] = [rig, board, shot];
    const { audience, overhead } = rig.viewpoint;
    for (const { kind, square } of board.pieces) {
      if (square === null) continue;
      const position = centreOf(square).setY(square === board.selected ? SELECTED_LIFT : 0);
      const heading = headingTo(audience, position);
      const matrix = stand(new Matrix4(), { ...UPRIGHT, kind, position }, heading, overhead);
      const corners = [0, builtHeightOf(kind)].flatMap((y) =>
        CORNERS.map((corner) => corner.clone().setY(y).applyMatrix4(matrix)),
      );
      const inverse = matrix.clone().invert();
      this.#bodies.set(square, { kind, matrix, inverse, box: this.#boxRound(corners) });
    }
  }

  onScreen(place: Vector3): Point {
    return toScreen(place, this.#rig.camera, this.#rig.screen);
  }

  /** How many pixels wide a square is. */
  widthOf(square: number): number {
    const across = new Vector3().setFromMatrixColumn(this.#rig.camera.matrixWorld, 0);
    return this.onScreen(across.add(centreOf(square))).x - this.onScreen(centreOf(square)).x;
  }

  groundAt(point: Point): Vector3 | null {
    return this.#rayThrough(point).intersectPlane(BOARD_TOP, new Vector3());
  }

  /** The square of the nearest piece at a point, or else the square beneath it. */
  squareAt(point: Point, isSolid = (_square: number) => true): number | null {
    const ground = this.groundAt(point);
    const sightLine = this.#rayThrough(point);
    let nearest = { square: ground && squareUnder(ground), far: Number.POSITIVE_INFINITY };
    for (const [square, { kind, matrix, inverse, box }] of this.#bodies) {
      if (!box.containsPoint(pixel.set(point.x, point.y)) || !isSolid(square)) continue;
      const hit = hitOn(kind, ray.copy(sightLine).applyMatrix4(inverse));
      const far = hit?.applyMatrix4(matrix).distanceTo(sightLine.origin);
      if (far !== undefined && far < nearest.far) nearest = { square, far };
    }
    return nearest.square;
  }

  /** The middle of as much of a piece as shows, or the centre of an empty square. */
  middleOf(square: number): Point {
    const middle = this.#middles.get(square) ?? this.#findMiddle(square);
    this.#middles.set(square, middle);
    return middle;
  }

  /** Where the red arrow is when the piece on this square can be taken. */
  arrowOver(square: number): Point | undefined {
    const body = this.#bodies.get(square);
    return body && this.onScreen(arrowPlace(body.kind, body.matrix, this.#rig.viewpoint.overhead));
  }

  #findMiddle(square: number): Point {
    const [body, shown] = [this.#bodies.get(square), [] as Vector2[]];
    for (let index = 0; body && index < SAMPLES ** 2; index++) {
      const { min, max } = body.box;
      const point = new Vector2(
        mix(min.x, max.x, ((index % SAMPLES) + 0.5) / SAMPLES),
        mix(min.y, max.y, (Math.floor(index / SAMPLES) + 0.5) / SAMPLES),
      );
      const hit = hitOn(body.kind, ray.copy(this.#rayThrough(point)).applyMatrix4(body.inverse));
      if (hit && this.squareAt(point) === square) shown.push(point);
    }
    if (shown.length === 0) return this.onScreen(centreOf(square));
    return shown.reduce((sum, point) => sum.add(point)).divideScalar(shown.length);
  }

  #rayThrough({ x, y }: Point): Ray {
    const { camera, screen } = this.#rig;
    const clip = new Vector2((2 * x) / screen.width - 1, 1 - (2 * y) / screen.height);
    raycaster.setFromCamera(clip, camera);
    return raycaster.ray;
  }

  #boxRound(places: Vector3[]): Box2 {
    return new Box2().setFromPoints(
      places.map((place) => new Vector2().copy(this.onScreen(place))),
    );
  }
}
