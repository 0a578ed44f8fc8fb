/** Shows two people and their clocks, in any `data-player` elements, and counts the time down. */

import type { ClocksView, PlayView } from "../generated/board.ts";
import { find, onChange, setText } from "../shell/dom.ts";
import type { Timeline } from "../shell/timeline.ts";
import { speak } from "../shell/toast.ts";
import { keepScreenOn } from "../shell/wake-lock.ts";

const REDRAW_MS = 100;
const TENTHS_BELOW_MS = 10_000;
/** Nobody sits and watches a clock with more on it than this. */
const WATCHED_BELOW_MS = 4 * 3_600_000;

export class Clocks {
  readonly #timeline: Timeline;
  readonly #alarm: () => void;
  #shown: { clocks: ClocksView; at: number; own: number | null } | undefined;
  #warned = [false, false];
  #redrawing: number | undefined;

  constructor(timeline: Timeline, alarm: () => void) {
    this.#timeline = timeline;
    this.#alarm = alarm;
  }

  /** Only the `own` player is warned, if there is one. */
  show({ clocks, players }: PlayView, own: number | null): void {
    find("#game").classList.toggle("has-clocks", clocks !== null);
    this.#showPlayers(players);
    this.#shown = clocks ? { clocks, at: this.#now(clocks), own } : undefined;
    clearInterval(this.#redrawing);
    const running = typeof clocks?.running === "number";
    if (running) this.#redrawing = window.setInterval(() => this.#draw(), REDRAW_MS);
    keepScreenOn(running && clocks.left_ms.every((ms) => ms < WATCHED_BELOW_MS));
    this.#draw();
  }

  #now({ in_real_time }: ClocksView): number {
    return in_real_time ? performance.now() : this.#timeline.now;
  }

  #draw(): void {
    if (!this.#shown) return;
    const { clocks, at, own } = this.#shown;
    const spent = Math.max(this.#now(clocks) - at - clocks.held_ms, 0);
    for (const [player, atFirst] of clocks.left_ms.entries()) {
      const running = player === clocks.running;
      const left = Math.max(atFirst - (running ? spent : 0), 0);
      const low = left < clocks.low_ms;
      for (const face of document.querySelectorAll(`[data-player="${player}"] .clock`)) {
        setText(face, spell(left));
        face.classList.toggle("is-running", running);
        face.classList.toggle("is-low", low);
      }
      if (low && running && !this.#warned[player] && (own ?? player) === player) {
        this.#alarm();
        speak(`${Math.ceil(left / 1000)} seconds left.`);
      }
      if (running || !low) this.#warned[player] = low;
    }
  }

  readonly #showPlayers = onChange((players: PlayView["players"]) => {
    for (const [player, { name, face }] of players.entries()) {
      for (const label of document.querySelectorAll(`.duel [data-player="${player}"] span`))
        setText(label, `${face} ${name}`.trim());
    }
  });
}

function spell(ms: number): string {
  if (ms < TENTHS_BELOW_MS) return `0:0${(Math.floor(ms / 100) / 10).toFixed(1)}`;
  const [minutes, seconds] = [Math.floor(ms / 60_000), Math.floor(ms / 1000) % 60];
  const two = (count: number) => String(count).padStart(2, "0");
  if (minutes < 60) return `${minutes}:${two(seconds)}`;
  return `${Math.floor(minutes / 60)}h ${two(minutes % 60)}m`;
}
