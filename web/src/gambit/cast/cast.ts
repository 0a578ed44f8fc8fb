/** All the pieces. */

import { Group, Matrix4, MeshBasicMaterial, PlaneGeometry, type Quaternion, Vector3 } from "three";
import type { BoardView } from "../../generated/gambit.ts";
import { scatter } from "../../shell/motion.ts";
import { Batch } from "../../stage/batch.ts";
import { texture } from "../../stage/painting.ts";
import { COLOURS } from "../palette.ts";
import { Actor, type Moment } from "./actor.ts";
import type { Bodies } from "./bodies.ts";
import type { Faces } from "./faces.ts";

/** Where a tiny king wears its label, in its own units. */
const TAG_HEIGHT = 2.1;

export class Cast extends Group {
  readonly actors = new Map<number, Actor>();
  readonly #tags = promotedTags();
  readonly #random = scatter(11);

  constructor() {
    super();
    this.add(this.#tags);
  }

  show({ pieces, selected }: BoardView): void {
    for (const id of this.actors.keys()) {
      if (!pieces.some((piece) => piece.id === id)) this.actors.delete(id);
    }
    for (const piece of pieces) {
      const actor = this.actors.get(piece.id) ?? new Actor(piece, this.#random(0, 2 * Math.PI));
      Object.assign(actor, { piece, selected: selected !== null && piece.square === selected });
      this.actors.set(piece.id, actor);
    }
  }

  hover(square: number | null): void {
    for (const actor of this.actors.values()) {
      actor.hovered = square !== null && actor.piece.square === square;
    }
  }

  update(
    moment: Moment,
    { bodies, faces }: { bodies: Bodies; faces: Faces },
    cameraTurn: Quaternion,
  ): void {
    bodies.empty();
    faces.empty();
    this.#tags.empty();
    for (const actor of this.actors.values()) {
      actor.update(moment);
      bodies.put(actor);
      faces.put(actor, moment.disco.seconds);
      if (actor.piece.promoted && actor.piece.square !== null && !actor.act && !actor.ducking) {
        const at = new Vector3(0, TAG_HEIGHT, 0).applyMatrix4(actor.matrix);
        this.#tags.put(new Matrix4().makeRotationFromQuaternion(cameraTurn).setPosition(at));
      }
    }
  }
}

function promotedTags(): Batch {
  const map = texture(256, 100, (brush) => {
    brush.roundRect(2, 36, 96, 28, 14);
    Object.assign(brush, { fillStyle: COLOURS.move, strokeStyle: COLOURS.ink, lineWidth: 3 });
    brush.fill();
    brush.stroke();
    Object.assign(brush, { fillStyle: COLOURS.ink, font: "600 19px Fredoka", textAlign: "center" });
    brush.fillText("promoted", 50, 56);
  });
  const material = new MeshBasicMaterial({ map, transparent: true, depthTest: false });
  return new Batch(new PlaneGeometry(1.05, 1.05), material, 32);
}
