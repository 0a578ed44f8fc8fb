import type { Brush } from "./canvas.ts";

/** Draws itself from its progress alone, from 0 to 1, so the frame rate can't change its speed. */
export type Effect = (brush: Brush, t: number) => void;

/** Short-lived drawings. */
export class EffectLayer {
  #running: { start: number; ms: number; effect: Effect }[] = [];

  get isEmpty(): boolean {
    return this.#running.length === 0;
  }

  add(start: number, ms: number, effect: Effect): void {
    this.#running.push({ start, ms, effect });
  }

  clear(): void {
    this.#running = [];
  }

  draw(brush: Brush, now: number): void {
    this.#running = this.#running.filter(({ start, ms }) => now < start + ms);
    for (const { start, ms, effect } of this.#running) {
      if (now < start) continue;
      brush.save();
      effect(brush, (now - start) / ms);
      brush.restore();
    }
  }
}
