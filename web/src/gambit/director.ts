/** Settles the board on show on each update's view, and has it act the events out. */

import type { GameEvent, Side, View } from "../generated/gambit.ts";
import { scatter } from "../shell/motion.ts";
import type { Timeline } from "../shell/timeline.ts";
import { vibrate } from "../shell/vibration.ts";
import { type Board, LONG_AGO } from "./board.ts";
import { FIREWORK } from "./confetti.ts";
import { Cues } from "./cues.ts";
import type { Band } from "./sound/band.ts";

/** Time for the winning move to land. */
const FINALE_DELAY_MS = 300;

export class Director {
  readonly timeline: Timeline;
  /** When BONK CAM last ended, on the game's clock. */
  cinemaEndedAt = Number.NEGATIVE_INFINITY;
  readonly #band: Band;
  readonly #cues: Cues;
  readonly #random = scatter(3);
  #board: Board;
  #sideBeforePractice: Side = "white";

  constructor(board: Board, band: Band, timeline: Timeline) {
    [this.#board, this.#band, this.timeline] = [board, band, timeline];
    this.#cues = new Cues(timeline);
    board.holder.classList.add("is-shown");
  }

  /** The one on show. */
  get board(): Board {
    return this.#board;
  }

  /** It takes over the position, the same way round. */
  use(board: Board): void {
    const old = this.#board;
    if (board === old) return;
    old.clear();
    old.holder.classList.remove("is-shown");
    board.holder.classList.add("is-shown");
    if (old.view) board.settle(old.view);
    if (board.near !== old.near) board.turnTo(old.near, LONG_AGO);
    this.#board = board;
  }

  flip(): void {
    this.#board.turnTo(this.#board.near === "white" ? "black" : "white", this.timeline.now);
    this.#band.play("flip");
  }

  present(events: readonly GameEvent[], view: View): void {
    const board = this.#board;
    const before = board.view;
    if (events.some(({ type }) => type === "Rearranged")) {
      this.#cues.drop();
      board.rearrange(view);
    } else board.settle(view);
    this.#followSeat(before, view);
    for (const [index, event] of events.entries()) this.#perform(event, events[index - 1], view);
    board.hand.followView();
  }

  #perform(event: GameEvent, previous: GameEvent | undefined, view: View): void {
    const [board, band, { now }] = [this.#board, this.#band, this.timeline];
    switch (event.type) {
      case "Moved":
        board.move(event, previous?.type === "Moved");
        break;
      case "BonkCamEnded":
        this.cinemaEndedAt = now;
        board.endBonkCam(event.skipped);
        break;
      case "Selected":
        band.play("select");
        break;
      case "Refused":
        band.play("error");
        if (event.piece !== null) board.refuse(event.piece);
        break;
      case "Marked":
        if (!event.celebrate) band.play(event.right ? "reset" : "error");
        break;
      case "DanceBegan":
        band.play("dance");
        board.sparkle(now);
        break;
      case "Won":
        this.#cues.at(now + FINALE_DELAY_MS, (at) => this.#celebrate(view, at));
        break;
      case "Rearranged":
        band.play(event.reset ? "reset" : "move");
        break;
    }
  }

  #celebrate({ own_side, outcome }: View, at: number): void {
    const hasLost = own_side && outcome && outcome.winner !== own_side;
    if (!hasLost) vibrate("win");
    this.#band.play("victory");
    this.#board.sparkle(at);
    this.#fireworks(at);
  }

  /** One burst after another, for as long as the view says. */
  #fireworks(at: number): void {
    if (!this.#board.view?.fireworks) return;
    this.#board.firework(at);
    this.#band.play("firework");
    this.#cues.at(at + this.#random(...FIREWORK.everyMs), (next) => this.#fireworks(next));
  }

  /** A person who plays the bot, or a friend by link, sits behind their own pieces. */
  #followSeat(before: View | undefined, view: View): void {
    const board = this.#board;
    if (view.exercise && !before?.exercise) this.#sideBeforePractice = board.near;
    const isBack = before?.exercise && !view.exercise;
    const side = view.own_side ?? (isBack ? this.#sideBeforePractice : null);
    if (!side || before?.own_side === side || board.near === side) return;
    board.turnTo(side, before ? this.timeline.now : LONG_AGO);
  }
}
