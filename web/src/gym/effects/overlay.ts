/** Effects made of page elements: floating text, streak labels and flashes. */

import { html } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import type { Point } from "../../shell/canvas.ts";
import { find } from "../../shell/dom.ts";
import { clamp, during, easeOut } from "../../shell/motion.ts";
import { settings } from "../../shell/settings.ts";
import { panel } from "../../shell/templates.ts";
import { EFFECTS } from "../tuning.ts";

const { text, flash } = EFFECTS;

type Floater = Point & { words: string; look: string; at: number; ms: number; rise: number };

export class Overlay {
  readonly #draw = panel(find("#overlay"), overlay);
  #floaters: Floater[] = [];
  #flash = { colour: "", at: Number.NEGATIVE_INFINITY };

  float(
    words: string,
    colour: string,
    from: Point,
    px: number,
    at: number,
    ms = text.ms,
    rise = text.risePx,
  ): void {
    const size = Math.min(px * clamp(innerWidth / 640, 0.65, 1), (1.5 * innerWidth) / words.length);
    const [half, look] = [0.3 * size * words.length, `color: ${colour}; font-size: ${size}px`];
    const x = clamp(from.x, half, innerWidth - half);
    this.#floaters.push({ x, y: from.y, words, look, at, ms, rise });
  }

  flash(colour: string, at: number): void {
    if (!settings.reducedMotion.on && at >= this.#flash.at + flash.gapMs)
      this.#flash = { colour, at };
  }

  empty(): void {
    this.#floaters = [];
  }

  update(now: number): void {
    this.#floaters = this.#floaters.filter(({ at, ms }) => now < at + ms);
    const { colour, at } = this.#flash;
    const begun = this.#floaters.filter((it) => it.at <= now);
    this.#draw(begun, now, colour, flash.opacity * (1 - (now - at) / flash.ms));
  }
}

function overlay(floaters: Floater[], now: number, colour: string, glare: number) {
  const floating = ({ words, look, x, y, at, ms, rise }: Floater) => {
    const t = during(now, at, at + ms);
    const place = `transform: translate(${x}px, ${y - rise * easeOut(t)}px)`;
    return html`<p .style=${`${look}; ${place}; opacity: ${1 - t ** (rise ? 3 : 12)}`}>${words}</p>`;
  };
  return html`<div id="floaters" aria-hidden="true">${repeat(floaters, (it) => it, floating)}</div>
    ${glare > 0 ? html`<div id="flash" .style=${`background: ${colour}; opacity: ${glare}`}></div>` : null}`;
}
