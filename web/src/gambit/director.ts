/** Settles the stage on each update's view, and lays the events' animations over it. */

import type { GameEvent, Side, View } from "../generated/gambit.ts";
import { fireworks, sparkles } from "./acts/bursts.ts";
import { showMove, showReturn } from "./acts/moves.ts";
import type { Stage } from "./stage.ts";

/** Time for the winning move to land. */
const FINALE_DELAY_MS = 300;

export class Director {
  readonly #stage: Stage;
  #sideBeforePractice: Side = "white";

  constructor(stage: Stage) {
    this.#stage = stage;
  }

  present(events: readonly GameEvent[], view: View): void {
    const stage = this.#stage;
    const before = stage.view;
    if (events.some(({ type }) => type === "Rearranged")) this.#rearrange(view);
    stage.view = view;
    stage.cast.show(view.board);
    this.#followSeat(before, view);
    for (const [index, event] of events.entries()) this.#perform(event, events[index - 1]);
    stage.carry.followView();
  }

  #perform(event: GameEvent, previous: GameEvent | undefined): void {
    const stage = this.#stage;
    const { band, bonkCam } = stage;
    const { now } = stage.timeline;
    switch (event.type) {
      case "Moved": {
        const dropped = stage.carry.release(event.mover.id);
        if (event.victim && event.bonk_cam_ms) bonkCam.begin(event, event.victim, now, dropped);
        else showMove(stage, event, previous?.type === "Moved", now, dropped);
        break;
      }
      case "BonkCamEnded":
        stage.cinemaEndedAt = now;
        if (event.skipped) bonkCam.skip(now);
        else bonkCam.finish(now);
        break;
      case "Selected":
        band.play("select");
        break;
      case "Refused": {
        band.play("error");
        const actor = event.piece === null ? undefined : stage.cast.actors.get(event.piece);
        if (actor) actor.refusedAt = now;
        break;
      }
      case "Marked":
        if (!event.celebrate) band.play(event.right ? "reset" : "error");
        break;
      case "DanceBegan":
        band.play("dance");
        sparkles(stage, now);
        break;
      case "Won":
        stage.cue(now + FINALE_DELAY_MS, (at) => {
          band.play("victory");
          sparkles(stage, at);
          fireworks(stage, at);
        });
        break;
      case "Rearranged":
        band.play(event.reset ? "reset" : "move");
        break;
    }
  }

  #rearrange(view: View): void {
    const stage = this.#stage;
    const { cast, rig, random, timeline } = stage;
    const homes = new Map(
      [...cast.actors.values()].map((each) => [each, each.home(rig.isUpright)]),
    );
    stage.clear();
    cast.show(view.board);
    for (const actor of cast.actors.values()) {
      const home = actor.home(rig.isUpright);
      const from = homes.get(actor);
      if (from?.equals(home)) continue;
      const size = from ? actor.pose.size : 0;
      showReturn(actor, from ?? home, size, timeline.now + random(0, 120));
    }
  }

  /** A person who plays the bot, or a friend by link, sits behind their own pieces. */
  #followSeat(before: View | undefined, view: View): void {
    const { rig, timeline } = this.#stage;
    if (view.exercise && !before?.exercise) this.#sideBeforePractice = rig.near;
    const isBack = before?.exercise && !view.exercise;
    const side = view.own_side ?? (isBack ? this.#sideBeforePractice : null);
    if (!side || before?.own_side === side || rig.near === side) return;
    rig.swingTo(side, rig.isOverhead, before ? timeline.now : Number.MIN_SAFE_INTEGER);
  }
}
