/** Turns events into animation, effects and sound. */

import type { Caught, GameEvent, Missed, View } from "../generated/gym.ts";
import { download } from "../shell/download.ts";
import { Speaker } from "../shell/speaker.ts";
import { speak, Toast } from "../shell/toast.ts";
import type { Cast } from "./cast/cast.ts";
import { HOLD_MS } from "./cast/loads.ts";
import { scoreSize } from "./effects/overlay.ts";
import { GauntletDirector } from "./gauntlet-director.ts";
import { Band } from "./sound/band.ts";
import { combo, sounds } from "./sound/effects.ts";
import { gauntletSounds } from "./sound/gauntlet.ts";
import type { Stage } from "./stage.ts";
import { COOL, EFFECTS, ENTRANCE, FISTS_Y, GOLD, GREEN, KINDS, RED } from "./tuning.ts";

const CHALK = "#e8e8f0";
const FLEX_MS = 600;
const TEXT_Y = 5;

export class Director {
  readonly #stage: Stage;
  readonly #toast: Toast;
  readonly speaker = new Speaker(undefined, { lookAheadSeconds: 0.1, everyMs: 25 });
  readonly #band = new Band(this.speaker);
  readonly #gauntlet: GauntletDirector;
  #cancelLanding = () => {};

  constructor(stage: Stage) {
    this.#stage = stage;
    this.#toast = new Toast(stage.timeline);
    this.#gauntlet = new GauntletDirector(stage, this.speaker, this.#band);
  }

  present(events: readonly GameEvent[], view: View, cast: Cast): void {
    const stage = this.#stage;
    const { now } = stage.timeline;
    const justEnded = view.result && !stage.view?.result;
    if (view.count_in && view.count_in !== stage.view?.count_in)
      this.speaker.play(gauntletSounds.click);
    stage.view = view;
    for (const event of events)
      if (!this.#gauntlet.perform(event, view, cast, now)) this.#perform(event, view, cast, now);
    if (justEnded) {
      const name = view.result.ending === "no_lives" ? "defeat" : "flex";
      cast.hero.gesture = { name, start: now, end: Infinity };
    }
    this.#band.follow(view);
  }

  #perform(event: GameEvent, view: View, cast: Cast, now: number): void {
    const stage = this.#stage;
    const playerX = view.body.x / view.unit;
    switch (event.type) {
      case "Began":
        this.#begin(event.entrance && !(view.mode === "idle" && cast.hero.hasEntered), cast, now);
        break;
      case "Caught":
        this.#catch(event, view, cast, now);
        break;
      case "Missed":
        this.#miss(event, event.x / view.unit, cast, now);
        break;
      case "Drank":
        cast.loads.meet(event.id, "shake", event.x / view.unit, "caught", now);
        cast.hero.gesture = { name: "lift", start: now, end: now + HOLD_MS };
        this.#celebrate(playerX, EFFECTS.burst.shake, GREEN, now);
        this.#stage.float("2x POWER!", GREEN, playerX, TEXT_Y + 1, 44);
        this.speaker.play(sounds.powerup);
        break;
      case "Flexed":
        cast.hero.gesture = { name: "flex", start: now, end: now + FLEX_MS };
        if (event.points) this.#stage.float(`+${event.points} FLEX!`, "#fff", playerX, FISTS_Y, 30);
        this.speaker.play(sounds.flex);
        break;
      case "Streak":
        this.#celebrate(playerX, EFFECTS.burst.streak, GOLD, now);
        this.#stage.float(event.label, GOLD, 0, 7, 72);
        this.speaker.play(sounds.streak);
        break;
      case "LevelledUp":
        this.#stage.float(`LEVEL ${event.level}`, COOL, 0, 8.4, 30);
        break;
      case "MissionsShown":
        if (view.mode === "idle" && event.look.pose !== stage.look.pose)
          cast.hero.gesture = { name: "flex", start: now, end: now + 1800 };
        stage.look = event.look;
        break;
      case "File":
        download(event);
        break;
      case "Notice":
        this.#toast.show(event.text, event.good ? "good" : "bad");
        break;
      case "Spoken":
        speak(event.text);
        break;
    }
    if (event.type === "Caught" || event.type === "Drank" || event.type === "Streak")
      stage.litAt = now;
  }

  #begin(entrance: boolean, { hero, loads }: Cast, now: number): void {
    const { overlay, marks, timeline, lens } = this.#stage;
    loads.empty();
    overlay.empty();
    hero.gesture = undefined;
    if (!entrance) return;
    hero.enteredAt = now;
    lens.closeness = 0;
    this.#cancelLanding();
    this.#cancelLanding = timeline.after(ENTRANCE.ms, (at) => {
      const x = hero.position.x / lens.layout.squeeze;
      this.#stage.burst(x, 0.3, EFFECTS.burst.entrance, CHALK);
      marks.shockwave(x, CHALK, at);
      overlay.flash("#fff", at);
      if (this.#stage.view?.mode === "idle")
        hero.gesture = { name: "flex", start: at, end: at + 1800 };
      this.speaker.play(sounds.entrance);
    });
  }

  #catch(event: Caught, view: View, { hero, loads }: Cast, now: number): void {
    const { marks, lens } = this.#stage;
    const [x, { colour }] = [view.body.x / view.unit, KINDS[event.kind]];
    loads.meet(event.id, event.kind, event.x / view.unit, "caught", now);
    if (!event.flexed) hero.gesture = { name: "lift", start: now, end: now + HOLD_MS };
    else hero.gesture = { name: "flex", start: hero.gesture?.start ?? now, end: now + HOLD_MS };
    hero.poppedAt = lens.pulsedAt = now;
    this.#stage.burst(x, FISTS_Y, EFFECTS.burst.catch, colour);
    marks.shockwave(x, colour, now);
    this.#stage.float(
      `+${event.points}${event.flexed ? " FLEX!" : ""}`,
      colour,
      x,
      TEXT_Y,
      scoreSize(event.combo),
    );
    this.speaker.play(sounds.catch);
    if (event.combo > 1) this.speaker.play(combo(event.combo));
  }

  #miss({ id, kind, lost_combo }: Missed, x: number, { loads }: Cast, now: number): void {
    const { marks, overlay, lens } = this.#stage;
    const { base, perCombo, most } = EFFECTS.shake;
    loads.meet(id, kind, x, "missed", now);
    this.#stage.burst(x, 0.4, EFFECTS.burst.miss, RED);
    marks.shockwave(x, RED, now);
    overlay.flash(RED, now);
    lens.shake = { at: now, size: Math.min(base + perCombo * lost_combo, most) };
    this.speaker.play(sounds.miss);
  }

  #celebrate(x: number, count: number, colour: string, now: number): void {
    this.#stage.burst(x, FISTS_Y, count, colour, 11);
    this.#stage.overlay.flash(colour, now);
  }
}
