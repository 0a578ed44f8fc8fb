/** The rook's cannon is loaded with a rubber duck, which then nests in its turret. */

import { arch, clamp, easeOut, mix } from "../../../shell/motion.ts";
import { _ } from "../../../shell/words.ts";
import type { Part } from "../../../stage/painting.ts";
import { ball, drum, facing, hoop, laid, PAINT, type Prop, PUFF, starShape } from "./prop.ts";
import { BEAT, type Gag } from "./skit.ts";

const AXLE = { x: -1.12, y: 0.36 };

/** It points along +x from its axle. */
const BARREL: Prop = () => [
  [ball(0.28, -0.08, 0), PAINT.iron],
  [laid(drum(0.28, 0.2, -0.08, 0.5)), PAINT.iron],
  [laid(hoop(0.21, 0.055, 0.5)), PAINT.gold],
  [laid(hoop(0.26, 0.03, 0.12)), PAINT.gold],
  [laid(drum(0.17, 0.17, 0.48, 0.52)), PAINT.ink],
];
const WHEELS: Prop = () =>
  [-0.3, 0.3].flatMap((z): Part[] => [
    [facing(drum(0.22, 0.22, z - 0.035, z + 0.035)), PAINT.wood],
    [facing(hoop(0.22, 0.035, z)), PAINT.red],
    [ball(0.065, 0, 0, 1.12 * z), PAINT.gold],
  ]);
const FUSE: Prop = () => [[drum(0.02, 0.02, 0, 1), PAINT.icing]];
const SPARK: Prop = () => [[starShape(7, 0.45, 0.1).scale(0.16, 0.16, 0.16), PAINT.move]];
/** It looks along +x. */
const DUCK: Prop = () => [
  [ball(0.24, 0, 0).scale(1.25, 0.85, 1), PAINT.gold],
  [ball(0.1, 0, 0).scale(1, 1.6, 1).rotateZ(0.7).translate(-0.27, 0.11, 0), PAINT.gold],
  [ball(0.17, 0.14, 0.28), PAINT.gold],
  [ball(0.1, 0, 0).scale(1.3, 0.45, 1).translate(0.33, 0.25, 0), "#ff6a2a"],
  ...[-1, 1].flatMap((side): Part[] => [
    [ball(0.03, 0.21, 0.35, 0.13 * side), PAINT.ink],
    [
      ball(0.13, 0, 0)
        .scale(1.3, 0.75, 0.4)
        .translate(-0.03, 0.04, 0.22 * side),
      PAINT.move,
    ],
  ]),
];

export const cannon: Gag = {
  word: _("QUACK!"),
  sound: "quack",
  standOff: 1.75,
  behind: 0.5,
  play(skit) {
    const { attacker, victim, face, struck } = skit;
    const { hit, launched } = BEAT;
    const fired = hit - 0.035;
    const size = skit.pop(0.09, 0.78);
    const recoil = easeOut(skit.span(fired, hit + 0.02)) * (1 - skit.ease(0.52, 0.66));
    const swell = skit.t < fired ? skit.span(0.3, fired) ** 2 : -0.5 * skit.twang(fired, 0.56, 2);
    const aim = Math.atan2(face - AXLE.y, -AXLE.x) * skit.ease(0.15, 0.25);
    const x = AXLE.x - 0.16 * recoil;
    skit.put(WHEELS, { x, y: 0.25 * size, size });
    const scale = [1 - 0.2 * swell, 1 + 0.4 * swell, 1 + 0.4 * swell] as const;
    const roll = aim + 0.35 * recoil + 0.04 * swell * skit.wave(22);
    const barrel = skit.put(BARREL, { x, y: AXLE.y * size, turn: -0.15, roll, size, scale });
    const fuse = 0.45 * (1 - skit.span(0.18, 0.4));
    skit.put(FUSE, { x: -0.04, y: 0.25, scale: [1, fuse, 1] }, barrel);
    skit.put(
      SPARK,
      { x: -0.04, y: 0.27 + fuse, z: 0.05, roll: 40 * skit.t, size: clamp(20 * fuse) },
      barrel,
    );
    for (const [puff, [right, up]] of (
      [
        [0.1, 0.5],
        [0.35, -0.2],
        [-0.25, 0.3],
      ] as const
    ).entries()) {
      const drift = easeOut(skit.span(fired, 0.64));
      const at = { x: -0.7 + right * drift, y: 0.55 + up * drift, z: -0.35 + 0.3 * (puff % 2) };
      skit.put(PUFF, { ...at, size: 1.1 * skit.pop(fired, 0.6 + 0.03 * puff) });
    }

    const [flight, bounce] = [skit.span(fired, hit), skit.span(0.53, 0.74)];
    if (bounce < 1) {
      const stuck = struck && bounce === 0;
      const [across, up] = [mix(-0.75, -0.58, flight), mix(0.55, face - 0.1, flight)];
      skit.put(DUCK, {
        x: mix(across, -this.standOff, bounce),
        y: mix(up, 1.08, bounce) + 0.6 * arch(bounce),
        z: 0.18 * (1 - bounce),
        roll: skit.calm ? 0 : 2 * Math.PI * bounce,
        size: flight * mix(1.25, 0.92, bounce),
        scale: stuck ? [0.8, 1.15, 1.1] : [1, 1, 1],
      });
    } else {
      const settle = 1 - 0.3 * skit.twang(0.74, 0.9, 2);
      skit.wear("attacker", DUCK, { y: 1.17, size: skit.pop(0, 1.5), scale: [1, settle, 1] });
    }

    attacker.position.x -= 0.14 * recoil;
    attacker.roll += 0.15 * recoil;
    if (skit.t > 0.66) attacker.gaze = [0, 1];
    if (!struck) {
      victim.shock = 0.5 * skit.span(0.3, 0.4);
      victim.roll += 0.05 * skit.span(0.2, 0.4) * skit.wave(20);
    }
    const bowled = skit.span(hit - 0.01, hit + 0.02) * (1 - skit.span(launched, 0.7));
    victim.roll -= bowled * (0.16 + 0.12 * skit.twang(hit, launched, 2));
    victim.position.x += 0.1 * bowled;
  },
};
