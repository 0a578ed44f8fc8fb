import type { Timeline } from "../shell/timeline.ts";

/** Things to do at set times, which can all be called off. */
export class Cues {
  readonly #timeline: Timeline;
  #drops = 0;

  constructor(timeline: Timeline) {
    this.#timeline = timeline;
  }

  at(at: number, run: (at: number) => void): void {
    const drops = this.#drops;
    this.#timeline.at(at, () => drops === this.#drops && run(at));
  }

  drop(): void {
    this.#drops++;
  }
}
