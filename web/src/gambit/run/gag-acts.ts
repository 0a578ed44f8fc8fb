/** Each gag's own act, by the beats that it causes. What an act leaves out is done as usual. */

import { type Brush, disc, type Point, ring } from "../../shell/canvas.ts";
import { arch, between, during, easeInOut, easeOut, mix } from "../../shell/motion.ts";
import { line, placed } from "../flat/drawing.ts";
import { land } from "../flat/moves.ts";
import { DYE } from "../looks/flat/marks.ts";
import {
  type Act,
  above,
  angleOf,
  type Beat,
  type GagActs,
  popping,
  pow,
  puffs,
  show,
  spin,
  swell,
  travel,
  tumble,
  wayOf,
} from "./acts.ts";
import { drawProp } from "./figures.ts";
import { LEG_ACTS } from "./leg-acts.ts";
import * as props from "./props.ts";

function lobbed({ from, to }: Beat, t: number, height: number): Point {
  return above(between(from, to, t), height * arch(t));
}

/** Raised, and brought down on the victim as the beat ends. `upright` turns its picture that way. */
const swung = (gag: string, upright: number): Act["draw"] =>
  function swing(brush, t, beat, pose) {
    const way = wayOf(beat);
    const roll = way * (mix(0, -1.3, easeOut(during(t, 0, 0.7))) + 2.3 * during(t, 0.75, 1) ** 2);
    const hand = between(pose, { x: beat.to.x - 0.45 * way, y: beat.to.y }, t ** 4);
    const head = { x: hand.x + 0.5 * Math.sin(roll), y: hand.y - 0.5 * Math.cos(roll) };
    show(brush, gag, { ...head, roll: roll + upright, size: 1.25 * easeOut(during(t, 0, 0.3)) });
  };

function punch(brush: Brush, t: number, puncher: Point, victim: Point): void {
  const fist = between(
    puncher,
    victim,
    0.95 * easeOut(during(t, 0, 0.3)) * (1 - during(t, 0.6, 1)),
  );
  const roll = Math.atan2(victim.y - puncher.y, victim.x - puncher.x);
  const far = Math.hypot(fist.x - puncher.x, fist.y - puncher.y);
  const coils = [1, 2, 3, 4, 5].map((at) => `L${Math.round(16 * far) * at} ${at % 2 ? 13 : -13}`);
  placed(brush, { ...puncher, roll }, () => {
    line(brush, `M0 0${coils.join("")}`, 11, DYE.ink);
    line(brush, `M0 0${coils.join("")}`, 5, DYE.silver);
  });
  drawProp(brush, props.FIST, { ...fist, roll, size: 0.85 * popping(t) });
}

/** One step on from `to`, going from `from`. A negative `by` steps back from `from`. */
function beyond({ from, to }: Beat, by: 1 | -1): Point {
  const start = by > 0 ? to : from;
  return { x: start.x + by * Math.sign(to.x - from.x), y: start.y + by * Math.sign(to.y - from.y) };
}

const slapping: Act = {
  windUpMs: 220,
  sounds: [["slap", 0]],
  draw(brush, t, beat) {
    const reach = easeInOut(during(t, -0.34, 0));
    const flap = 0.5 * Math.sin(22 * t) - wayOf(beat) * 1.2 * (1 - reach);
    const size = 1.3 * (1 - during(t, 0.3, 0.5));
    show(brush, "fish", { ...lobbed(beat, reach, 0.5), roll: flap, size, facing: wayOf(beat) });
    puffs(brush, beat.to, 2 * t, DYE.blue);
  },
};

const bowling: Act = {
  windUpMs: 170,
  sounds: [["rumble", -0.25]],
  draw(brush, t, beat) {
    const at =
      t < 0 ? between(beat.to, beat.from, -t / 0.27) : between(beat.to, beyond(beat, 1), 3 * t);
    pow(brush, t, beat.to);
    show(brush, "ball", { ...at, roll: spin(4, t), size: 0.85 * (1 - during(t, 0.2, 0.4)) });
  },
};

