/** Plays each update's events in turn, and then settles on its view. */

import type { GameEvent, View } from "../generated/checkers.ts";
import { vibrate } from "../shell/vibration.ts";
import {
  showBotPower,
  showCrowning,
  showJump,
  showPop,
  showShift,
  showStep,
} from "./piece-show.ts";
import { sounds } from "./sound/effects.ts";
import type { Stage } from "./stage.ts";
import { showEarned, showSpent } from "./token-show.ts";

/** A beat between the last move and the result. */
const ENDING_PAUSE_MS = 450;

export class Director {
  readonly #stage: Stage;
  /** When the events queued so far will have finished. */
  #busyUntil = 0;

  constructor(stage: Stage) {
    this.#stage = stage;
  }

  present(events: readonly GameEvent[], view: View, showResult: () => void): void {
    const stage = this.#stage;
    const { scene, timeline } = stage;
    this.#busyUntil = Math.max(this.#busyUntil, timeline.now);
    for (const event of events) {
      const ms = this.#perform(event, view, this.#busyUntil);
      this.#busyUntil += ms;
    }
    stage.cue(this.#busyUntil, (at) => {
      scene.pieces.settle(view.board, at);
      showResult();
    });
    timeline.advance(0);
  }

  /** Gives how long the next event must wait. */
  #perform(event: GameEvent, view: View, at: number): number {
    const stage = this.#stage;
    switch (event.type) {
      case "Stepped":
        return showStep(stage, event, at);
      case "Jumped":
        return showJump(stage, event, at);
      case "Shifted":
        return showShift(stage, event, at);
      case "Popped":
        return showPop(stage, event, at);
      case "Crowned":
        return showCrowning(stage, event, at);
      case "BotAnnounced":
        return showBotPower(stage, event, at);
      case "Ended": {
        const { result } = view;
        if (result) stage.cue(at + ENDING_PAUSE_MS, (then) => this.#finale(result.celebrate, then));
        return ENDING_PAUSE_MS;
      }
      case "Replaced":
        stage.clear();
        this.#busyUntil = stage.timeline.now;
        return 0;
      case "Earned":
        stage.hud.holdBack(event.side, event.amount);
        break;
    }
    stage.cue(at, () => this.#accompany(event, view, at));
    return 0;
  }

  /** Events that play alongside the pieces, and hold nothing up. */
  #accompany(event: GameEvent, view: View, at: number): void {
    const stage = this.#stage;
    switch (event.type) {
      case "Earned":
        showEarned(stage, event, view, at);
        break;
      case "Spent":
        showSpent(stage, event, view, at);
        break;
      case "Marked":
        if (event.celebrate) this.#finale(true, at);
        else stage.speaker.play(event.right ? sounds.coin : sounds.refuse);
        break;
      case "Selected":
        stage.speaker.play(sounds.select);
        break;
      case "Redeemed":
        stage.speaker.play(sounds.code);
        break;
      default:
        stage.page.tell([event]);
    }
  }

  #finale(won: boolean, at: number): void {
    const { scene, sky, speaker } = this.#stage;
    speaker.play(won ? sounds.win : sounds.lose);
    if (won) vibrate("win");
    if (won) sky.confetti(scene.toScreen({ x: 4, y: 3.5 }), at);
  }
}
