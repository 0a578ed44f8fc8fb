/** Things to do at set times on the game's clock. */

interface Cue {
  at: number;
  run(at: number): void;
}

export class Timeline {
  /** Milliseconds that the page has been in view, or has been stepped. */
  now = 0;
  #cues: Cue[] = [];

  /** `run` is given the time it was set for, so a slow frame doesn't shift what follows. */
  at(at: number, run: (at: number) => void): () => void {
    const cue = { at, run };
    const next = this.#cues.findIndex((other) => other.at > at);
    this.#cues.splice(next < 0 ? this.#cues.length : next, 0, cue);
    return () => {
      this.#cues = this.#cues.filter((other) => other !== cue);
    };
  }

  after(ms: number, run: (at: number) => void): () => void {
    return this.at(this.now + ms, run);
  }

  advance(ms: number): void {
    this.now += ms;
    for (let cue = this.#cues[0]; cue && cue.at <= this.now; cue = this.#cues[0]) {
      this.#cues.shift();
      cue.run(cue.at);
    }
  }
}
