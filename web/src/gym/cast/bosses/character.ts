/** What makes a boss. Each is modelled facing us, 10 units tall and 9 wide, from the floor up. */

import type { Joints, Puppet } from "./puppet.ts";

/** What it is going through, at the moment that is being drawn. */
export interface Mood {
  /** The music's, which it moves to. */
  beats: number;
  /** It swings from -1 to 1 and back, every two beats. */
  sway: number;
  /** A quick shiver from -1 to 1, or 0 under reduced motion. */
  tremble: number;
  /** Where he is: from -1 on our left to 1. */
  gaze: number;
  /** These four are from 0 to 1. */
  arrived: number;
  hurt: number;
  gloat: number;
  tired: number;
  /** Milliseconds since it was beaten, or else 0. */
  fallen: number;
  /** It has just understood what is about to happen. */
  aghast: boolean;
  /** It is out cold. */
  out: boolean;
}

export interface Character {
  /** Everything hangs from `root`, and the face from `head`. */
  joints(): Joints;
  act(puppet: Puppet, mood: Mood): void;
  /** When its defeat comes to a head, and the colour of what flies off. */
  crash: { ms: number; colour: string };
}

/** How far through its entrance it lands. */
export const LANDS_AT = 0.55;

/** It overshoots 0 and settles there, as `t` goes from 0 to 1. */
export const wobble = (t: number) => (t > 0 ? Math.sin(11 * t) * (1 - t) ** 2 : 0);
