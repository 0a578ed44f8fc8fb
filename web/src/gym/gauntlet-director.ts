/** Acts out the Gauntlet's events. They come several a second, so each catch is a small one. */

import type { GameEvent, Hit, Racked, View } from "../generated/gym.ts";
import type { Speaker } from "../shell/speaker.ts";
import type { Cast } from "./cast/cast.ts";
import { Banner } from "./hud/banner.ts";
import type { Band } from "./sound/band.ts";
import { sounds } from "./sound/effects.ts";
import { gauntletSounds, rack } from "./sound/gauntlet.ts";
import type { Stage } from "./stage.ts";
import { COOL, EFFECTS, FISTS_Y, GOLD, GREEN, KINDS, RED } from "./tuning.ts";

const POSE_MS = 340;
const OUCHES: Partial<Record<Hit["kind"], string>> = {
  doughnut: "CARBS!",
  phone: "DOOMSCROLLING…",
  sofa: "SO COMFY…",
  leg: "STOMPED!",
};

export class GauntletDirector {
  readonly #stage: Stage;
  readonly #speaker: Speaker;
  readonly #band: Band;
  readonly #banner: Banner;

  constructor(stage: Stage, speaker: Speaker, band: Band) {
    this.#stage = stage;
    this.#speaker = speaker;
    this.#band = band;
    this.#banner = new Banner(stage.timeline);
  }

  /** Gives false if the event is acted out as in any other run. */
  perform(event: GameEvent, view: View, cast: Cast, now: number): boolean {
    const [stage, speaker, { hero }] = [this.#stage, this.#speaker, cast];
    const x = view.body.x / view.unit;
    if (event.type === "Began") this.#banner.hide();
    if (!view.gauntlet) return false;
    switch (event.type) {
      case "Caught": {
        const { colour, size } = KINDS[event.kind];
        const huge = size > 4;
        cast.loads.meet(event.id, event.kind, event.x / view.unit, huge ? "caught" : "loaded", now);
        if (huge || hero.gesture?.name !== "flex")
          hero.gesture = { name: "lift", start: now, end: now + POSE_MS };
        hero.poppedAt = now;
        stage.burst(x, FISTS_Y, huge ? EFFECTS.burst.streak : 8, colour);
        if (event.points >= 10) stage.float(`+${event.points}`, colour, x, 5.6, 34);
        if (huge) stage.lens.shake = { at: now, size: EFFECTS.shake.most };
        if (huge) speaker.play(sounds.entrance);
        this.#band.caught(event.id, event.x / view.unit);
        return true;
      }
      case "Flexed":
        hero.gesture = { name: "flex", start: now, end: now + POSE_MS };
        return true;
      case "Graded":
        hero.gesture = { name: "flex", start: now - 80, end: now + POSE_MS };
        if (event.grade === "good") stage.float("GOOD", COOL, x, FISTS_Y, 22, 450);
        else this.#perfect(x);
        return true;
      case "Hit":
        this.#hit(event, view, cast, now);
        return true;
      case "Racked":
        this.#rack(event, x, cast, now);
        return true;
      case "Spilled":
        cast.ironwork.throwPlates(event.plates, hero.position, now);
        stage.float(`${event.points.toLocaleString()} DROPPED`, RED, x, 6.4, 34);
        speaker.play(gauntletSounds.spill);
        return true;
      case "Spotted":
        stage.float("I GOT YOU, BRO", GREEN, x, 6.4, 34);
        return true;
      case "Picked":
        stage.burst(x, FISTS_Y, EFFECTS.burst.shake, GOLD);
        stage.float(event.name, GOLD, x, FISTS_Y, 34);
        speaker.play(sounds.powerup);
        return true;
      case "LevelledUp":
        this.#banner.show(`Set ${event.level}`, "", 1200);
        return true;
      case "BossCame":
        this.#banner.show(event.name, event.taunt, 2600);
        speaker.play(sounds.entrance);
        return true;
      case "BossBeaten": {
        const prizes = [event.bonus && `Flawless +${event.bonus}`, event.healed && "+1 life"];
        const title = view.gauntlet.sets ? prizes.filter(Boolean).join(" · ") : "Champion!";
        this.#banner.show(title || "Beaten!", event.line, 2400);
        stage.overlay.flash(GOLD, now);
        speaker.play(sounds.streak);
        return true;
      }
      default:
        return false;
    }
  }

  #perfect(x: number): void {
    this.#stage.float("PERFECT", GOLD, x, FISTS_Y, 28, 450);
    this.#stage.marks.shockwave(x, GOLD, this.#stage.timeline.now);
    this.#speaker.play(gauntletSounds.perfect);
  }

  #hit({ id, kind, x }: Hit, { unit, body }: View, { loads }: Cast, now: number): void {
    loads.meet(id, kind, x / unit, "bounced", now);
    this.#stage.lens.shake = { at: now, size: EFFECTS.shake.base };
    this.#stage.overlay.flash(RED, now);
    this.#stage.float(OUCHES[kind] ?? "", KINDS[kind].colour, body.x / unit, 4.8, 36);
    this.#speaker.play(gauntletSounds.bonk);
  }

  #rack({ points, multiplier }: Racked, x: number, { hero, ironwork }: Cast, now: number): void {
    const stage = this.#stage;
    ironwork.throwPlates(3 * multiplier, hero.position, now, Math.sign(x));
    stage.lens.pulsedAt = stage.litAt = now;
    stage.burst(x, 2.5, 8 + 4 * multiplier, GOLD);
    stage.float(`RACKED +${points.toLocaleString()}`, GOLD, x, 5.6, 34 + 3 * multiplier, 1400);
    this.#speaker.play(rack(multiplier));
  }
}
