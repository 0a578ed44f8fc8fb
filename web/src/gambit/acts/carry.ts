/** A piece that is being dragged. It dangles from the pointer until Python says where it goes. */

import type { Vector3 } from "three";
import type { Point } from "../../shell/canvas.ts";
import { approach, clamp, during, easeOut, mix } from "../../shell/motion.ts";
import { settings } from "../../shell/settings.ts";
import type { Act, Actor, Pose } from "../cast/actor.ts";
import { distance, dropAt } from "../picking.ts";
import { Sight } from "../sight.ts";
import { centreOf } from "../squares.ts";
import type { Theatre } from "./theatre.ts";

/** High and large enough to show above a thumb. */
const HELD = { height: 0.3, size: 1.25, lagMs: 30, sway: 0.9 };
/** In squares. A shorter drag is a clumsy tap, though a piece's head is over the next square. */
const SHORTEST_MOVE = 0.42;
const FURTHEST_OUT = 6.4;
const RETURN_MS = 180;

/** How a piece was when it was let go. */
export interface Release {
  position: Vector3;
  size: number;
}

interface Load extends Release {
  actor: Actor;
  act: Act;
  origin: number;
  grabbed: Point;
  /** Gone once it has been dropped. */
  pointer: Point | undefined;
  goal: Vector3;
  sway: number;
  /** Python has answered the pick, so the view is about this piece. */
  confirmed: boolean;
}

export class Carry {
  readonly #stage: Theatre;
  #load: Load | undefined;

  constructor(stage: Theatre) {
    this.#stage = stage;
  }

  get isHeld(): boolean {
    return this.#load?.pointer !== undefined;
  }

  /** The square that it would land on. */
  get over(): number | null {
    const [load, { rig, view }] = [this.#load, this.#stage];
    if (!load?.pointer || !view) return null;
    const least = SHORTEST_MOVE * Sight.of(rig, view.board).widthOf(load.origin);
    if (distance(load.pointer, load.grabbed) < least) return load.origin;
    return dropAt(load.pointer, rig, view.board);
  }

  lift(actor: Actor, origin: number, grabbed: Point, picked: Promise<unknown>): void {
    this.putBack();
    const play = (pose: Pose) => {
      pose.position.copy(load.position);
      pose.size = load.size;
      pose.roll += load.sway;
    };
    const load: Load = {
      actor,
      act: { start: 0, ms: Number.POSITIVE_INFINITY, play },
      origin,
      grabbed,
      pointer: grabbed,
      position: centreOf(origin),
      goal: centreOf(origin),
      size: 1,
      sway: 0,
      confirmed: false,
    };
    actor.act = load.act;
    this.#load = load;
    picked.then(() => {
      load.confirmed = true;
      this.followView();
    });
  }

  moveTo({ x, y }: Point): void {
    if (this.#load?.pointer) this.#load.pointer = { x, y };
  }

  /** It waits over the square while `ask` is answered, and then while a promotion is chosen. */
  drop(ask: (square: number) => Promise<unknown>): void {
    const [load, square] = [this.#load, this.over];
    if (!load?.pointer) return;
    if (square === null || square === load.origin) {
      this.putBack();
      return;
    }
    Object.assign(load, { pointer: undefined, goal: centreOf(square) });
    ask(square).then(() => {
      if (this.#load === load && !this.#stage.view?.promotions.length) this.putBack();
    });
  }

  /** Gives the piece up to its move, if this is the one. */
  release(id: number): Release | undefined {
    const load = this.#load;
    if (load?.actor.piece.id !== id) return undefined;
    this.#load = undefined;
    return load;
  }

  /** A reset, another's move or Escape takes the piece out of the hand. */
  followView(): void {
    const load = this.#load;
    if (load?.confirmed && this.#stage.view?.board.selected !== load.origin) this.putBack();
  }

  putBack(): void {
    const load = this.#load;
    this.#load = undefined;
    if (!load || (load.actor.act && load.actor.act !== load.act)) return;
    load.actor.act = {
      start: this.#stage.timeline.now,
      ms: RETURN_MS,
      play(pose, ms) {
        const t = easeOut(during(ms, 0, RETURN_MS));
        pose.position.lerp(load.position, 1 - t);
        pose.size = mix(load.size, pose.size, t);
      },
    };
  }

  update(elapsedMs: number): void {
    const [load, { rig, view }] = [this.#load, this.#stage];
    if (!load || !view) return;
    const { pointer, position, goal } = load;
    const ground = pointer && Sight.of(rig, view.board).groundAt(pointer);
    if (ground) goal.copy(ground.clampLength(0, FURTHEST_OUT)).setY(HELD.height);
    const behind = goal
      .clone()
      .sub(position)
      .applyQuaternion(rig.camera.quaternion.clone().invert());
    const sway = settings.reducedMotion.on ? 0 : clamp(-HELD.sway * behind.x, -0.5, 0.5);
    position.lerp(goal, approach(0, 1, HELD.lagMs, elapsedMs));
    load.sway = approach(load.sway, sway, 70, elapsedMs);
    load.size = approach(load.size, pointer ? HELD.size : 1, 60, elapsedMs);
  }
}
