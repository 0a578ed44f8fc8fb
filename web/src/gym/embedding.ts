/** What the gym offers a script that shares its page: events on `window`, and insets. */

import type { GameEvent, View } from "../generated/gym.ts";
import type { Send } from "./send.ts";

const SIDES = ["top", "right", "bottom", "left"];

export class Embedding {
  #mode: View["mode"] | undefined;
  #watching = false;
  #heldUp = false;
  #told = 0;

  constructor(send: Send, stepAway: () => void) {
    takeInsets();
    addEventListener("bonkcade:pause", () => {
      this.#heldUp ||= this.#mode === "playing";
      stepAway();
    });
    addEventListener("bonkcade:resume", () => {
      if (this.#heldUp && this.#mode === "paused") send({ type: "Pause", toggle: true });
      this.#heldUp = false;
    });
  }

  /** A replay earns nothing. A run that a reload brought back tells its points again. */
  announce(events: readonly GameEvent[], { mode, watching, score }: View): void {
    const ended = this.#mode === "playing" && mode === "game_over" && !this.#watching;
    this.#watching = watching;
    this.#mode = mode;
    if (events.some(({ type }) => type === "Began")) this.#told = 0;
    if (watching || (mode !== "playing" && !ended)) return;
    if (score > this.#told)
      dispatchEvent(new CustomEvent("bonkcade:points", { detail: score - this.#told }));
    this.#told = score;
    if (ended) dispatchEvent(new Event("bonkcade:game-over"));
  }
}

/** `?insets=75` or `?insets=75,0,20,0` keeps the overlays clear of a host page's own. */
function takeInsets(): void {
  const given = new URLSearchParams(location.search).get("insets")?.split(",") ?? [];
  for (const [index, px] of given.slice(0, SIDES.length).map(Number).entries()) {
    if (px >= 0 && px <= 400)
      document.documentElement.style.setProperty(`--safe-${SIDES[index]}`, `${px}px`);
  }
}
