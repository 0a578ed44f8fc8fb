/** What flies over the whole page: coins, sparks, labels and confetti. */

import { beginFrame, blend, brushOf, disc, glow, type Point, ring, star } from "../shell/canvas.ts";
import { find } from "../shell/dom.ts";
import { EffectLayer } from "../shell/layer.ts";
import { arch, between, clamp, easeInOut, easeOut, mix, scatter } from "../shell/motion.ts";
import { settings } from "../shell/settings.ts";
import type { Timeline } from "../shell/timeline.ts";

export const COIN_FLIGHT_MS = 750;

const SPARK_FLIGHT_MS = 480;
const LABEL_MS = 1300;
const CONFETTI = ["#ff4d5e", "#ffd23f", "#3df07c", "#35a7ff", "#ff7ad9", "#fff3dc"];
const ORIGIN = { x: 0, y: 0 };

export class Sky {
  readonly #brush = brushOf(find<HTMLCanvasElement>("#sky"));
  readonly #labels = find("#labels");
  readonly #effects = new EffectLayer();
  readonly #random = scatter(3);
  readonly #timeline: Timeline;

  constructor(timeline: Timeline) {
    this.#timeline = timeline;
  }

  /** It keeps over the board, clear of every control. Labels that would meet stack up instead. */
  label(text: string, at: Point, kind: "earned" | "spent" | "bot"): void {
    const label = document.createElement("span");
    Object.assign(label, { className: `label is-${kind}`, textContent: text });
    const others = [...this.#labels.children] as HTMLElement[];
    this.#labels.append(label);
    const { offsetWidth: width, offsetHeight: height } = label;
    const board = find("#table").getBoundingClientRect();
    const left = clamp(at.x - width / 2, board.left + 6, board.right - width - 6);
    let top = clamp(at.y - height, board.top + 2 * height, board.bottom - height);
    const step = top > (board.top + board.bottom) / 2 ? -height : height;
    const covers = (other: HTMLElement) =>
      Math.abs(other.offsetTop - top) < height &&
      other.offsetLeft < left + width &&
      left < other.offsetLeft + other.offsetWidth;
    while (others.some(covers)) top += step;
    Object.assign(label.style, { left: `${left}px`, top: `${top}px` });
    this.#timeline.after(LABEL_MS, () => label.remove());
  }

  coins(from: Point, to: Point, count: number, start: number): void {
    for (let coin = 0; coin < this.#allowed(count); coin++) {
      const bulge = { x: from.x + this.#random(-110, 110), y: from.y + this.#random(-130, 30) };
      const spin = this.#random(7, 12);
      this.#effects.add(start + (coin * 260) / count, COIN_FLIGHT_MS, (brush, t) => {
        const { x, y } = curve(from, bulge, to, mix(t, t * t, 0.35));
        const size = 12 * (0.7 + 0.5 * arch(t)) * Math.min(8 * t, 1);
        brush.translate(x, y);
        brush.scale(size * Math.max(Math.abs(Math.cos(spin * t)), 0.3), size);
        disc(brush, 0, 0.14, 1.05, "#8a4b00");
        disc(brush, 0, 0, 1, blend(brush.createLinearGradient(0, -1, 0, 1), "#fff3a8", "#ffb410"));
        ring(brush, ORIGIN, 0.7, 0.13, "#d98500");
        star(brush, ORIGIN, 0.46, 5, 0.5);
        brush.fillStyle = "#d98500";
        brush.fill();
      });
    }
  }

  sparks(from: Point, to: Point, hex: string, start: number): void {
    for (let spark = 0; spark < this.#allowed(16); spark++) {
      const middle = between(from, to, 0.5);
      const bulge = { x: middle.x + this.#random(-70, 70), y: middle.y + this.#random(-120, 40) };
      const size = this.#random(6, 12);
      this.#effects.add(start + spark * 14, SPARK_FLIGHT_MS, (brush, t) => {
        const at = curve(from, bulge, to, easeInOut(t));
        brush.globalAlpha = Math.min(5 * (1 - t), 1);
        glow(brush, at, size * 1.6, hex);
        star(brush, at, size, 4, 0.28);
        brush.fillStyle = "#ffffff";
        brush.fill();
      });
    }
  }

  confetti(from: Point, start: number): void {
    const reach = Math.min(innerWidth, 1000) * 0.55;
    for (let scrap = 0; scrap < this.#allowed(140); scrap++) {
      const angle = this.#random(-Math.PI * 1.1, Math.PI * 0.1);
      const speed = reach * this.#random(0.25, 1);
      const [spin, width] = [this.#random(-22, 22), this.#random(7, 13)];
      this.#effects.add(start + this.#random(0, 160), this.#random(2200, 3400), (brush, t) => {
        const burst = speed * easeOut(Math.min(2.2 * t, 1));
        const x = from.x + Math.cos(angle) * burst + 14 * Math.sin(spin * t);
        brush.translate(x, from.y + Math.sin(angle) * burst + innerHeight * 0.9 * t * t);
        brush.rotate(spin * t);
        brush.scale(1, Math.cos(spin * t * 1.7));
        brush.globalAlpha = Math.min(5 * (1 - t), 1);
        brush.fillStyle = CONFETTI[scrap % CONFETTI.length] ?? "";
        brush.fillRect(-width / 2, -width / 3, width, width / 1.5);
      });
    }
  }

  clear(): void {
    this.#effects.clear();
    this.#labels.replaceChildren();
  }

  /** An idle sky is taken off the page, so that it costs nothing to composite. */
  draw(now: number): void {
    this.#brush.canvas.hidden = this.#effects.isEmpty;
    if (this.#effects.isEmpty) return;
    beginFrame(this.#brush, 2);
    this.#effects.draw(this.#brush, now);
  }

  #allowed(particles: number): number {
    return settings.reducedMotion.on ? 0 : particles;
  }
}

function curve(from: Point, bulge: Point, to: Point, t: number): Point {
  return between(between(from, bulge, t), between(bulge, to, t), t);
}
