/** The acts of the gags that get a piece about. */

import { arch, during } from "../../shell/motion.ts";
import {
  type Act,
  above,
  type GagActs,
  popping,
  puffs,
  show,
  spin,
  travel,
  wayOf,
} from "./acts.ts";
import { drawProp } from "./figures.ts";
import * as props from "./props.ts";

const bouncing: Act = {
  sounds: [
    ["boing", 0],
    ["boing", 0.5],
  ],
  pose(pose, t, beat) {
    travel(pose, t, beat);
    pose.y -= 0.75 * Math.abs(Math.sin(2 * Math.PI * t));
  },
  draw: (brush, t, _beat, pose) => show(brush, "pogo", { ...above(pose, -0.4), size: popping(t) }),
};

const rolling: Act = {
  sounds: [["putter", 0]],
  pose(pose, t, beat) {
    travel(pose, t, beat);
    pose.roll = -0.5 * wayOf(beat) * arch(t);
  },
  draw(brush, t, beat, pose) {
    puffs(brush, beat.stood, t, "#fffc", 0.4);
    show(brush, "skates", { ...above(pose, -0.34), size: 0.75 * popping(t), facing: wayOf(beat) });
  },
};

const gliding: Act = {
  sounds: [["flounce", 0]],
  pose(pose, t, beat) {
    travel(pose, t, beat, 0.5);
    pose.roll = 0.35 * wayOf(beat) * arch(t);
  },
  draw(brush, t, beat, pose) {
    const facing = wayOf(beat);
    const at = { x: pose.x + 0.4 * facing, y: pose.y - 0.75, roll: 0.25 * Math.sin(12 * t) };
    show(brush, "kite", { ...at, facing, size: 1.05 * popping(t) });
  },
};

const striding: Act = {
  sounds: [
    ["squeak", 0],
    ["honk", 0.6],
  ],
  pose(pose, t, beat) {
    travel(pose, t, beat);
    pose.roll = 0.3 * Math.sin(spin(2, t));
  },
  draw(brush, t, _beat, pose) {
    for (const facing of [-1, 1]) {
      const lift = 0.25 * Math.max(facing * Math.sin(4 * Math.PI * t), 0);
      const at = { x: pose.x + 0.3 * facing, y: pose.y + 0.38 - lift, roll: -2 * facing * lift };
      show(brush, "shoes", { ...at, facing, size: 0.7 * popping(t) });
    }
  },
};

const hopping: Act = {
  sounds: [["croak", 0]],
  pose(pose, t, beat) {
    travel(pose, during(t, 0.2, 1), beat, 1.1);
    pose.stretch = t < 0.2 ? 1 - 2 * t : 1 + 0.25 * arch(t);
  },
  draw: (brush, t, _beat, pose) =>
    show(brush, "frog", { ...above(pose, -0.42), size: 0.9 * popping(t) }),
};

export const LEG_ACTS: GagActs = {
  pogo: { move: bouncing, strike: bouncing },
  skates: { move: rolling, strike: rolling },
  kite: { move: gliding, strike: gliding },
  shoes: { move: striding, strike: striding },
  frog: { move: hopping, strike: hopping },
  propeller: {
    move: {
      sounds: [["rocket", 0]],
      pose(pose, t, beat) {
        travel(pose, t, beat, 1);
        pose.size *= 1 + 0.45 * arch(t);
      },
      draw: (brush, t, _beat, pose) =>
        drawProp(brush, props.BLADES, {
          ...above(pose, 0.55 * pose.size),
          facing: Math.cos(spin(4, t)),
          size: 1.2,
        }),
    },
  },
};
