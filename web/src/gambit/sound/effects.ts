/** Plays Tone's sounds by name, and not too often. */

import { SAMPLE_RATE } from "../../shell/tape.ts";
import { GAG_SOUNDS } from "./gag-sounds.ts";
import { SOUNDS, type Sound } from "./sounds.ts";
import { Context, setContext } from "./tone.ts";

const REPERTOIRE = { ...SOUNDS, ...GAG_SOUNDS };

export type Name = keyof typeof REPERTOIRE;

const COOLDOWN_SECONDS = 0.035;
const FIREWORK_COOLDOWN_SECONDS = 0.09;
/** Tone's own 100 ms makes a tap feel late. */
const LEAD_SECONDS = 0.02;

const ready = new Map<Name, { sound: Sound; lastAt: number }>();

/** Always on the same context. */
export function play(name: Name, context: AudioContext): void {
  if (ready.size === 0) setContext(new Context(context));
  playAt(name, context.currentTime + LEAD_SECONDS);
}

export async function render(
  taped: readonly { name: Name; at: number }[],
  seconds: number,
): Promise<AudioBuffer> {
  const { Offline } = await import("tone/build/esm/core/context/Offline.js");
  const perform = () => {
    for (const { name, at } of taped) playAt(name, at);
  };
  return (await Offline(perform, seconds, 2, SAMPLE_RATE)).get() as AudioBuffer;
}

/** The cooldown runs on the audio clock, which also spares Tone two notes at one instant. */
function playAt(name: Name, at: number): void {
  const player = ready.get(name) ?? { sound: REPERTOIRE[name](), lastAt: -1 };
  ready.set(name, player);
  const cooldown = name === "firework" ? FIREWORK_COOLDOWN_SECONDS : COOLDOWN_SECONDS;
  if (at - player.lastAt < cooldown) return;
  player.lastAt = at;
  player.sound(at);
}
