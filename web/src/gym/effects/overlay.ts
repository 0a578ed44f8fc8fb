/** Effects made of page elements: floating text, streak labels and flashes. */

import type { Point } from "../../shell/canvas.ts";
import { find, make } from "../../shell/dom.ts";
import { clamp, during, easeOut } from "../../shell/motion.ts";
import { settings } from "../../shell/settings.ts";
import { EFFECTS } from "../tuning.ts";

const { text, flash } = EFFECTS;

export class Overlay {
  readonly #layer = find("#floaters");
  readonly #flash = find("#flash");
  #floaters: { element: HTMLElement; from: Point; at: number; ms: number }[] = [];
  #flashedAt = Number.NEGATIVE_INFINITY;

  float(words: string, colour: string, from: Point, px: number, at: number, ms = text.ms): void {
    const element = make("p", "", words);
    const size = Math.min(px * clamp(innerWidth / 640, 0.65, 1), (1.5 * innerWidth) / words.length);
    Object.assign(element.style, { color: colour, fontSize: `${size}px` });
    const half = 0.3 * size * words.length;
    this.#floaters.push({
      element,
      from: { x: clamp(from.x, half, innerWidth - half), y: from.y },
      at,
      ms,
    });
    this.#layer.append(element);
  }

  flash(colour: string, at: number): void {
    if (settings.reducedMotion.on || at < this.#flashedAt + flash.gapMs) return;
    this.#flashedAt = at;
    this.#flash.style.background = colour;
  }

  empty(): void {
    this.#floaters = [];
    this.#layer.replaceChildren();
  }

  update(now: number): void {
    for (const { element, from, at, ms } of this.#floaters) {
      const t = during(now, at, at + ms);
      element.style.transform = `translate(${from.x}px, ${from.y - text.risePx * easeOut(t)}px)`;
      element.style.opacity = String(1 - t ** 3);
      if (t === 1) element.remove();
    }
    this.#floaters = this.#floaters.filter(({ element }) => element.isConnected);
    const left = 1 - (now - this.#flashedAt) / flash.ms;
    this.#flash.hidden = left <= 0;
    if (left > 0) this.#flash.style.opacity = String(flash.opacity * left);
  }
}

export function scoreSize(combo: number): number {
  return Math.min(text.basePx + text.comboPx * combo, text.largestPx);
}
