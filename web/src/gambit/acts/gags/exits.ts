/** How each kind of victim gets from the air to its seat on the plate. */

import { type Matrix4, TorusGeometry } from "three";
import type { Kind } from "../../../generated/gambit.ts";
import { arch, clamp, during, easeInOut, mix } from "../../../shell/motion.ts";
import type { Part } from "../../../stage/painting.ts";
import { builtHeightOf, scaleOf } from "../../cast/sizes.ts";
import { SPRINKLES } from "../../palette.ts";
import { ball, cone, drum, HALO, hoop, PAINT, type Prop, PUFF, times } from "./prop.ts";
import { BEAT, type Exit, placed, type Skit } from "./skit.ts";

const BALLOON: Prop = () => [
  [drum(0.008, 0.008, -0.05, 0.3), PAINT.white],
  [cone(0.06, 0.1).translate(0, 0.24, 0), PAINT.red],
  [ball(0.3, 0, 0).scale(1, 1.12, 1).translate(0, 0.64, 0), PAINT.red],
];
const BEANIE: Prop = () => [
  [ball(0.2, 0, -0.08).scale(1, 0.8, 1), PAINT.blue],
  [hoop(0.19, 0.035, -0.08), PAINT.gold],
  [drum(0.02, 0.02, 0, 0.24), PAINT.silver],
];
const PROPELLER: Prop = () =>
  times(3, (blade, turn): Part => {
    const paddle = ball(0.1, 0.1, 0).scale(2.6, 0.2, 0.9).rotateX(0.3).rotateY(turn);
    return [paddle, [PAINT.red, PAINT.gold, PAINT.mint][blade] ?? PAINT.red];
  });
/** It spreads along +x from the shoulder, and is the same from behind. */
const WING: Prop = () =>
  times(4, (feather): Part => {
    const plume = ball(0.08, 0.08, 0).scale(3.8 - 0.55 * feather, 1, 0.4);
    return [plume.rotateZ(0.55 - 0.33 * feather), PAINT.white];
  });
const FINS: Prop = () => [
  [drum(0.22, 0.16, -0.12, 0.02), PAINT.iron],
  ...times(4, (_, turn): Part => {
    const fin = cone(0.16, 0.5).scale(1, 1, 0.2).rotateZ(0.35).translate(0.42, -0.12, 0);
    return [fin.rotateY(turn + 0.6), PAINT.red];
  }),
];
const NOSE_CONE: Prop = () => [[cone(0.27, 0.48), PAINT.red]];
const FLAME: Prop = () => [
  ...times(3, (tongue): Part => {
    const lick = ball(0.11, 0, -0.11).scale(1, tongue === 1 ? 4 : 2.7, 1);
    return [lick.rotateZ(0.26 * (tongue - 1)), "#ff6a2a"];
  }),
  [ball(0.085, 0, -0.085, 0.08).scale(1, 3, 1), PAINT.move],
];
const PARASOL: Prop = () => [
  [drum(0.015, 0.015, -0.55, 0.45), PAINT.gold],
  [ball(0.04, 0, 0.45), PAINT.gold],
  [cone(0.46, 0.3).translate(0, 0.12, 0), PAINT.pink],
  ...times(16, (_, turn): Part => [ball(0.055, 0.45, 0.11).rotateY(turn), PAINT.white]),
];
const DOUGHNUT: Prop = () => [
  [hoop(0.36, 0.15, 0).scale(1, 0.75, 1), PAINT.wood],
  [hoop(0.36, 0.14, 0.06).scale(1, 0.75, 1), PAINT.pink],
  [ball(0.22, 0, 0.1), "#b8f1ff"],
  [ball(0.11, 0, 0.33), PAINT.mint],
  ...[-0.05, 0.05].map((x): Part => [ball(0.028, x, 0.37, 0.09), PAINT.ink]),
  ...times(12, (index, turn): Part => {
    const sprinkle = ball(0.028, 0, 0).scale(2.2, 1, 1).rotateY(index).translate(0.4, 0.15, 0);
    return [sprinkle.rotateY(turn), SPRINKLES[index % SPRINKLES.length] ?? PAINT.white];
  }),
];
const BEAM: Prop = () => [[hoop(0.3, 0.012, 0), PAINT.selected]];
const BUBBLE: Prop = () => [
  [new TorusGeometry(0.56, 0.018, 5, 40), "#b8f1ff"],
  [ball(0.05, 0, 0).scale(2.6, 1, 0.4).translate(0, 0.46, 0).rotateZ(0.7), PAINT.white],
  [ball(0.035, 0, 0.46).rotateZ(1.15), PAINT.white],
];

/** A place on the victim, at a share of its height. What is there shrinks less than it does. */
function anchor(skit: Skit, share: number): Matrix4 {
  const { kind, size } = skit.victim;
  const shown = skit.pop(BEAT.rescued, BEAT.seated - 0.03) * mix(1, 0.75, skit.ease(0.9, 1.1));
  return placed({ y: share * builtHeightOf(kind), size: shown / (size * scaleOf(kind)) });
}

const whirl = (skit: Skit, rate: number) => (skit.calm ? 4 : rate) * skit.t;

