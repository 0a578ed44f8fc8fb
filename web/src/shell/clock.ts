/** Drives a game from animation frames, or, with `?clock=manual`, from `advanceTime`. */

export const manualClock = new URLSearchParams(location.search).get("clock") === "manual";

/** A longer gap between frames means that the device slept, and isn't playing time. */
const LONGEST_FRAME_MS = 1000;
/** Ten seconds into a step, whatever the last input set off has ended, so time goes in strides. */
const MANUAL = { stepMs: 50, strideMs: 1000, strideAfterMs: 10_000 };

export interface Driven {
  /** Tell the rules that time passed. */
  tick(ms: number): Promise<unknown>;
  /** Wait until the rules have caught up and no bot is thinking. */
  catchUp(): Promise<void>;
  animate(ms: number): void;
  draw(): void;
}

export function runInRealTime(game: Driven): void {
  let last: number | undefined;
  let owed = 0;
  let ticking = false;
  document.addEventListener("visibilitychange", () => {
    last = undefined;
  });
  requestAnimationFrame(function frame(now) {
    requestAnimationFrame(frame);
    if (document.hidden) return;
    const ms = Math.min(now - (last ?? now), LONGEST_FRAME_MS);
    last = now;
    owed += ms;
    if (!ticking && owed >= 1) {
      const whole = Math.floor(owed);
      owed -= whole;
      ticking = true;
      game.tick(whole).then(() => {
        ticking = false;
      });
    }
    game.animate(ms);
    game.draw();
  });
}

/** Gives the page's `advanceTime`. Calls that overlap run one after another. */
export function stepper(game: Driven): (ms: number) => Promise<void> {
  let queue = Promise.resolve();
  let total = 0;
  async function advance(ms: number): Promise<void> {
    await game.catchUp();
    game.animate(0);
    for (let left = document.hidden ? 0 : ms; left > 0; ) {
      const step = Math.min(
        left,
        ms - left < MANUAL.strideAfterMs ? MANUAL.stepMs : MANUAL.strideMs,
      );
      left -= step;
      const whole = Math.floor(total + step) - Math.floor(total);
      total += step;
      stepCssAnimations(step);
      game.animate(step);
      await game.tick(whole);
      await game.catchUp();
    }
    game.animate(0);
    stepCssAnimations(0);
    game.draw();
  }
  if (manualClock) {
    for (const type of ["animationstart", "transitionrun"]) {
      document.addEventListener(type, () => stepCssAnimations(0));
    }
  }
  return (ms) => {
    queue = queue.then(() => advance(Number.isFinite(ms) ? ms : 0));
    return queue;
  };
}

function stepCssAnimations(ms: number): void {
  for (const animation of manualClock ? document.getAnimations() : []) {
    if (animation.playState === "running") {
      animation.pause();
      animation.currentTime = 0;
    }
    const time = Number(animation.currentTime) + ms;
    if (time >= Number(animation.effect?.getComputedTiming().endTime)) animation.finish();
    else animation.currentTime = time;
  }
}
