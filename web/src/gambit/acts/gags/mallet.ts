/** The pawn's mallet is far too heavy for it. The blow lifts the pawn off its feet. */

import { arch, clamp, mix } from "../../../shell/motion.ts";
import { _ } from "../../../shell/words.ts";
import type { Part } from "../../../stage/painting.ts";
import { drum, GLOVE, laid, PAINT, type Prop, times } from "./prop.ts";
import { BEAT, type Gag } from "./skit.ts";

const LENGTH = 1.05;
const HALF_HEAD = 0.44;
const PANCAKE = 0.3;

/** A squeaky toy one, held at the origin. It hits toward +x. */
const MALLET: Prop = () => {
  const head = (radius: number, from: number, to: number) =>
    laid(drum(radius, radius, from, to)).translate(0, LENGTH, 0);
  return [
    [drum(0.05, 0.045, -0.22, LENGTH), PAINT.gold],
    [head(0.3, -0.34, 0.34), PAINT.red],
    ...times(3, (pleat): Part => [head(0.34, 0.2 * pleat - 0.25, 0.2 * pleat - 0.15), PAINT.red]),
    [head(0.38, 0.32, HALF_HEAD), PAINT.gold],
    [head(0.38, -HALF_HEAD, -0.32), PAINT.gold],
  ];
};

export const mallet: Gag = {
  word: _("BONK!"),
  sound: "squeak",
  standOff: 1.32,
  behind: 0.55,
  play(skit) {
    const { attacker, victim, tall, struck } = skit;
    const { hit, launched } = BEAT;
    const blow = skit.span(0.4, hit) ** 2;
    const teeter = skit.ease(0.16, 0.34) * (1 - blow);
    const rebound = skit.ease(0.55, 0.62);
    const dangle = skit.ease(hit - 0.02, hit + 0.04) * (1 - skit.span(0.58, 0.66) ** 2);

    attacker.roll += teeter * (0.42 + 0.08 * skit.wave(9)) + dangle * (0.3 * skit.wave(8) - 0.45);
    attacker.position.y += 0.62 * dangle + 0.3 * arch(skit.span(0.7, 0.8));
    attacker.position.x -= 0.12 * dangle;
    if (teeter > 0.3) Object.assign(attacker, { feeling: "worried", gaze: [-0.4, 1] });
    if (dangle > 0.3) Object.assign(attacker, { feeling: "worried", shock: 0.6, gaze: [0, -1] });

    const y = mix(0.52, PANCAKE * tall + HALF_HEAD, blow) + 0.35 * dangle;
    const down = -Math.PI / 2 - Math.asin((0.35 * dangle) / LENGTH);
    const roll = mix(teeter * (0.42 + 0.08 * skit.wave(9)), down, blow * (1 - rebound));
    const size = skit.pop(0.06, 0.74);
    const grip = skit.put(MALLET, { x: -1.02, y, z: 0.05, roll, size });
    for (const up of [-0.08, 0.14]) skit.put(GLOVE, { y: up, size: 0.9 }, grip);

    if (!struck) victim.gaze = [-0.6, 1];
    const flat = clamp(2.5 * blow - 1.5) * (1 - skit.span(0.57, launched));
    victim.lean *= 1 - flat;
    victim.stretch *= mix(1, PANCAKE, flat) + 0.4 * arch(skit.span(0.58, 0.68));
  },
};