export const EXITS: Record<Kind, Exit> = {
  // Its balloon has a leak.
  pawn: {
    sound: "raspberry",
    play(skit, t) {
      const { victim } = skit;
      const leak = during(t, 0.35, 3);
      const wild = skit.calm ? 0 : easeInOut(during(t, 0.3, 0.5)) * (1 - leak);
      victim.position.x += 0.25 * wild * Math.sin(11 * t);
      victim.position.y += 0.2 * wild * Math.cos(8 * t);
      victim.roll -= 0.5 * wild * Math.cos(11 * t);
      Object.assign(victim, leak ? { feeling: "worried", shock: 0.7 } : { feeling: "happy" });
      const limp = 1 - 0.55 * leak ** 0.5 + 0.08 * wild * skit.wave(20);
      skit.wear(
        "victim",
        BALLOON,
        { size: 0.85, scale: [limp, 1 - 0.3 * leak, limp] },
        anchor(skit, 1),
      );
      for (const puff of leak ? [0, 0.5] : []) {
        const out = (3 * t + puff) % 1;
        const at = { x: 0.25 + 0.5 * out, y: 0.5, size: 0.55 * arch(out) };
        skit.wear("victim", PUFF, at, anchor(skit, 1));
      }
    },
  },

  // A propeller hat, which stalls once.
  knight: {
    sound: "putter",
    play(skit, t) {
      const stall = arch(during(t, 0.35, 0.8));
      skit.victim.position.y -= 0.35 * stall;
      skit.victim.roll += 0.15 * skit.wave(5);
      Object.assign(skit.victim, { feeling: stall ? "worried" : "happy", shock: stall });
      const hat = skit.wear("victim", BEANIE, { z: -0.04, size: 0.85 }, anchor(skit, 1.03));
      const turning = t - 0.42 * during(t, 0.3, 0.75);
      skit.wear("victim", PROPELLER, { y: 0.25, turn: (skit.calm ? 2 : 16) * turning }, hat);
    },
  },

  // Straight to heaven.
  bishop: {
    sound: "harp",
    play(skit) {
      Object.assign(skit.victim, { feeling: "happy", gaze: [0, 1] });
      skit.victim.position.y += 0.04 * skit.wave(8);
      skit.wear("victim", HALO, { y: 0.12 }, anchor(skit, 1));
      for (const side of [-1, 1]) {
        const flap = { turn: side < 0 ? Math.PI : 0, roll: 0.15 - 0.5 * skit.wave(8) };
        skit.wear("victim", WING, { x: 0.06 * side, z: -0.05, ...flap }, anchor(skit, 0.36));
      }
    },
  },

  // A tower is most of a rocket.
  rook: {
    sound: "rocket",
    play(skit, t) {
      const { victim } = skit;
      const thrust = during(t, 0.25, 0.5);
      victim.position.x += 0.02 * skit.wave(26);
      victim.position.y += 0.9 * during(t, 0.6, 1.5) ** 2;
      victim.roll -= 0.3 * thrust;
      Object.assign(victim, { feeling: "worried", shock: 0.6 * thrust, gaze: [0, -1] });
      const size = skit.pop(BEAT.rescued, BEAT.seated - 0.03);
      skit.wear("victim", FINS, { size });
      skit.wear("victim", NOSE_CONE, { y: 1, size });
      const flicker = thrust * (1 + 0.2 * skit.wave(17));
      skit.wear("victim", FLAME, { y: -0.08, scale: [1, flicker, 1] }, anchor(skit, 0));
      for (const side of [-1, 0, 1]) {
        const spread = during(t, 0.3, 1.5);
        const at = { x: 0.7 + 0.6 * side * spread ** 0.5, y: 0.1, z: 0.1 - 0.3 * Math.abs(side) };
        skit.put(PUFF, { ...at, size: 0.9 * clamp(2 * arch(spread)) });
      }
    },
  },

  // She meant to leave anyway.
  queen: {
    sound: "flounce",
    play(skit) {
      const { victim } = skit;
      Object.assign(victim, { feeling: "fierce", gaze: [0.7, 1] });
      victim.roll += 0.22 * skit.wave(3.5);
      victim.position.x += 0.16 * skit.wave(3.5);
      const shaft = placed({ x: 0.16, z: -0.1, roll: 0.12, tip: 0.15 }).premultiply(
        anchor(skit, 1),
      );
      skit.wear("victim", PARASOL, { turn: whirl(skit, 12) }, shaft);
    },
  },

  // Abducted by a flying doughnut.
  king: {
    sound: "saucer",
    play(skit, t) {
      const { victim } = skit;
      Object.assign(victim, { feeling: "worried", shock: 0.8, gaze: [0, 1] });
      victim.roll += 0.1 * skit.wave(5);
      const top = anchor(skit, 1);
      skit.wear(
        "victim",
        DOUGHNUT,
        { y: 0.16, tip: 0.35, roll: 0.12 * skit.wave(4), size: 0.9 },
        top,
      );
      for (const ring of [0, 1, 2]) {
        const down = 1 - (((skit.calm ? 0 : 1.5 * t) + ring / 3) % 1);
        skit.wear("victim", BEAM, { y: 0.1 - 1.05 * down, size: 0.7 + 0.9 * down }, top);
      }
    },
  },

  // Light enough for a soap bubble.
  tiny_king: {
    sound: "bloop",
    play(skit) {
      const { victim } = skit;
      Object.assign(victim, { feeling: "worried", gaze: [0, -1] });
      victim.roll += 0.35 * skit.wave(2.5);
      const wobble = 0.07 * skit.wave(7);
      const film = { tip: -0.4, scale: [1 + wobble, 1 - wobble, 1] } as const;
      skit.wear("victim", BUBBLE, film, anchor(skit, 0.48));
    },
  },
};
