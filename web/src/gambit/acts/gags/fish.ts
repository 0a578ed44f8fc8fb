/** The king knights his victim with a fish: left shoulder, right shoulder, face. */

import { arch, easeOut, mix } from "../../../shell/motion.ts";
import { _ } from "../../../shell/words.ts";
import type { Part } from "../../../stage/painting.ts";
import { ball, cone, GLOVE, hoop, laid, PAINT, type Prop } from "./prop.ts";
import { BEAT, type Gag } from "./skit.ts";

const JOINT = 0.34;
const SCALES = "#3fb7c9";

/** It is held at the origin, and lies along +x. Its head flops at the joint. */
const TAIL: Prop = () => [
  [laid(cone(0.25, 0.36)).scale(1, 1, 0.25).translate(-0.32, 0, 0), PAINT.orange],
  [ball(0.17, 0, 0).scale(1.8, 1, 0.6).translate(0.28, 0, 0), SCALES],
];
const HEAD: Prop = () => [
  [ball(0.26, 0, 0).scale(1.75, 1, 0.58).translate(0.3, 0, 0), SCALES],
  [ball(0.2, 0, 0).scale(1.8, 0.8, 0.66).translate(0.3, -0.1, 0), PAINT.icing],
  [cone(0.2, 0.22).scale(1, 1, 0.2).rotateZ(0.5).translate(0.2, 0.19, 0), PAINT.orange],
  [laid(hoop(0.06, 0.04, 0.76)), PAINT.pink],
  ...[-1, 1].flatMap((side): Part[] => [
    [ball(0.09, 0.53, 0.08, 0.09 * side), PAINT.white],
    [ball(0.04, 0.54, 0.1, 0.16 * side), PAINT.ink],
  ]),
];
const DROP: Prop = () => [[ball(0.05, 0, 0).scale(1.8, 1, 1), "#7fdcff"]];

export const fish: Gag = {
  word: _("SLAP!"),
  sound: "slap",
  standOff: 1.5,
  behind: 0.45,
  play(skit) {
    const { attacker, victim, face, struck } = skit;
    const { hit, launched } = BEAT;
    const taps = arch(skit.span(0.17, 0.25)) + arch(skit.span(0.25, 0.33));
    const [drawn, swung] = [skit.ease(0.32, 0.41), skit.span(0.42, hit) ** 1.5];
    const raised = skit.ease(0.5, 0.58);
    const level = Math.atan2(face - 0.55, 0.9);
    const roll = mix(
      mix(mix(level + 1 - 0.45 * taps, 0.1, drawn), level + 0.15, swung),
      1.2,
      raised,
    );
    const shoulder = mix(0.15, 0.6, skit.ease(0.22, 0.28));
    const turn = mix(mix(shoulder, -2.3, drawn), -0.2, swung) + 0.6 * raised;
    const grip = { x: -0.98, y: 0.5, z: 0.15, size: 0.92 * skit.pop(0.08, 0.84) };
    const tail = skit.put(TAIL, { ...grip, roll, turn, tip: -0.4 * Math.cos(turn) });
    const flop = 0.6 * skit.twang(hit, 0.8, 4) - 0.35 * taps - 0.25 * raised;
    skit.put(HEAD, { x: JOINT, roll: flop, turn: -0.7 * arch(swung) }, tail);
    skit.put(GLOVE, { roll: Math.PI / 2 }, tail);
    attacker.twist -= 1.1 * drawn * (1 - swung);
    attacker.roll -= 0.22 * swung * (1 - raised);
    if (skit.t < 0.32) attacker.feeling = "happy";

    // It kneels, honoured.
    if (skit.t > 0.15 && skit.t < 0.37)
      Object.assign(victim, { feeling: "happy", gaze: [-0.5, 1] });
    victim.stretch *= 1 - 0.16 * taps;
    if (!struck) return;
    const reeling = 1 - skit.span(launched, 0.7);
    victim.roll -= reeling * (0.32 + 0.2 * skit.twang(hit, launched, 1.5));
    if (!skit.calm) victim.twist += 2 * Math.PI * skit.ease(0.5, launched);
    const spray = skit.span(hit, 0.62);
    for (const angle of [-0.5, -0.1, 0.3, 0.7, 1.1, 1.5]) {
      const far = 0.3 + 0.7 * easeOut(spray);
      const at = { x: far * Math.cos(angle), y: face + far * Math.sin(angle) - 0.3 * spray ** 2 };
      skit.put(DROP, { ...at, z: 0.3, roll: angle, size: 1.2 * (1 - spray ** 3) });
    }
  },
};
