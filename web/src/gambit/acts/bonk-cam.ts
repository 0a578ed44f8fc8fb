/** BONK CAM: a close-up of a capture, with a mallet. */

import { Group, Mesh, MeshBasicMaterial, RingGeometry, Vector3 } from "three";
import type { Figure, Moved } from "../../generated/gambit.ts";
import { find, replay } from "../../shell/dom.ts";
import { arch, during, easeInOut, easeOut, mix } from "../../shell/motion.ts";
import { settings } from "../../shell/settings.ts";
import { fitLens, toScreen } from "../../stage/framing.ts";
import type { CloseUp } from "../camera.ts";
import type { Pose } from "../cast/actor.ts";
import { heightOf } from "../cast/sizes.ts";
import { COLOURS } from "../palette.ts";
import { centreOf } from "../squares.ts";
import { confetti } from "./bursts.ts";
import { mallet } from "./mallet.ts";
import { bonk, land, perform, travel, tumble } from "./moves.ts";
import type { Theatre } from "./theatre.ts";

const CAMERA = { away: 2.55, height: 2.65, shake: 0.045, outMs: 500 };
const ATTACKER_PULSE = 0.22;
const VICTIM = { low: 0.2, high: 0.9, smallest: 0.25 };
const LETTERBOX = 0.11;
const STAND_OFF = 1.15;

/** When each beat falls, as a share of the whole. */
const BEAT = {
  arrived: 0.24,
  woundUp: 0.38,
  hit: 0.43,
  stowed: 0.6,
  risen: 0.72,
  stepIn: 0.76,
  landed: 0.92,
};

interface Take {
  start: number;
  ms: number;
  /** Where the attacker stands to swing, and where the victim stands. */
  mark: Vector3;
  spot: Vector3;
  /** From the actors to the camera, level. */
  toward: Vector3;
  victimHeight: number;
  cast: number[];
  /** When the camera began to pull out. */
  end?: number;
}

