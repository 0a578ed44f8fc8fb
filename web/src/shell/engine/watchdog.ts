/** Notices a start that has stopped moving. */

const PATIENCE_SECONDS = 45;

export class Watchdog {
  readonly #timer: number;
  #quietSeconds = 0;

  /** It counts seconds one by one, so that a hidden tab or a sleeping phone adds none. */
  constructor(bark: () => void) {
    this.#timer = window.setInterval(() => {
      if (!document.hidden && ++this.#quietSeconds === PATIENCE_SECONDS) bark();
    }, 1000);
  }

  feed(): void {
    this.#quietSeconds = 0;
  }

  stop(): void {
    clearInterval(this.#timer);
  }
}
