import type { View } from "../../generated/gambit.ts";
import type { Timeline } from "../../shell/timeline.ts";
import type { Particles } from "../../stage/particles.ts";
import type { CameraRig } from "../camera.ts";
import type { Cast } from "../cast/cast.ts";
import type { Band } from "../sound/band.ts";

/** What an act may use of the stage. */
export interface Theatre {
  readonly cast: Cast;
  readonly particles: Particles;
  readonly band: Band;
  readonly rig: CameraRig;
  readonly timeline: Timeline;
  readonly view: View | undefined;
  random(low: number, high: number): number;
  /** Runs at that time, unless the stage is cleared first. */
  cue(at: number, run: (at: number) => void): void;
  /** Brings the camera up to date, without drawing. */
  aim(): void;
}
