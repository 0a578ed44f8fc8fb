/** A piece that is being dragged dangles from the pointer. */

import type { Vector3 } from "three";
import type { View } from "../../generated/gambit.ts";
import type { Point } from "../../shell/canvas.ts";
import { approach, clamp, during, easeOut, mix } from "../../shell/motion.ts";
import { settings } from "../../shell/settings.ts";
import type { Act, Pose } from "../cast/actor.ts";
import { type Carrier, type Grip, Hand } from "../hand.ts";
import { dropAt } from "../picking.ts";
import { Sight } from "../sight.ts";
import { centreOf } from "../squares.ts";
import type { Theatre } from "./theatre.ts";

/** High and large enough to show above a thumb. */
const HELD = { height: 0.3, size: 1.25, lagMs: 30, sway: 0.9 };
const FURTHEST_OUT = 6.4;
const RETURN_MS = 180;

/** How a piece was when it was let go. */
export interface Release {
  position: Vector3;
  size: number;
}

interface Load extends Release {
  act: Act;
  goal: Vector3;
  sway: number;
}

export class Carry implements Carrier {
  readonly hand = new Hand(this);
  readonly #stage: Theatre;
  /** The last piece to be lifted. */
  #load: Load | undefined;

  constructor(stage: Theatre) {
    this.#stage = stage;
  }

  get view(): View | undefined {
    return this.#stage.view;
  }

  widthOf(square: number): number {
    return this.view ? Sight.of(this.#stage.rig, this.view.board).widthOf(square) : 0;
  }

  dropAt(point: Point): number | null {
    return this.view ? dropAt(point, this.#stage.rig, this.view.board) : null;
  }

  lifted({ id, origin }: Grip): void {
    const play = (pose: Pose) => {
      pose.position.copy(load.position);
      pose.size = load.size;
      pose.roll += load.sway;
    };
    const act = { start: 0, ms: Number.POSITIVE_INFINITY, play };
    const load = { act, position: centreOf(origin), goal: centreOf(origin), size: 1, sway: 0 };
    const actor = this.#stage.cast.actors.get(id);
    if (actor) actor.act = act;
    this.#load = load;
  }

  returned({ id }: Grip): void {
    const [load, actor] = [this.#load, this.#stage.cast.actors.get(id)];
    if (!load || !actor || (actor.act && actor.act !== load.act)) return;
    actor.act = {
      start: this.#stage.timeline.now,
      ms: RETURN_MS,
      play(pose, ms) {
        const t = easeOut(during(ms, 0, RETURN_MS));
        pose.position.lerp(load.position, 1 - t);
        pose.size = mix(load.size, pose.size, t);
      },
    };
  }

  release(id: number): Release | undefined {
    return this.hand.release(id) ? this.#load : undefined;
  }

  update(elapsedMs: number): void {
    const [load, { grip, isHeld }, { rig, view }] = [this.#load, this.hand, this.#stage];
    if (!load || !grip || !view) return;
    const { position, goal } = load;
    const ground = isHeld && Sight.of(rig, view.board).groundAt(grip.pointer);
    if (ground) goal.copy(ground.clampLength(0, FURTHEST_OUT)).setY(HELD.height);
    if (grip.droppedOn !== null) goal.copy(centreOf(grip.droppedOn));
    const behind = goal
      .clone()
      .sub(position)
      .applyQuaternion(rig.camera.quaternion.clone().invert());
    const sway = settings.reducedMotion.on ? 0 : clamp(-HELD.sway * behind.x, -0.5, 0.5);
    position.lerp(goal, approach(0, 1, HELD.lagMs, elapsedMs));
    load.sway = approach(load.sway, sway, 70, elapsedMs);
    load.size = approach(load.size, isHeld ? HELD.size : 1, 60, elapsedMs);
  }
}
