/** Whichever boss the view has. It stands behind what falls, and its acts go by the run's ticks. */

import { Group, Vector3 } from "three";
import type { BossScene, View } from "../../../generated/gym.ts";
import { approach, clamp, during, easeInOut, easeOut, mix } from "../../../shell/motion.ts";
import { settings } from "../../../shell/settings.ts";
import { beatsIn, msSince } from "../../beat.ts";
import { depthOf, type Layout } from "../../layout.ts";
import { ARENA, FALL, FISTS_Y, KINDS } from "../../tuning.ts";
import { HALL } from "../../world/architecture.ts";
import { drawnHeight, heightOf } from "../loads.ts";
import { bulb } from "./bulb.ts";
import { type Character, LANDS_AT, type Mood } from "./character.ts";
import { doughnut } from "./doughnut.ts";
import { moveEyes } from "./face.ts";
import { legs } from "./legs.ts";
import { meterJoints, placeMeter } from "./meter.ts";
import { MOON, moon } from "./moon.ts";
import { piano } from "./piano.ts";
import { Puppet } from "./puppet.ts";

const CHARACTERS: Record<string, Character> = {
  legs,
  piano,
  doughnuts: doughnut,
  dark: bulb,
  moon,
};
const Z = -4.2;
const SHADE = { lurking: 0.8, fighting: 0.24 };
const SIZE = { tall: 9.6, wide: 9.2 };
const MS = {
  entrance: 1200,
  boast: 900,
  hurt: 260,
  gloat: 1000,
  peek: 700,
  vanish: 300,
  stunned: 550,
};

/** It has landed, or its defeat has come to a head. */
export type Impact = { at: Vector3; colour: string; final: boolean };

export class Boss extends Group {
  hurtAt = Number.NEGATIVE_INFINITY;
  gloatedAt = Number.NEGATIVE_INFINITY;
  /** Set for the one frame in which it happens. */
  impact: Impact | undefined;
  /** He has the Moon over his head. */
  held = false;
  /** From its entrance until its defeat comes to a head. */
  reigning = false;
  #shown: { character: Character; puppet: Puppet } | undefined;
  #age = 0;
  #overtime = 0;
  #lately = 1;

  /** Between its eyes. */
  get face(): Vector3 {
    const eye = (way: number) =>
      this.#shown?.puppet.joint("eye", way).getWorldPosition(new Vector3()) ?? new Vector3();
    return eye(-1).lerp(eye(1), 0.5);
  }

