/** How much to ask of the device. It starts at the top, and steps down while frames are slow. */

import { manualClock } from "../shell/clock.ts";
import { settings } from "../shell/settings.ts";

export interface Quality {
  name: string;
  antialias: boolean;
  /** Texels a side, or 0 for no shadow map. */
  shadows: number;
  maxPixelRatio: number;
  /** Scales the number of segments in round shapes. */
  detail: number;
  /** Fixed lighting, square corners and no trimmings. */
  plain: boolean;
}

const HIGH: Quality = {
  name: "high",
  antialias: true,
  shadows: 2048,
  maxPixelRatio: 2,
  detail: 1,
  plain: false,
};
const MEDIUM = { ...HIGH, name: "medium", antialias: false, shadows: 1024, maxPixelRatio: 1.5 };
const LOW = { ...MEDIUM, name: "low", shadows: 0, maxPixelRatio: 1.25, detail: 0.6 };
const LOWEST = { ...LOW, name: "lowest", maxPixelRatio: 0.75, detail: 0.4, plain: true };
const LADDER = [HIGH, MEDIUM, LOW, LOWEST];

/** Above the 33 ms of a phone that is saving its battery. */
const SLOW = { ms: 50, frames: 10, forMs: 1000 };
/** So slow that the rungs between aren't worth trying. */
const HOPELESS = { ms: 200, frames: 4 };

export class QualityGovernor {
  #rung = 0;
  #frames: number[] = [];

  get quality(): Quality {
    return LADDER.find(({ name }) => name === settings.quality.value) ?? LADDER[this.#rung] ?? HIGH;
  }

  /** One bad frame, as when a shader compiles, costs nothing. A redraw of 0 ms is no frame. */
  noteFrame(ms: number): void {
    if (manualClock || ms === 0 || settings.quality.value !== "auto") return;
    const frames = this.#frames;
    frames.push(ms);
    const last = frames.slice(-HOPELESS.frames);
    if (last.length === HOPELESS.frames && Math.min(...last) > HOPELESS.ms) {
      this.#stepDown(LADDER.length);
    } else if (frames.length >= SLOW.frames && frames.reduce((a, b) => a + b) >= SLOW.forMs) {
      this.#stepDown(Number(frames.filter((each) => each > SLOW.ms).length > frames.length / 2));
    }
  }

  #stepDown(rungs: number): void {
    this.#rung = Math.min(this.#rung + rungs, LADDER.length - 1);
    this.#frames = [];
  }
}
