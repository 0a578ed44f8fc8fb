/** Hands the gym's points to the SDK one call at a time, and saves them after each run. */

export interface PointsSdk {
  /** If it rejects, it has added nothing. */
  addPoints(points: number): Promise<unknown>;
  /** Saves, behind a dialog. */
  endGame(): Promise<unknown>;
}

/** The SDK refuses to save twice within five seconds. */
const PAUSE_MS = 5100;
/** After that, the points stay with the SDK until the next run's save. */
const SAVE_TRIES = 3;

/** Nothing that the SDK does may stop the game. Says whether the work succeeded. */
export async function attempt(work: () => unknown): Promise<boolean> {
  try {
    await work();
    return true;
  } catch (error) {
    console.warn(`Play.fun: ${error}`);
    return false;
  }
}

export class Points {
  readonly #isMidRun: () => boolean;
  #sdk: PointsSdk | undefined;
  #unreported = 0;
  #runHasScored = false;
  #saveTriesLeft = 0;
  #savedJustNow = false;
  /** A save empties the SDK's count as it finishes, so points added meanwhile would be lost. */
  #calling = false;
  #retry: number | undefined;

  constructor(isMidRun: () => boolean) {
    this.#isMidRun = isMidRun;
  }

  connect(sdk: PointsSdk): void {
    this.#sdk = sdk;
    this.#send();
  }

  add(points: number): void {
    this.#unreported += points;
    this.#runHasScored = true;
    this.#send();
  }

  /** With nothing to save, the SDK would still ask the player to log in. */
  endRun(): void {
    if (this.#runHasScored) this.#saveTriesLeft = SAVE_TRIES;
    this.#runHasScored = false;
    this.#send();
  }

  async #send(): Promise<void> {
    const sdk = this.#sdk;
    if (!sdk || this.#calling) return;
    this.#calling = true;
    clearTimeout(this.#retry);
    let succeeded = true;
    while (succeeded && (this.#unreported > 0 || this.#saveTriesLeft > 0))
      succeeded = await (this.#unreported > 0 ? this.#report(sdk) : this.#save(sdk));
    if (!succeeded) this.#retry = window.setTimeout(() => this.#send(), PAUSE_MS);
    this.#calling = false;
  }

  async #report(sdk: PointsSdk): Promise<boolean> {
    const points = this.#unreported;
    const added = await attempt(() => sdk.addPoints(points));
    if (added) this.#unreported -= points;
    return added;
  }

  /** A save that comes late waits for the next run to end, as its dialog covers the game. */
  async #save(sdk: PointsSdk): Promise<boolean> {
    if (this.#savedJustNow || this.#isMidRun()) return false;
    const triesLeft = this.#saveTriesLeft - 1;
    this.#saveTriesLeft = 0; // Another run may end, and ask for a save, during this one.
    const saved = await attempt(() => sdk.endGame());
    if (!saved) this.#saveTriesLeft ||= triesLeft;
    this.#savedJustNow = true;
    setTimeout(() => {
      this.#savedJustNow = false;
    }, PAUSE_MS);
    return saved;
  }
}
