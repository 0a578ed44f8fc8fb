/** Plays Web Audio effects, and sequences a tune ahead of the audio clock. */

import { keepAwake } from "./audio.ts";
import { settings } from "./settings.ts";
import { filming, SAMPLE_RATE, tape } from "./tape.ts";

/** Schedules itself into `out` at a time on `out`'s context, so it can be rendered offline too. */
export type Sound = (out: AudioNode, at: number) => void;

export interface Tune {
  stepSeconds: number;
  play(out: AudioNode, at: number, step: number): void;
}

/** About a third of the time that the music takes to reach a new level. */
const FADE_SECONDS = 0.06;
const RELAXED = { lookAheadSeconds: 0.4, everyMs: 100 };
/** At each call of `keepTime`. It is small, so that uneven frames don't make the beat uneven. */
const DRIFT_TAKEN_UP = 0.08;

export class Speaker {
  readonly #lookAheadSeconds: number;
  #tune: Tune | undefined;
  /** Everything goes through it, so that muting is instant. */
  #master: GainNode | undefined;
  /** Exists while music plays. Dropping it silences the notes already scheduled. */
  #musicBus: GainNode | undefined;
  #musicLevel = 1;
  #step = 0;
  #stepAt = 0;
  /** While filming: each sound, and the last tune, with the time that its first step had. */
  readonly #taped: { sound: Sound; at: number }[] = [];
  readonly #tapedFades: { level: number; at: number }[] = [];
  #tapedTuneAt = 0;

  constructor(tune?: Tune, { lookAheadSeconds, everyMs } = RELAXED) {
    this.#tune = tune;
    this.#lookAheadSeconds = lookAheadSeconds;
    const switches = [settings.music, settings.sounds];
    keepAwake(() => {
      const context = new AudioContext();
      this.#master = context.createGain();
      this.#master.connect(context.destination);
      return context;
    }, switches);
    for (const setting of switches) setting.watch(() => this.#schedule());
    setInterval(() => this.#schedule(), everyMs);
  }

  /** It opens at the first gesture, unless there is no audio device. */
  get context(): AudioContext | undefined {
    return this.#master?.context as AudioContext | undefined;
  }

  play(sound: Sound): void {
    const master = this.#master;
    if (filming) this.#taped.push({ sound, at: tape.now });
    if (master?.context.state === "running" && settings.sounds.on) {
      sound(master, master.context.currentTime);
    }
  }

  /** Renders what was played while filming. */
  soundtrack(seconds: number): Promise<AudioBuffer> {
    const context = new OfflineAudioContext(2, seconds * SAMPLE_RATE, SAMPLE_RATE);
    const [out, tune] = [context.destination, this.#tune];
    for (const { sound, at } of this.#taped) sound(out, at);
    const music = context.createGain();
    music.connect(out);
    for (const { level, at } of this.#tapedFades)
      music.gain.setTargetAtTime(level, at, FADE_SECONDS);
    for (let step = 0, at = this.#tapedTuneAt; tune && at < seconds; at += tune.stepSeconds, step++)
      if (at >= 0) tune.play(music, at, step);
    return context.startRendering();
  }

  /** Another tune starts from its top. */
  changeTune(tune: Tune | undefined): void {
    if (tune === this.#tune || (filming && this.#tune)) return;
    this.#tune = tune;
    this.#step = this.#stepAt = 0;
    this.#dropMusic();
  }

  /** To a share of its full level, at once, for the notes already scheduled too. */
  fadeMusic(level: number): void {
    if (level === this.#musicLevel) return;
    this.#musicLevel = level;
    if (filming) this.#tapedFades.push({ level, at: tape.now });
    this.#musicBus?.gain.setTargetAtTime(level, this.#musicBus.context.currentTime, FADE_SECONDS);
  }

  /** Seconds from a sound's being played to its being heard, as far as the device knows. */
  get latency(): number {
    const { context } = this;
    return context ? context.baseLatency + (context.outputLatency || 0) : 0;
  }

  /** Makes the tune follow another clock, which is now at `step`, and run `early` seconds ahead. */
  keepTime(step: number, early: number): void {
    const [context, tune] = [this.#master?.context, this.#tune];
    if (tune && tape.now === 0) this.#tapedTuneAt = -step * tune.stepSeconds;
    if (!context || !tune) return;
    const dueAt = (later: number) =>
      context.currentTime + (later - step) * tune.stepSeconds - early;
    const drift = dueAt(this.#step) - this.#stepAt;
    if (Math.abs(drift) < tune.stepSeconds) {
      this.#stepAt += DRIFT_TAKEN_UP * drift;
      return;
    }
    this.#step = Math.max(Math.round(step), 0);
    this.#stepAt = dueAt(this.#step);
  }

  #schedule(): void {
    const [master, tune] = [this.#master, this.#tune];
    if (master) master.gain.value = Number(settings.music.on || settings.sounds.on);
    if (!settings.music.on) this.#dropMusic();
    if (!settings.music.on || !tune || master?.context.state !== "running") return;
    const { context } = master;
    if (!this.#musicBus) {
      this.#musicBus = new GainNode(context, { gain: this.#musicLevel });
      this.#musicBus.connect(master);
    }
    // A stall shorter than a step costs a late note, and doesn't shift the beat.
    if (this.#stepAt < context.currentTime - tune.stepSeconds) this.#stepAt = context.currentTime;
    while (this.#stepAt < context.currentTime + this.#lookAheadSeconds) {
      tune.play(this.#musicBus, Math.max(this.#stepAt, context.currentTime), this.#step++);
      this.#stepAt += tune.stepSeconds;
    }
  }

  #dropMusic(): void {
    this.#musicBus?.gain.setTargetAtTime(0, this.#musicBus.context.currentTime, 0.03);
    this.#musicBus = undefined;
  }
}