  update(view: View, heroX: number, layout: Layout, now: number, elapsedMs: number): void {
    const scene = view.gauntlet?.boss;
    const character = CHARACTERS[scene?.id ?? ""];
    [this.visible, this.held, this.impact] = [Boolean(character), false, undefined];
    this.reigning = false;
    // The ticks stop when the run does, and the boss goes on.
    this.#overtime = view.ending ? this.#overtime + elapsedMs : 0;
    if (!scene || !character) return;
    const puppet = this.#puppetFor(character);
    const [before, age] = [this.#age, msSince(view, scene.since) + this.#overtime];
    const mood = this.#mood(view, scene, character, age, now);
    this.#age = age;
    puppet.rest();
    if (scene.phase === "lurking") lurk(puppet, age, -msSince(view, scene.until));
    else stand(puppet, layout, mood, msSince(view, scene.since) - msSince(view, scene.until));
    if (view.ending === "no_lives")
      leer(puppet, heroX, easeInOut(during(this.#overtime, 0, MS.peek)));
    character.act(puppet, mood);
    moveEyes(puppet, mood);
    recoil(puppet, mood);
    if (character === moon && view.ending !== "no_lives")
      this.#dive(puppet, view, mood, heroX, layout);
    const left = (mood.arrived * scene.stamina_percent) / 100;
    this.#lately = Math.max(approach(this.#lately, left, 350, elapsedMs), left);
    placeMeter(puppet, layout, left, mood.arrived < 1 ? 0 : this.#lately);
    if (scene.phase !== "fighting" || view.ending) puppet.show("meter", 0);
    puppet.dim(brightness(view, scene, age));
    this.updateMatrixWorld(true);
    const final = scene.phase === "beaten";
    const due = final ? character.crash.ms : LANDS_AT * MS.entrance;
    this.reigning = scene.phase === "fighting" || (final && age < due);
    if (scene.phase !== "lurking" && before < due && age >= due && age < due + 400)
      this.impact = { at: this.face, colour: character.crash.colour, final };
  }

  #puppetFor(character: Character): Puppet {
    if (this.#shown?.character === character) return this.#shown.puppet;
    this.#shown?.puppet.release();
    const puppet = new Puppet({ root: {}, ...character.joints() }, meterJoints());
    this.#shown = { character, puppet };
    this.add(puppet);
    return puppet;
  }

  #mood(view: View, scene: BossScene, { crash }: Character, age: number, now: number): Mood {
    const [calm, fighting] = [settings.reducedMotion.on, scene.phase === "fighting"];
    const [beats, fallen] = [
      beatsIn(view) + this.#overtime / 500,
      scene.phase === "beaten" ? Math.max(age, 1) : 0,
    ];
    const lasting = (since: number, ms: number) => (since < 0 ? 0 : clamp(3 * (1 - since / ms)));
    const boast = fighting ? lasting(age - MS.entrance, MS.boast) : 0;
    const gloat =
      view.ending === "no_lives" ? 1 : Math.max(boast, lasting(now - this.gloatedAt, MS.gloat));
    const [tired, out] = [1 - scene.stamina_percent / 100, fallen > crash.ms + MS.stunned];
    return {
      beats,
      sway: fallen ? 0 : (calm ? 0.3 : 1) * Math.cos(Math.PI * beats),
      tremble: calm ? 0 : Math.sin(age / 28),
      gaze: view.body.x / view.unit / ARENA,
      arrived: fighting ? during(age, 0, MS.entrance) : 1,
      hurt:
        gloat || fallen || now < this.hurtAt ? 0 : 1 - during(now - this.hurtAt, 0, MS.hurt) ** 2,
      gloat: tired < 1 ? gloat : 0,
      tired,
      fallen,
      aghast: fallen > 0 && !out,
      out,
    };
  }

  /** It takes the place of the last thing to fall. He holds it, and then throws it home. */
  #dive(puppet: Puppet, view: View, { tired, fallen }: Mood, heroX: number, layout: Layout): void {
    const falling = view.falling.find(({ kind }) => kind === "moon");
    if (!falling && tired < 1) return;
    const y = falling ? heightOf(falling, view) : FALL.catch;
    const [near, root] = [easeInOut(during(y, FALL.top, FALL.top - 4)), puppet.joint("root")];
    const away = easeInOut(during(fallen, MOON.thrownMs, MOON.goneMs));
    const x = falling ? (falling.x / view.unit) * layout.squeeze : heroX;
    const size = ((1 - away) * KINDS.moon.size * layout.propScale ** 0.5) / 2 / MOON.radius;
    const underside = falling
      ? drawnHeight(y, view, layout)
      : FISTS_Y - 0.7 * Math.sin(Math.PI * during(fallen, 200, MOON.thrownMs));
    const place = new Vector3(x, underside + size * (MOON.radius - MOON.y), -0.6);
    const home = new Vector3(0, depthOf(layout, Z).heightAt(1.4 * layout.headroomPx), Z);
    root.position.lerp(place.lerp(home, away), near);
    root.scale.lerp(new Vector3(size, size, size), near);
    this.held = !falling && fallen < MOON.thrownMs + 200;
  }
}

/** While things fall in front of it, it stays in the shade. */
function brightness(
  { ending, falling }: View,
  { phase, stamina_percent }: BossScene,
  age: number,
): number {
  if (ending || !stamina_percent || falling.some(({ kind }) => kind === "moon")) return 1;
  return phase === "lurking"
    ? SHADE.lurking
    : mix(1, SHADE.fighting, during(age, MS.entrance, 1.5 * MS.entrance));
}

/** As big as fits under the score. It is gone when its defeat is over. */
function stand(puppet: Puppet, layout: Layout, { fallen }: Mood, lastsMs: number): void {
  const { px, heightAt } = depthOf(layout, Z);
  const size = Math.min(heightAt(layout.headroomPx) / SIZE.tall, layout.widthPx / px / SIZE.wide);
  const left = fallen ? 1 - during(fallen, lastsMs - MS.vanish, lastsMs) ** 2 : 1;
  puppet.joint("root").position.z = Z;
  puppet.joint("root").scale.set(size * left, size * left, 0.8 * left);
}

/** It leans round the door, and ducks back in time. */
function lurk(puppet: Puppet, age: number, leftMs: number): void {
  const [root, out] = [puppet.joint("root"), easeOut(clamp(Math.min(age, leftMs) / MS.peek))];
  root.position.set(mix(6.5, 2.3, out), -1.2, HALL.back - 1.6);
  root.rotation.z = 0.38 * out;
  root.scale.set(0.72, 0.72, 0.5);
}

/** It comes down to his size, to laugh over his shoulder in the close-up. */
function leer(puppet: Puppet, heroX: number, t: number): void {
  const root = puppet.joint("root");
  root.position.lerp(new Vector3(1.1 * heroX + 1.55, 0, -2.6), t);
  root.scale.lerp(new Vector3(0.35, 0.35, 0.3), t);
}

function recoil(puppet: Puppet, { hurt, gloat, gaze, tremble }: Mood): void {
  const head = puppet.joint("head");
  head.rotation.z += 0.1 * hurt * (gaze < 0 ? -1 : 1);
  head.scale.y *= 1 - 0.08 * hurt;
  head.position.y += 0.15 * gloat * tremble;
}
