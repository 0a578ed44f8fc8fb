/** Two people's clocks, counted down wherever a `clockFace` is drawn. */

import { html, render } from "lit-html";
import type { ClocksView, PlayCommand, PlayerView, PlayView } from "../generated/board.ts";
import { keepUpToDate } from "../shell/dom.ts";
import type { Timeline } from "../shell/timeline.ts";
import { speak } from "../shell/toast.ts";
import { keepScreenOn } from "../shell/wake-lock.ts";
import { _, locale, ngettext } from "../shell/words.ts";

const REDRAW_MS = 100;
const TENTHS_BELOW_MS = 10_000;
/** Nobody sits and watches a clock with more on it than this. */
const WATCHED_BELOW_MS = 4 * 3_600_000;

export const clockFace = (player: number) =>
  html`<b class="clock" role="timer" data-clock=${player}></b>`;

const duelist = ({ name, face }: PlayerView, player: number) =>
  html`<p data-player=${player}><span>${face} ${name}</span>${clockFace(player)}</p>`;

export class Clocks {
  readonly #timeline: Timeline;
  readonly #alarm: (() => void) | undefined;
  readonly #showFaces = keepUpToDate("[data-clock]", (face) => this.#showFace(face));
  /** Each `data-holds-duel` starts with a strip that names both people. */
  readonly #duels = [...document.querySelectorAll("[data-holds-duel]")].map((holder) => {
    const duel = Object.assign(document.createElement("div"), { className: "duel" });
    holder.prepend(duel);
    return duel;
  });
  #shown: { clocks: ClocksView; players: PlayView["players"]; at: number } | undefined;
  #warned = [false, false];
  #redrawing: number | undefined;

  constructor(timeline: Timeline, send: (command: PlayCommand) => unknown, alarm?: () => void) {
    this.#timeline = timeline;
    this.#alarm = alarm;
    this.#pauseBehindDialogs(send);
  }

  /** A clock on this device waits while a dialog hides the board, unless that is part of a move. */
  #pauseBehindDialogs(send: (command: PlayCommand) => unknown): void {
    let isHeld = false;
    new MutationObserver(() => {
      const isHidden = document.querySelector("dialog[open]:not([data-in-play])") !== null;
      if (isHidden === isHeld || (isHidden && this.#shown?.clocks.paused !== false)) return;
      isHeld = isHidden;
      send({ type: "PauseClock", paused: isHeld });
    }).observe(document.body, { attributeFilter: ["open"], subtree: true });
  }

  show({ clocks, players }: PlayView): void {
    for (const duel of this.#duels) render(players.map(duelist), duel);
    this.#shown = clocks ? { clocks, players, at: this.#now(clocks) } : undefined;
    clearInterval(this.#redrawing);
    const running = typeof clocks?.running === "number";
    if (running) this.#redrawing = window.setInterval(() => this.#count(), REDRAW_MS);
    keepScreenOn(running && clocks.left_ms.every((ms) => ms < WATCHED_BELOW_MS));
    this.#count();
  }

  #now({ in_real_time }: ClocksView): number {
    return in_real_time ? performance.now() : this.#timeline.now;
  }

  #reading(player: number): { left: number; running: boolean; low: boolean } | undefined {
    if (!this.#shown) return undefined;
    const { clocks, at } = this.#shown;
    const running = player === clocks.running;
    const spent = running ? Math.max(this.#now(clocks) - at - clocks.held_ms, 0) : 0;
    const left = Math.max((clocks.left_ms[player] ?? 0) - spent, 0);
    return { left, running, low: left < clocks.low_ms };
  }

  #showFace(face: HTMLElement): void {
    const reading = this.#reading(Number(face.dataset.clock));
    if (!reading) return;
    render(spell(reading.left), face);
    face.classList.toggle("is-running", reading.running);
    face.classList.toggle("is-low", reading.low);
  }

  #count(): void {
    if (!this.#shown) return;
    this.#showFaces();
    for (const [player, { is_here }] of this.#shown.players.entries()) {
      const { left = 0, running = false, low = false } = this.#reading(player) ?? {};
      if (low && running && is_here && !this.#warned[player]) {
        this.#alarm?.();
        speak(ngettext("{n} second left.", "{n} seconds left.", Math.ceil(left / 1000)));
      }
      if (running || !low) this.#warned[player] = low;
    }
  }
}

const TENTHS = new Intl.NumberFormat(locale, { minimumFractionDigits: 1 });

function spell(ms: number): string {
  if (ms < TENTHS_BELOW_MS) return `0:0${TENTHS.format(Math.floor(ms / 100) / 10)}`;
  const [minutes, seconds] = [Math.floor(ms / 60_000), Math.floor(ms / 1000) % 60];
  const two = (count: number) => String(count).padStart(2, "0");
  if (minutes < 60) return `${minutes}:${two(seconds)}`;
  return _("{hours}h {minutes}m", { hours: Math.floor(minutes / 60), minutes: two(minutes % 60) });
}
