/** The tiny king has a very large horn. One hop does nothing, so he jumps on it. */

import { arch, mix } from "../../../shell/motion.ts";
import { _ } from "../../../shell/words.ts";
import { ball, drum, hoop, laid, PAINT, type Prop } from "./prop.ts";
import { BEAT, type Gag } from "./skit.ts";

const BULB_RADIUS = 0.33;

const BULB: Prop = () => [[ball(BULB_RADIUS, 0, BULB_RADIUS), PAINT.red]];
/** It runs along +x from the bulb. */
const TRUMPET: Prop = () => [
  [laid(drum(0.11, 0.11, 0, 0.1)), PAINT.silver],
  [laid(drum(0.06, 0.12, 0.1, 0.4)), PAINT.gold],
  [laid(drum(0.12, 0.22, 0.4, 0.58)), PAINT.gold],
  [laid(drum(0.22, 0.44, 0.58, 0.74)), PAINT.gold],
  [laid(hoop(0.44, 0.035, 0.74)), PAINT.gold],
  [laid(drum(0.36, 0.36, 0.73, 0.75)), "#7a3b12"],
];
const BLAST: Prop = () => [[laid(hoop(0.42, 0.014, 0)), PAINT.white]];

export const horn: Gag = {
  word: _("HONK!"),
  sound: "honk",
  standOff: 1.7,
  behind: 0.45,
  play(skit) {
    const { attacker, victim, face, struck } = skit;
    const { hit, launched } = BEAT;
    const size = skit.pop(0.08, 0.8);
    const blowing = skit.span(hit - 0.015, hit) * (1 - skit.ease(0.58, 0.66));
    const squeeze = 1 - 0.2 * arch(skit.span(0.24, 0.31)) - 0.62 * blowing;
    const bulge = squeeze ** -0.35;
    skit.put(BULB, { x: -this.standOff, size, scale: [bulge, squeeze, bulge] });
    const flare = 1 + blowing * (0.3 + 0.06 * skit.wave(24));
    const roll = 0.2 + 0.3 * Math.atan2(face - 0.4, 1);
    const mouth = { x: 0.28 - this.standOff, y: 0.3, turn: -0.3, roll, size };
    const trumpet = skit.put(TRUMPET, { ...mouth, scale: [1, flare, flare] });
    for (let ring = 0; ring < 4; ring++) {
      const out = skit.span(hit + 0.035 * ring - 0.01, hit + 0.035 * ring + 0.09);
      if (out <= 0 || out >= 1) continue;
      skit.put(BLAST, { x: 0.8 + 1.3 * out, z: -0.35 * out, size: 0.7 + 0.5 * out }, trumpet);
    }

    const hops = 0.16 * arch(skit.span(0.17, 0.25)) + 0.62 * arch(skit.span(0.3, hit - 0.01));
    attacker.position.y += 2 * BULB_RADIUS * squeeze * size + hops;
    attacker.size = 1 - 0.15 * size;

    // The first hop leaves it smirking.
    if (skit.t > 0.2 && skit.t < 0.38) victim.feeling = "happy";
    if (!struck && skit.t > 0.32) victim.gaze = [-0.7, 1];
    const blown = blowing * (1 - skit.span(launched, 0.66));
    victim.roll -= (blown * (0.42 + 0.07 * skit.wave(24))) / skit.tall;
    victim.stretch *= mix(1, 1.08 + 0.08 * skit.wave(19), blown);
  },
};
