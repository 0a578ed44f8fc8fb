/** The bishop, in a halo, closes the book on its victim. */

import { mix } from "../../../shell/motion.ts";
import { _ } from "../../../shell/words.ts";
import type { Part } from "../../../stage/painting.ts";
import { ball, block, HALO, PAINT, type Prop, times } from "./prop.ts";
import { BEAT, type Gag, placed } from "./skit.ts";

const [WIDE, THICK] = [0.86, 0.13];
/** Half of the gap that is left for the victim. */
const GAP = 0.12;
/** How far it turns as it shuts, to show its cover. */
const SHOWN = 0.3;

/** Half of a book, one unit tall. It runs from the spine along +x, and its page faces +z. */
const LEAF: Prop = () => [
  [block(WIDE + 0.05, 1.06, 0.05, 0).translate(WIDE / 2, 0, -THICK), PAINT.red],
  [block(WIDE, 1, THICK, 0).translate(WIDE / 2, 0, -THICK / 2), PAINT.icing],
  [block(0.1, 0.56, 0.02, 0).translate(WIDE / 2, 0, -THICK - 0.03), PAINT.gold],
  [block(0.44, 0.08, 0.02, 0).translate(WIDE / 2, 0, -THICK - 0.03), PAINT.gold],
  ...times(6, (line): Part => {
    const words = block(line % 3 === 1 ? 0.42 : 0.58, 0.022, 0.01, 0.14 * line - 0.35);
    return [words.translate(WIDE / 2, 0, 0.004), PAINT.darkSquare];
  }),
];

/** Flat, with its fingers up. */
const HAND: Prop = () => [
  [ball(0.11, 0, 0.04).scale(0.6, 1.35, 1), PAINT.white],
  [ball(0.05, 0, 0.02, 0.11), PAINT.white],
  [ball(0.085, 0, -0.1).scale(0.9, 1, 1), PAINT.gold],
];

export const book: Gag = {
  word: _("AMEN!"),
  sound: "choir",
  standOff: 1.35,
  behind: 0.45,
  play(skit) {
    const { attacker, victim, tall, face, struck } = skit;
    const { hit, launched } = BEAT;
    const shut = skit.span(0.42, hit) ** 2 * (1 - skit.ease(0.56, launched));
    const size = skit.pop(0.14, 0.72);
    const height = Math.max(face + 0.35, 0.9 * tall, 1.05);
    const angle = mix(0.35 - 0.35 * skit.ease(0.3, 0.41), Math.PI / 2, shut);
    const hop = 0.08 * Math.abs(skit.twang(hit, 0.56, 1));
    const cover = placed({ turn: SHOWN * shut });
    for (const side of [-1, 1]) {
      const spine = { x: side * GAP * shut, y: (0.54 * height + hop) * size, z: -0.62 };
      const lie = { turn: -side * angle, roll: side < 0 ? Math.PI : 0 };
      skit.put(LEAF, { ...spine, ...lie, size, scale: [1, height, 1] }, cover);
    }

    // Its hands part wide and clap, and the book does as they do.
    const apart = mix(0.07, 0.46, skit.ease(0.22, 0.38) * (1 - skit.span(0.42, hit)));
    for (const side of [-1, 1]) {
      const hand = { x: side * apart, y: 0.16 + 0.9 * apart, z: 0.36 - 0.4 * apart };
      skit.wear("attacker", HAND, {
        ...hand,
        roll: -side * 1.2 * (apart - 0.07),
        size: skit.pop(0.12, 0.8),
      });
    }
    const slipped = skit.ease(hit, 0.5) * (1 - skit.ease(0.68, 0.76));
    const halo = {
      x: 0.1 - 0.12 * slipped,
      y: 1.62 - 0.2 * slipped,
      z: -0.12,
      roll: 0.6 * slipped,
    };
    skit.wear("attacker", HALO, { ...halo, size: skit.pop(0.1, BEAT.landed) });
    if (struck) Object.assign(attacker, { feeling: "happy", gaze: [0, 1] });

    if (!struck && skit.t > 0.24) victim.gaze = [Math.sign(skit.wave(6)), 0.3];
    const pressed = skit.span(0.44, hit) * (1 - skit.ease(0.66, BEAT.rescued));
    victim.width = mix(1, 0.5, pressed);
    victim.twist += 1.3 * SHOWN * pressed;
    victim.lean *= 1 - pressed;
    victim.stretch *= 1 + 0.15 * pressed;
    victim.position.z += 0.16 * pressed;
    victim.roll += 0.2 * skit.span(0.56, launched) * (1 - skit.span(launched, 0.7)) * skit.wave(10);
  },
};
