/** Plays Web Audio effects and a looping tune. */

import { keepAwake } from "./audio.ts";
import { settings } from "./settings.ts";

/** Schedules itself into `out` at a time on `out`'s context, so it can be rendered offline too. */
export type Sound = (out: AudioNode, at: number) => void;

export interface Tune {
  stepSeconds: number;
  play(out: AudioNode, at: number, step: number): void;
}

const LOOK_AHEAD_SECONDS = 0.4;
const SCHEDULE_EVERY_MS = 100;

export class Speaker {
  readonly #tune: Tune;
  #context: AudioContext | undefined;
  /** Exists while music plays. Dropping it silences the notes already scheduled. */
  #musicBus: GainNode | undefined;
  #step = 0;
  #stepAt = 0;

  constructor(tune: Tune) {
    this.#tune = tune;
    keepAwake(() => (this.#context ??= new AudioContext()));
    settings.music.watch(() => this.#scheduleMusic());
    setInterval(() => this.#scheduleMusic(), SCHEDULE_EVERY_MS);
  }

  play(sound: Sound): void {
    const context = this.#context;
    if (context?.state === "running" && settings.sounds.on) {
      sound(context.destination, context.currentTime);
    }
  }

  #scheduleMusic(): void {
    const context = this.#context;
    if (!settings.music.on) {
      this.#musicBus?.gain.setTargetAtTime(0, this.#musicBus.context.currentTime, 0.03);
      this.#musicBus = undefined;
    } else if (context?.state === "running") {
      if (!this.#musicBus) {
        this.#musicBus = context.createGain();
        this.#musicBus.connect(context.destination);
      }
      this.#stepAt = Math.max(this.#stepAt, context.currentTime);
      while (this.#stepAt < context.currentTime + LOOK_AHEAD_SECONDS) {
        this.#tune.play(this.#musicBus, this.#stepAt, this.#step++);
        this.#stepAt += this.#tune.stepSeconds;
      }
    }
  }
}
