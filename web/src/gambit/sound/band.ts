/** The effects, the music and the rivals' voices, on one audio context. */

import { settings } from "../../shell/settings.ts";
import { type Sound, Speaker } from "../../shell/speaker.ts";
import { filming, tape } from "../../shell/tape.ts";
import { vibrate } from "../../shell/vibration.ts";
import type { Name } from "./effects.ts";
import type { Mood } from "./mood.ts";
import { polka } from "./polka.ts";

export class Band {
  readonly #speaker = new Speaker(polka((at) => this.#moodAt(at)));
  readonly #taped: { name: Name; at: number }[] = [];
  /** The present one, and while filming those before it. */
  #moods: { mood: Mood | undefined; at: number }[] = [];
  #effects: typeof import("./effects.ts") | undefined;

  /** Tone.js is large, so it is fetched once the game has opened. Without it, only effects are lost. */
  async arrive(): Promise<void> {
    this.#effects = await import("./effects.ts").catch(() => undefined);
  }

  play(name: Name): void {
    const { context } = this.#speaker;
    if (filming) this.#taped.push({ name, at: tape.now });
    if (context && settings.sounds.on && !document.hidden) this.#effects?.play(name, context);
  }

  /** A capture, for the ear and the hand. BONK CAM's is heavy. */
  bonk(isHeavy: boolean): void {
    this.play("capture");
    vibrate(isHeavy ? "heavy" : "capture");
  }

  voice(sound: Sound): void {
    this.#speaker.play(sound);
  }

  /** The music follows the game. */
  follow(mood: Mood | undefined, level: number): void {
    this.#moods = [...(filming ? this.#moods : []), { mood, at: tape.now }];
    this.#speaker.fadeMusic(mood ? level : 0);
  }

  get mood(): Mood | undefined {
    return this.#moods.at(-1)?.mood;
  }

  /** Renders what was played while filming. */
  async soundtrack(seconds: number): Promise<AudioBuffer> {
    const { render } = await import("./effects.ts");
    const effects = await render(this.#taped, seconds);
    const mixed = await this.#speaker.soundtrack(seconds);
    for (const channel of [0, 1]) {
      const [music, more] = [mixed.getChannelData(channel), effects.getChannelData(channel)];
      mixed.copyToChannel(
        music.map((sample, index) => sample + (more[index] ?? 0)),
        channel,
      );
    }
    return mixed;
  }

  #moodAt(seconds: number): Mood | undefined {
    return this.#moods.findLast(({ at }) => at <= seconds)?.mood;
  }
}