export class BonkCam extends Group {
  readonly #stage: Theatre;
  readonly #mallet = mallet();
  readonly #ring = new Mesh(
    new RingGeometry(0.4, 0.52, 40).rotateX(-Math.PI / 2),
    new MeshBasicMaterial({ color: COLOURS.move, transparent: true, depthWrite: false }),
  );
  readonly #word = find("#bonk-word");
  #take: Take | undefined;

  constructor(stage: Theatre) {
    super();
    this.#stage = stage;
    this.add(this.#mallet, this.#ring);
  }

  begin(move: Moved, victim: Figure, start: number): void {
    const stage = this.#stage;
    const [from, spot] = [centreOf(move.mover.square), centreOf(victim.square)];
    const line = spot.clone().sub(from).normalize();
    // Side on to the two of them, from whichever side is nearer to the camera.
    // A knight's nose points to the left, so its victim has to be there.
    const toward = new Vector3(line.z, 0, -line.x);
    if (move.mover.kind !== "knight" && toward.dot(stage.rig.camera.position) < 0) toward.negate();
    const take: Take = {
      start,
      ms: move.bonk_cam_ms,
      mark: spot.clone().addScaledVector(line, -STAND_OFF),
      spot,
      toward,
      victimHeight: heightOf(victim.kind),
      cast: [move.mover.id, victim.id],
    };
    this.#take = take;
    perform(stage, move.mover.id, { ...take, play: (pose, ms) => attack(pose, move, take, ms) });
    const play = (pose: Pose, ms: number) => suffer(pose, take, ms);
    perform(stage, victim.id, { start, ms: take.ms + 1.4 * CAMERA.outMs, play });
    this.#clearTheShot(take);
    if (move.promotion) {
      stage.cue(start + BEAT.landed * take.ms, (at) => confetti(stage, spot.clone().setY(0.8), at));
    }
    stage.cue(start + BEAT.hit * take.ms, (at) => this.#take === take && this.#strike(take, at));
  }

  /** It ran its course, and the camera pulls out. */
  finish(now: number): void {
    if (this.#take) this.#take.end = now;
    this.#clearTheShot(undefined);
  }

  /** Straight back to the game. A bonk that hadn't landed yet still sounds and scatters. */
  skip(now: number): void {
    const take = this.#take;
    if (take && now < take.start + BEAT.hit * take.ms) bonk(this.#stage, take.spot, now);
    for (const [id, actor] of this.#stage.cast.actors) {
      if (take?.cast.includes(id)) actor.act = undefined;
    }
    this.cut();
  }

  cut(): void {
    this.#take = undefined;
    this.#word.classList.remove("is-shown");
    this.#clearTheShot(undefined);
  }

  closeUp(now: number): CloseUp | undefined {
    const take = this.#take;
    const calm = settings.reducedMotion.on;
    if (!take || now >= (take.end ?? Number.POSITIVE_INFINITY) + (calm ? 0 : CAMERA.outMs)) return;
    const t = (now - take.start) / take.ms;
    const out = take.end === undefined ? 0 : during(now, take.end, take.end + CAMERA.outMs);
    const weight = calm ? 1 : easeInOut(during(t, 0, BEAT.arrived)) * (1 - easeInOut(out));

    const target = take.spot.clone().lerp(take.mark, 0.42).setY(0.85);
    const eye = target.clone().addScaledVector(take.toward, CAMERA.away).setY(CAMERA.height);
    const { width, height } = this.#stage.rig.screen;
    const frame = new DOMRect(0, 1.6 * LETTERBOX * height, width, (1 - 2.7 * LETTERBOX) * height);
    const lens = fitLens(eye, target, subjectOf(take), frame);
    const shake = calm || t < BEAT.hit ? 0 : CAMERA.shake * (1 - during(t, BEAT.hit, BEAT.stepIn));
    const jolt = new Vector3(Math.sin(now / 11), Math.sin(now / 8), 0).multiplyScalar(shake);
    return { eye: eye.add(jolt), target: target.add(jolt), lens, weight };
  }

  update(now: number): void {
    const take = this.#take;
    const t = take ? (now - take.start) / take.ms : 1;
    this.visible = t < 1;
    if (!take || t >= 1) return;

    const spread = easeOut(during(t, BEAT.hit, 1));
    this.#ring.position.copy(take.spot).setY(0.03);
    this.#ring.scale.setScalar(during(t, 0, BEAT.arrived) + 1.8 * spread);
    this.#ring.material.opacity = 1 - during(t, BEAT.hit, 1);

    const grip = take.mark.clone().lerp(take.spot, 0.3).addScaledVector(take.toward, -0.34);
    const head = take.spot
      .clone()
      .addScaledVector(take.toward, 0.1)
      .setY(0.7 * take.victimHeight + 0.3);
    const raised = mix(0.35, -0.5, easeOut(during(t, BEAT.arrived, BEAT.woundUp)));
    const struck = head.sub(grip.setY(0.55));
    const blow = during(t, BEAT.woundUp, BEAT.hit) ** 2;
    const rebound = 1.2 * easeOut(during(t, BEAT.hit + 0.04, BEAT.stowed));
    const swing = mix(raised, struck.angleTo(this.up), blow) - rebound;
    const drawn = during(t, BEAT.arrived - 0.05, BEAT.arrived);
    const shown = drawn - during(t, BEAT.stowed - 0.08, BEAT.stowed);
    this.#mallet.position.copy(grip);
    this.#mallet.rotation.set(swing, Math.atan2(struck.x, struck.z), 0, "YXZ");
    this.#mallet.scale.setScalar(Math.max(shown, 0.001) * struck.length());
  }

  #strike({ spot, mark, victimHeight }: Take, at: number): void {
    const { rig } = this.#stage;
    bonk(this.#stage, spot, at);
    this.#stage.aim();
    const above = spot
      .clone()
      .lerp(mark, 0.75)
      .setY(victimHeight + 0.55);
    const { x, y } = toScreen(above, rig.camera, rig.screen);
    this.#word.style.setProperty("--x", `${x}px`);
    this.#word.style.setProperty("--y", `${y}px`);
    replay(this.#word, "is-shown");
  }

  /** Bystanders on the camera's side of the action, or right behind it, hit the deck. */
  #clearTheShot(take: Take | undefined): void {
    for (const [id, actor] of this.#stage.cast.actors) {
      const { square } = actor.piece;
      actor.ducking = false;
      if (!take || square === null || take.cast.includes(id)) continue;
      const offset = centreOf(square).sub(take.spot.clone().lerp(take.mark, 0.5));
      const inFront = offset.dot(take.toward);
      actor.ducking = offset.length() < (inFront > -0.3 ? 3.4 : 1.7);
    }
  }
}

/** The room that both actors need, at their tallest. */
function subjectOf({ mark, spot, toward, victimHeight }: Take): Vector3[] {
  const margin = spot.clone().sub(mark).setLength(0.6);
  const ends = [mark.clone().sub(margin), spot.clone().add(margin)];
  const top = Math.max(victimHeight * 0.8 + VICTIM.high, 1.9);
  return ends.flatMap((end) => [end.clone().addScaledVector(toward, 0.45), end.clone().setY(top)]);
}

function attack(pose: Pose, { mover, target }: Moved, take: Take, ms: number): void {
  const t = ms / take.ms;
  if (t < BEAT.stepIn) {
    const from = centreOf(mover.square);
    travel(pose, from, take.mark, during(t, 0, BEAT.arrived), mover.kind === "knight");
  } else {
    travel(pose, take.mark, centreOf(target), during(t, BEAT.stepIn, BEAT.landed), false);
    land(pose, during(t, BEAT.landed, 1));
  }
  if (t < BEAT.landed) pose.kind = mover.kind;
  pose.feeling = t < BEAT.hit + 0.1 ? "fierce" : "happy";
  const [windUp, blow] = [during(t, BEAT.arrived, BEAT.woundUp), during(t, BEAT.woundUp, BEAT.hit)];
  const gloat = during(t, BEAT.hit, BEAT.stepIn);
  pose.stretch *= 1 - ATTACKER_PULSE * windUp * (1 - blow);
  pose.stretch *= 1 + ATTACKER_PULSE * blow * (1 - gloat) * Math.cos(4 * Math.PI * gloat);
  // Leaning away and then into the blow. Which way that is depends on the camera's side.
  const rightward = take.toward.clone().cross(take.spot.clone().sub(take.mark)).y > 0 ? 1 : -1;
  pose.roll += rightward * (0.25 * windUp - 0.55 * blow) * (1 - easeOut(gloat));
}

function suffer(pose: Pose, take: Take, ms: number): void {
  const t = ms / take.ms;
  // It drifts on past its square, to make way.
  const drift = take.spot.clone().lerp(take.mark, -0.6 * during(t, BEAT.risen - 0.12, BEAT.landed));
  const aloft = drift.clone().setY(VICTIM.high);
  if (t >= 1) {
    tumble(pose, aloft, VICTIM.smallest, (ms - take.ms) / (1.4 * CAMERA.outMs));
    return;
  }
  Object.assign(pose, { size: 1, feeling: t < BEAT.hit ? "worried" : "beaten" });
  pose.position.copy(drift);
  const flat = during(t, BEAT.hit - 0.01, BEAT.hit + 0.07);
  pose.stretch *= 1 - 0.45 * arch(flat);
  if (flat < 1) return;
  const spin = during(t, BEAT.hit + 0.07, 1);
  pose.position.y = mix(VICTIM.low, VICTIM.high, easeOut(during(t, BEAT.hit + 0.07, BEAT.risen)));
  pose.size = mix(1, VICTIM.smallest, easeInOut(during(t, BEAT.risen - 0.12, BEAT.landed)));
  pose.twist += 8 * Math.PI * spin;
  pose.roll += 4 * Math.PI * spin * spin;
  // It spins about its middle, and not its foot.
  const half = (take.victimHeight * pose.size) / 2;
  const right = new Vector3(take.toward.z, 0, -take.toward.x);
  pose.position.addScaledVector(right, half * Math.sin(pose.roll)).y +=
    half * (1 - Math.cos(pose.roll));
}
