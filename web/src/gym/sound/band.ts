/** Chooses the music, and keeps the Gauntlet's in time with what is drawn. */

import type { View } from "../../generated/gym.ts";
import { settings } from "../../shell/settings.ts";
import type { Speaker, Tune } from "../../shell/speaker.ts";
import { beatsIn, TICKS_A_SECOND } from "../beat.ts";
import { ARENA, FALL } from "../tuning.ts";
import { backing, note, STEPS_A_BEAT } from "./gauntlet.ts";
import { gameOver, workout } from "./music.ts";

export class Band {
  readonly #speaker: Speaker;
  #set: { start: number; tune: Tune } | undefined;
  /** The weights whose notes have been played ahead of their catch. */
  readonly #played = new Set<number>();

  constructor(speaker: Speaker) {
    this.#speaker = speaker;
  }

  follow(view: View): void {
    const [speaker, { gauntlet }] = [this.#speaker, view];
    const playing = view.mode === "playing" && !view.count_in;
    if (!gauntlet || !playing) {
      this.#played.clear();
      const lament = view.ending && view.ending !== "won";
      speaker.changeTune(lament ? gameOver : playing || view.ending ? workout : undefined);
      return;
    }
    if (this.#set?.start !== gauntlet.set_start) {
      const tune = backing(
        gauntlet.beat_ticks / TICKS_A_SECOND,
        gauntlet.boss?.phase === "fighting",
      );
      this.#set = { start: gauntlet.set_start, tune };
    }
    const early = speaker.latency + Number(settings.soundDelay.value) / 1000;
    speaker.changeTune(this.#set.tune);
    speaker.keepTime(STEPS_A_BEAT * beatsIn(view), early);
    this.#playAhead(view, early);
  }

  caught(id: number, x: number): void {
    if (!this.#played.delete(id)) this.#speaker.play(note(x / ARENA));
  }

  /** A note that waited for its catch would be heard after the beat. */
  #playAhead({ falling, unit }: View, early: number): void {
    for (const { id, x, y, previous_y, in_reach, counts_as } of falling) {
      const seconds = (y - FALL.catch * unit) / (previous_y - y) / TICKS_A_SECOND;
      if (counts_as !== "weight" || !in_reach || seconds > early || this.#played.has(id)) continue;
      this.#played.add(id);
      this.#speaker.play(note(x / unit / ARENA));
    }
  }
}
