/** Never trust a horse with a present. This one has a boxing glove in it. */

import { Vector2 } from "three";
import { arch, easeOut } from "../../../shell/motion.ts";
import { _ } from "../../../shell/words.ts";
import type { Part } from "../../../stage/painting.ts";
import { ball, block, drum, hoop, PAINT, type Prop, times } from "./prop.ts";
import { BEAT, type Gag } from "./skit.ts";

const SIDE = 0.5;
const COILS = 7;

const wrapped = (side: number, height: number): Part[] => [
  [block(side, height, side, height / 2), PAINT.mint],
  [block(side + 0.02, height + 0.01, 0.12, height / 2), PAINT.red],
  [block(0.12, height + 0.01, side + 0.02, height / 2), PAINT.red],
];
const BOX: Prop = () => wrapped(SIDE, 0.42);
const LID: Prop = () => [
  ...wrapped(SIDE + 0.08, 0.11),
  ...[-1, 1].map(
    (side): Part => [
      hoop(0.1, 0.045, 0)
        .rotateX(1)
        .rotateZ(0.5 * side)
        .translate(0.13 * side, 0.22, 0),
      PAINT.red,
    ],
  ),
];
const COIL: Prop = () => [[hoop(0.11, 0.025, 0), PAINT.silver]];
/** It punches toward +y. */
const BOXING_GLOVE: Prop = () => [
  [drum(0.15, 0.17, -0.36, -0.18), PAINT.white],
  [ball(0.29, 0, 0).scale(0.92, 1.08, 0.9), PAINT.red],
  [ball(0.12, 0, 0).scale(1, 1.5, 1).translate(-0.17, -0.07, 0.17), PAINT.red],
];
const HEART: Prop = () => [
  ...times(2, (lobe): Part => {
    const side = 2 * lobe - 1;
    const half = ball(0.08, 0, 0)
      .scale(1, 1.6, 0.6)
      .rotateZ(-0.6 * side);
    return [half.translate(0.05 * side, 0, 0), PAINT.pink];
  }),
];

export const gift: Gag = {
  word: _("POW!"),
  sound: "boing",
  standOff: 1.6,
  behind: 0.4,
  play(skit) {
    const { attacker, victim, face, tall, struck } = skit;
    const { hit, launched } = BEAT;
    const sprung = skit.span(hit - 0.03, hit);
    const rattle = skit.span(0.3, 0.42) * (1 - sprung) * skit.wave(16);
    const x = -1.15 + 0.28 * skit.ease(0.14, 0.26);
    const size = skit.pop(0.1, 0.8);
    skit.put(BOX, { x, turn: 0.3, roll: 0.1 * rattle - 0.2 * skit.twang(hit, 0.7, 2), size });
    const flown = skit.span(hit - 0.03, 0.72);
    const lid = { x: x - 0.5 * flown, y: 0.4 * size + 0.04 * Math.abs(rattle) + 1.5 * arch(flown) };
    skit.put(LID, { ...lid, z: -0.7 * flown, turn: 0.3, roll: 9 * flown, size });

    const foot = new Vector2(x + 0.05, 0.3);
    const punch = new Vector2(-0.12, Math.max(face, 0.7)).sub(foot);
    punch.rotateAround(new Vector2(), 0.7 * skit.ease(0.54, 0.7) + 0.2 * skit.wave(7) * flown);
    punch.multiplyScalar(sprung * size * (1 + 0.14 * skit.twang(hit, 0.75, 3)));
    const along = (share: number) => ({
      ...foot.clone().addScaledVector(punch, share),
      roll: punch.angle() - Math.PI / 2,
      size: sprung * size,
    });
    for (let coil = 0; coil < COILS; coil++) skit.put(COIL, along((0.7 * coil) / COILS));
    skit.put(BOXING_GLOVE, along(1));

    // It whistles at the ceiling, and then rears up laughing.
    if (!struck) Object.assign(attacker, { feeling: "happy", gaze: [-0.8, 1] });
    const laugh = skit.ease(0.48, 0.54) * (1 - skit.ease(0.76, BEAT.stepIn));
    attacker.roll += laugh * (0.22 + 0.1 * skit.wave(10));
    attacker.position.y += 0.14 * laugh;

    const touched = skit.ease(0.22, 0.32) * (1 - sprung);
    if (touched > 0.2) Object.assign(victim, { feeling: "happy", gaze: [-1, -0.8] });
    for (const [at, heart] of [0.24, 0.3].entries()) {
      const y = Math.min(tall, 1.3) + 0.45 * skit.span(heart, hit);
      skit.put(HEART, {
        x: 0.3 - 0.75 * at,
        y,
        z: 0.25,
        tip: -0.5,
        size: 1.2 * skit.pop(heart, hit),
      });
    }
    const reeling = easeOut(skit.span(hit - 0.01, 0.5)) * (1 - skit.span(launched, 0.7));
    victim.roll += 0.22 * touched - reeling * (0.42 + 0.2 * skit.twang(hit, launched, 2));
    victim.position.x += 0.14 * reeling;
  },
};
