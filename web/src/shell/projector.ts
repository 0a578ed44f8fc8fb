/** What a page offers the page that films it. It has no Python: it is handed each update. */

import { stepper } from "./clock.ts";
import { tape } from "./tape.ts";
import type { Timeline } from "./timeline.ts";

/** A game's part. */
export interface Filmed {
  /** A selector for the canvas, and one for any text that is laid over it. */
  picture: string;
  lettering?: string;
  /** It is written clear of the play. */
  score?(): string;
  soundtrack(seconds: number): Promise<AudioBuffer>;
}

export interface Projector extends Filmed {
  show(update: string): void;
  /** It has drawn when this resolves. */
  advance(ms: number): Promise<void>;
}

declare global {
  interface Window {
    projector?: Projector;
  }
}

export function openProjector(
  filmed: Filmed,
  timeline: Timeline,
  page: { show(update: string): void; draw(): void },
): void {
  const advance = stepper({
    tick: async () => {},
    catchUp: async () => {},
    animate(ms) {
      tape.now += ms / 1000;
      timeline.advance(ms);
    },
    draw: page.draw,
  });
  window.projector = { ...filmed, show: page.show, advance };
  frameElement?.dispatchEvent(new Event("projecting"));
}