export const GAG_ACTS: GagActs = {
  ...LEG_ACTS,
  mallet: { strike: { sounds: [["squeak", 0.95]], draw: swung("mallet", 0) } },
  pan: {
    strike: {
      sounds: [["clang", 0.95]],
      pose: (pose, t, beat) => travel(pose, t, beat, 1.1),
      draw: swung("pan", Math.PI / 4),
    },
  },
  glove: {
    shoved: {
      sounds: [["boing", 0.1]],
      pose(pose, t, beat) {
        travel(pose, during(t, 0.25, 0.85), beat);
        pose.feeling = "worried";
      },
      draw: (brush, t, beat) => punch(brush, t, beyond(beat, -1), beat.from),
    },
    stunned: {
      sounds: [["boing", 0]],
      draw: (brush, t, { from, to }) => punch(brush, t, from, to),
    },
  },
  cannon: {
    strike: {
      sounds: [
        ["thud", 0.35],
        ["quack", 0.45],
      ],
      pose(pose, t) {
        pose.feeling = "fierce";
        land(pose, during(t, 0.35, 1));
      },
      draw(brush, t, beat) {
        const [flight, facing] = [during(t, 0.35, 1), wayOf(beat)];
        const roll = angleOf(beat) + (facing < 0 ? Math.PI : 0);
        drawProp(brush, props.BARREL, { ...beat.from, roll, facing, size: 1.1 * popping(t) });
        puffs(brush, between(beat.from, beat.to, 0.2), flight, "#fffd", 0.4);
        if (flight)
          drawProp(brush, props.DUCK, { ...lobbed(beat, flight, 0.4), facing, size: 0.8 });
      },
    },
  },
  pie: {
    strike: {
      sounds: [["whoosh", 0.1]],
      pose(pose, t, beat) {
        pose.roll = -0.4 * wayOf(beat) * Math.sin(2 * Math.PI * t);
      },
      draw(brush, t, beat) {
        const roll = (angleOf(beat) + Math.PI / 2) * t;
        show(brush, "pie", { ...lobbed(beat, t, 0.9), roll, size: mix(0.5, 1, t) });
      },
    },
    frozen: {
      sounds: [["splat", 0]],
      draw(brush, t, { to }) {
        puffs(brush, to, t, DYE.ice, 0.8);
        drawProp(brush, props.FLAKE, { ...to, size: arch(t), roll: spin(0.3, t) });
      },
    },
  },
  parasol: {
    saved: {
      sounds: [["flounce", 0]],
      pose: (pose, t) => land(pose, t),
      draw(brush, t, { to }) {
        const away = during(t, 0.55, 1);
        const at = {
          x: to.x + away,
          y: to.y - 0.4 - 1.4 * away,
          roll: 0.2 * Math.sin(12 * t) + away,
        };
        show(brush, "parasol", { ...at, size: 1.45 * popping(t) });
      },
    },
  },
  banana: {
    fell: {
      sounds: [["whistle", 0]],
      pose(pose, t, beat) {
        Object.assign(pose, between(beat.to, beyond(beat, 1), 3 * t * t), { feeling: "worried" });
        pose.y -= 0.5 * arch(t);
        pose.roll = -wayOf(beat) * spin(1.5, t);
        pose.size *= 1 - t ** 3;
      },
      draw: (brush, t, { to }) =>
        show(brush, "banana", { ...above(to, 1.2 * arch(t)), roll: spin(2, t), size: popping(t) }),
    },
  },
  cushion: {
    bonked: {
      windUpMs: 380,
      sounds: [["raspberry", -0.3]],
      pose(pose, t) {
        pose.x += 0.5 * Math.sin(14 * t) * t;
        pose.y -= 3.5 * t * t;
        Object.assign(pose, { roll: spin(1, t), size: 1 - t ** 3, feeling: "worried" });
      },
      draw(brush, t, { from }) {
        const size = 1.4 * easeOut(during(t, -0.58, -0.2)) * (1 - during(t, -0.1, 0.4));
        puffs(brush, from, during(t, -0.1, 1), `${DYE.leaf}cc`, 1.1);
        show(brush, "cushion", { ...from, size, roll: 0.1 * Math.sin(50 * t) });
      },
    },
  },
  cocoa: {
    again: {
      sounds: [["cash", 0.2]],
      pose(pose, t) {
        pose.roll = 0.14 * Math.sin(spin(6, t));
      },
      draw(brush, t, _beat, pose) {
        const roll = -0.9 * arch(during(t, 0.2, 0.9));
        show(brush, "cocoa", { x: pose.x + 0.35, y: pose.y - 0.5, roll, size: popping(t) });
      },
    },
  },
  magnet: {
    shoved: {
      sounds: [["saucer", 0]],
      pose(pose, t, beat) {
        travel(pose, t * t, beat);
        Object.assign(pose, { stretch: 1 - 0.25 * arch(t), feeling: "worried" });
      },
      draw(brush, t, beat) {
        const magnet = between(beat.to, beyond(beat, 1), 0.75);
        for (const lag of [0, 0.33, 0.66]) {
          const along = (2 * t + lag) % 1;
          ring(brush, between(beat.from, magnet, along), 0.4 - 0.25 * along, 0.05, "#fffb");
        }
        show(brush, "magnet", { ...magnet, roll: angleOf(beat) - Math.PI / 2, size: popping(t) });
      },
    },
  },
  gum: {
    move: {
      sounds: [["bloop", 0.3]],
      draw(brush, t, { to }, pose) {
        if (t < 0.75) {
          disc(brush, pose.x, pose.y, 0.75 * t, `${DYE.pink}dd`);
          ring(brush, pose, 0.75 * t, 0.035, DYE.ink);
        } else puffs(brush, to, during(t, 0.75, 1), "#ff5db1", 1.2);
      },
    },
  },
  ball: { bonked: bowling },
  fish: { bonked: slapping },
  boomerang: {
    bonked: {
      sounds: [
        ["capture", 0],
        ["whoosh", 0.3],
      ],
      pose: tumble,
      draw(brush, t, { to }) {
        const at = { x: to.x + 1.1 * Math.sin(2 * Math.PI * t), y: to.y - 1.6 * arch(t) };
        pow(brush, t, to);
        show(brush, "boomerang", { ...at, roll: spin(4, t), size: popping(t) });
      },
    },
  },
  chicken: {
    hatched: {
      sounds: [["cluck", 0]],
      pose(pose, t) {
        pose.size *= easeOut(during(t, 0.6, 0.9));
      },
      draw(brush, t, { to }) {
        const size = 0.75 * easeOut(during(t, 0.1, 0.3));
        if (t < 0.6) drawProp(brush, props.EGG, { ...to, size, roll: 0.3 * Math.sin(30 * t) });
        puffs(brush, to, during(t, 0.6, 1), "#fff");
        show(brush, "chicken", { ...above(to, 0.5 + 0.5 * t), size: 0.9 * popping(t) });
      },
    },
  },
  lollipop: {
    strike: {
      sounds: [["saucer", 0]],
      draw: (brush, t, beat) =>
        show(brush, "lollipop", {
          ...lobbed(beat, t, 0.3),
          roll: 0.5 * Math.sin(14 * t),
          size: 1.1,
        }),
    },
    charmed: {
      sounds: [["choir", 0]],
      pose(pose, t) {
        pose.facing = Math.cos(spin(2, easeOut(t)));
      },
      draw(brush, t, { to }) {
        brush.globalAlpha = 1 - t;
        for (const [index, colour] of [DYE.violet, "#fff", DYE.pink].entries())
          ring(brush, to, (0.3 + 0.3 * index) * (0.4 + t), 0.09, colour);
      },
    },
  },
  cheese: {
    move: {
      sounds: [["honk", 0.3]],
      draw(brush, t, _beat, pose) {
        puffs(brush, pose, t, `${DYE.leaf}88`, 1.1);
        show(brush, "cheese", { ...above(pose, 0.6), size: 0.8 * popping(t) });
      },
    },
  },
  spinach: {
    grew: {
      sounds: [["dance", 0]],
      pose: swell,
      draw(brush, t, _beat, pose) {
        const at = { x: pose.x + 0.45, y: pose.y - 0.6, roll: -2 * easeOut(t) };
        show(brush, "spinach", { ...at, size: 0.9 * popping(t) });
      },
    },
  },
};
