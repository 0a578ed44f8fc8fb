/** Plays the sounds, once a gesture has woken the audio, and not too often. */

import { keepAwake } from "../../shell/audio.ts";
import { settings } from "../../shell/settings.ts";
import { filming, SAMPLE_RATE, tape } from "../../shell/tape.ts";
import { GAG_SOUNDS } from "./gag-sounds.ts";
import { SOUNDS, type Sound } from "./sounds.ts";
import { getContext } from "./tone.ts";

const REPERTOIRE = { ...SOUNDS, ...GAG_SOUNDS };

type Name = keyof typeof REPERTOIRE;

const COOLDOWN_SECONDS = 0.035;
const FIREWORK_COOLDOWN_SECONDS = 0.09;
/** Tone's own 100 ms makes a tap feel late. */
const LEAD_SECONDS = 0.02;

export class Band {
  readonly #ready = new Map<Name, { sound: Sound; lastAt: number }>();
  readonly #taped: { name: Name; at: number }[] = [];
  #context: AudioContext | undefined;

  constructor() {
    keepAwake(() => (this.#context = getContext().rawContext as AudioContext));
  }

  /** The cooldown runs on the audio clock, which also spares Tone two notes at one instant. */
  play(name: Name): void {
    if (filming) this.#taped.push({ name, at: tape.now });
    if (!this.#context || !settings.sounds.on || document.hidden) return;
    this.#playAt(name, this.#context.currentTime + LEAD_SECONDS);
  }

  /** Renders what was played while filming. */
  async soundtrack(seconds: number): Promise<AudioBuffer> {
    const { Offline } = await import("tone/build/esm/core/context/Offline.js");
    const perform = () => {
      for (const { name, at } of this.#taped) this.#playAt(name, at);
    };
    return (await Offline(perform, seconds, 2, SAMPLE_RATE)).get() as AudioBuffer;
  }

  #playAt(name: Name, at: number): void {
    const player = this.#ready.get(name) ?? { sound: REPERTOIRE[name](), lastAt: -1 };
    this.#ready.set(name, player);
    const cooldown = name === "firework" ? FIREWORK_COOLDOWN_SECONDS : COOLDOWN_SECONDS;
    if (at - player.lastAt < cooldown) return;
    player.lastAt = at;
    player.sound(at);
  }
}
