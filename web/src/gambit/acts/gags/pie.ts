/** The queen serves a custard pie, and doesn't forget the cherry. */

import { arch, easeOut, mix } from "../../../shell/motion.ts";
import { _ } from "../../../shell/words.ts";
import type { Part } from "../../../stage/painting.ts";
import { buildOf, FACES } from "../../cast/shapes.ts";
import { ball, cone, drum, GLOVE, hoop, PAINT, type Prop, times } from "./prop.ts";
import { BEAT, type Gag } from "./skit.ts";

const CUSTARD = "#ffe27a";

const TIN: Prop = () => [
  [drum(0.3, 0.4, 0, 0.12), PAINT.silver],
  [hoop(0.39, 0.05, 0.13), PAINT.wood],
];
const FILLING: Prop = () => [
  [ball(0.36, 0, 0).scale(1, 0.45, 1).translate(0, 0.15, 0), CUSTARD],
  ...times(7, (_, turn): Part => [ball(0.1, 0.27, 0.25).rotateY(turn), PAINT.white]),
  [ball(0.15, 0, 0.33), PAINT.white],
  [cone(0.1, 0.17).translate(0, 0.42, 0), PAINT.white],
];
/** It covers a face, and the eyes come out through it. */
const MESS: Prop = () => [
  [ball(0.31, 0, 0).scale(1, 1, 0.42), CUSTARD],
  ...times(
    9,
    (blob, turn): Part => [
      ball(0.085 + 0.02 * (blob % 3), 0.3, 0, -0.02).rotateZ(turn),
      blob % 2 ? PAINT.white : CUSTARD,
    ],
  ),
  ...times(3, (drip): Part => {
    const run = ball(0.05, 0, 0).scale(1, 2.4 + (drip % 2), 1);
    return [run.translate(0.15 * drip - 0.15, -0.36, 0.06), CUSTARD];
  }),
];
const BLOB: Prop = () => [[ball(0.08, 0, 0).scale(1.5, 1, 1), CUSTARD]];
const CHERRY: Prop = () => [
  [ball(0.095, 0, 0), "#e0173a"],
  [drum(0.012, 0.012, 0.05, 0.24).rotateZ(-0.3), PAINT.mint],
];

export const pie: Gag = {
  word: _("SPLAT!"),
  sound: "splat",
  standOff: 1.3,
  behind: 0.65,
  play(skit) {
    const { attacker, victim, face, struck } = skit;
    const { hit } = BEAT;
    const [drawn, thrown] = [skit.ease(0.26, 0.39), skit.span(0.41, hit) ** 1.5];
    const slid = skit.span(0.5, 0.6) ** 2;
    const held = {
      x: mix(-0.68, -1.65, drawn),
      y: mix(0.42, 1.2, drawn),
      z: mix(0.25, -0.3, drawn) - 0.5 * arch(drawn),
    };
    const size = 0.9 * skit.pop(0.1, 0.8);
    const tin = skit.put(TIN, {
      x: mix(held.x, -0.22, thrown) - 0.3 * slid,
      y: mix(mix(held.y + 0.25 * arch(drawn), face + 0.16, thrown), 0.02, slid),
      z: mix(held.z, 0.46, thrown) + 0.2 * slid,
      turn: 1.1 * thrown,
      roll:
        (0.3 * drawn * (1 - thrown) - 1.85 * thrown) * (1 - slid) + 0.2 * skit.twang(0.6, 0.76, 3),
      size,
    });
    if (!struck) skit.put(FILLING, {}, tin);
    skit.put(GLOVE, { y: -0.09, roll: Math.PI / 2, size: 1 - skit.span(hit, 0.5) }, tin);
    attacker.roll += 0.25 * drawn * (1 - thrown) - 0.3 * thrown * (1 - skit.ease(hit, 0.6));
    if (skit.t < 0.28) attacker.feeling = "happy";

    // It thinks that the pie is for eating.
    if (skit.t > 0.15 && skit.t < 0.33) victim.feeling = "happy";
    if (!struck) victim.shock = 0.5 * skit.span(0.35, 0.4);
    victim.roll -= 0.3 * skit.twang(hit, 0.6, 1);
    if (!struck) return;
    const { x, eyeY, eyeZ } = FACES[buildOf(victim.kind)];
    const messy = 1 - skit.span(1.4, 1.55);
    skit.wear("victim", MESS, { x, y: eyeY - 0.07, z: eyeZ + 0.02, tip: -0.3, size: messy });
    victim.shock = Math.max(victim.shock, 0.8 * messy);
    const spray = skit.span(hit, 0.62);
    for (const roll of times(9, (_, angle) => angle + 0.3)) {
      const far = 0.3 + 0.75 * easeOut(spray);
      const y = face + far * Math.sin(roll) - 0.4 * spray ** 2;
      skit.put(BLOB, { x: far * Math.cos(roll), y, z: 0.2, roll, size: 1.3 * (1 - spray ** 3) });
    }

    const toss = skit.span(0.48, 0.59);
    const nose = { x, y: eyeY - 0.11, z: eyeZ + 0.24, size: messy };
    if (toss === 1) skit.wear("victim", CHERRY, nose);
    else
      skit.put(CHERRY, {
        x: mix(-0.9, 0, toss),
        y: mix(0.9, face, toss) + 0.6 * arch(toss),
        z: 0.4,
      });
  },
};
