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
}

const HIGH: Quality = { name: "high", antialias: true, shadows: 2048, maxPixelRatio: 2, detail: 1 };
const LADDER: Quality[] = [
  HIGH,
  { name: "medium", antialias: false, shadows: 1024, maxPixelRatio: 1.5, detail: 1 },
  { name: "low", antialias: false, shadows: 0, maxPixelRatio: 1, detail: 0.5 },
  { name: "lowest", antialias: false, shadows: 0, maxPixelRatio: 0.7, detail: 0.5 },
];

/** Above the 33 ms of a phone that is saving its battery. */
const SLOW_FRAME_MS = 50;
const HOPELESS_FRAME_MS = 150;
const SAMPLE_MS = 1000;
const SAMPLE_FRAMES = 5;

export class QualityGovernor {
  #rung = 0;
  #frames: number[] = [];

  get quality(): Quality {
    return LADDER.find(({ name }) => name === settings.quality.value) ?? LADDER[this.#rung] ?? HIGH;
  }

  /** It goes by the median, so a hitch such as compiling a shader costs nothing. */
  noteFrame(ms: number): void {
    if (manualClock || settings.quality.value !== "auto") return;
    const frames = this.#frames;
    frames.push(ms);
    if (frames.length < SAMPLE_FRAMES || frames.reduce((sum, each) => sum + each) < SAMPLE_MS)
      return;
    const median = frames.sort((one, other) => one - other)[frames.length >> 1] ?? 0;
    const steps = median > HOPELESS_FRAME_MS ? 2 : Number(median > SLOW_FRAME_MS);
    this.#rung = Math.min(this.#rung + steps, LADDER.length - 1);
    this.#frames = [];
  }
}
