/** A cake shop's band plays the score, in whichever arrangement suits the game. */

import type { Tune } from "../../shell/speaker.ts";
import { hiss, pitch, type Tone, tone } from "../../shell/synth.ts";
import type { Arrangement, Mood } from "./mood.ts";
import { BARS, type Bar, PARTS, STEPS_A_BAR, semitonesOf } from "./score.ts";

const BEATS_PER_MINUTE = 112;
const STEP_SECONDS = 15 / BEATS_PER_MINUTE;
/** Each part's keynote in C, as a MIDI note. */
const REGISTER = { bass: 48, chords: 60, tune: 72 };

/** Gives the tones of a note that lasts this long. */
type Instrument = (hz: number, seconds: number) => Tone[];

const musicBox: Instrument = (hz) => [
  { hz, gain: 0.04, length: 0.7 },
  { hz: 3 * hz, gain: 0.005, length: 0.15 },
];
const clarinet: Instrument = (hz, seconds) => {
  const filter = { type: "lowpass" as const, hz: [2 * hz, hz] };
  return [{ hz: hz / 2, wave: "square", filter, gain: 0.033, attack: 0.02, length: 0.3 + seconds }];
};
const whistle: Instrument = (hz, seconds) => [
  { hz, wave: "triangle", gain: 0.042, attack: 0.03, length: 0.28 + seconds },
];
/** They take a part each in turn, so the same one has the same part only every third time round. */
const SOLOISTS = [clarinet, musicBox, whistle];

/** One sixteenth, and what can be played on it. */
class Step {
  readonly bar: Bar;
  /** In its bar. */
  readonly index: number;
  readonly soloist: Instrument;
  readonly #out: AudioNode;
  readonly #at: number;
  readonly #isMinor: boolean;

  constructor(out: AudioNode, at: number, step: number, isMinor: boolean) {
    const bars = Math.floor(step / STEPS_A_BAR);
    [this.#out, this.#at, this.#isMinor] = [out, at, isMinor];
    this.bar = BARS[bars % BARS.length] as Bar;
    this.index = step % STEPS_A_BAR;
    const turn = PARTS * Math.floor(bars / BARS.length) + this.bar.part;
    this.soloist = SOLOISTS[turn % SOLOISTS.length] as Instrument;
  }

  /** The chord's, in the octave that suits the tuba. */
  get root(): number {
    return this.bar.chord > 2 ? this.bar.chord - 7 : this.bar.chord;
  }

  isOn(...indexes: number[]): boolean {
    return indexes.includes(this.index);
  }

  /** `down` is in degrees, for a second voice. */
  tune(instrument: Instrument, level: number, down = 0): void {
    const note = this.bar.notes[this.index];
    if (!note) return;
    const hz = this.#hz(REGISTER.tune, note.degree - down);
    const accent = this.index % 4 ? 0.8 : 1;
    for (const each of instrument(hz, note.steps * STEP_SECONDS))
      this.#play({ ...each, gain: each.gain * level * accent });
  }

  /** The oom. It is bright enough for a phone's speaker. `up` is in degrees from the chord's root. */
  tuba(up: number, level = 1, length = 0.45): void {
    const hz = this.#hz(REGISTER.bass, this.root + up);
    const filter = { type: "lowpass" as const, hz: [6 * hz, 2 * hz] };
    this.#play({ hz, wave: "sawtooth", filter, gain: 0.062 * level, attack: 0.018, length });
  }

  /** The pah. */
  chord(level = 1, length = 0.22): void {
    for (const up of [0, 2, 4]) {
      const hz = this.#hz(REGISTER.chords, ((this.bar.chord + up + 2) % 7) - 2);
      this.#play({ hz, wave: "triangle", gain: 0.016 * level, attack: 0.008, length });
    }
  }

  /** The fifth and the note above it, shivering. */
  shiver(): void {
    const hz = this.#hz(REGISTER.chords, 4 + (this.index % 2));
    this.#play({ hz, wave: "triangle", gain: 0.02, attack: 0.02, length: 0.2 });
  }

  woodblock(hz: number): void {
    this.#play({ hz, glideTo: 0.85 * hz, gain: 0.022, length: 0.05 });
  }

  kick(): void {
    this.#play({ hz: 160, glideTo: 48, gain: 0.09, length: 0.22 });
  }

  brush(hz: number, gain: number, length = 0.07): void {
    hiss(this.#out, this.#at, { hz, gain, length, attack: 0.008 });
  }

  #hz(keynote: number, degree: number): number {
    return pitch(keynote + this.bar.key + semitonesOf(degree, this.#isMinor));
  }

  #play(voice: Tone): void {
    tone(this.#out, this.#at, voice);
  }
}

const ARRANGEMENTS: Record<Arrangement, (step: Step) => void> = {
  opening(step) {
    oomPah(step, 0.85);
    if (step.index % 2 === 0) step.tune(step.soloist, 0.85);
  },
  middle(step) {
    oomPah(step, 1);
    step.tune(step.soloist, 1);
    if (step.isOn(2, 6)) step.brush(6000, 0.012);
  },
  brawl(step) {
    ARRANGEMENTS.middle(step);
    if (step.bar.number % 8 >= 4) step.tune(musicBox, 0.45, 2);
    if (step.bar.number % 4 === 3 && step.isOn(4, 5, 6)) step.woodblock(step.isOn(6) ? 900 : 1200);
    if (step.isOn(0, 3, 4)) step.brush(3000, 0.008);
  },
  ending(step) {
    if (step.isOn(0)) step.tuba(0, 0.75, 0.7);
    if (step.isOn(6)) step.chord(0.7);
    if (step.isOn(0, 4)) step.tune(step.soloist, 0.85);
  },
  study(step) {
    if (step.isOn(0) && step.bar.number % 2 === 0) step.chord(0.7, 2.4);
    if (step.isOn(0, 4)) step.tune(musicBox, 0.4);
  },
  disco(step) {
    if (step.isOn(0, 4)) step.kick();
    if (step.isOn(4)) step.brush(1600, 0.05, 0.12);
    if (step.isOn(2, 6)) step.brush(8000, 0.03, 0.16);
    if (step.index % 2 === 0) step.tuba(step.isOn(2, 6) ? 7 : 0, 0.75, 0.24);
    if (step.isOn(3, 6)) step.chord(1.1, 0.16);
    step.tune(whistle, 0.8);
  },
};

/** The root and the fifth, or at the end of a phrase, three steps up to the keynote. */
function oomPah(step: Step, level: number): void {
  const walks = step.bar.number % 8 === 7;
  if (step.isOn(0)) step.tuba(0, level);
  if (!walks && step.isOn(4)) step.tuba(step.root < 0 ? 4 : -3, 0.85 * level);
  if (walks && step.isOn(2, 4, 6)) step.tuba(step.index / 2 - 4 - step.root, level, 0.28);
  if (!walks && step.isOn(2, 6)) step.chord(level);
}

/** `moodAt` is asked for each step, with its time. While it gives nothing, the band rests. */
export function polka(moodAt: (seconds: number) => Mood | undefined): Tune {
  return {
    stepSeconds: STEP_SECONDS,
    play(out, at, count) {
      const mood = moodAt(at);
      if (!mood) return;
      const step = new Step(out, at, count, mood.isMinor);
      ARRANGEMENTS[mood.arrangement](step);
      if (mood.isAlarmed) step.shiver();
      if (mood.isMinor && step.isOn(0, 4)) step.woodblock(step.isOn(0) ? 1200 : 900);
    },
  };
}
