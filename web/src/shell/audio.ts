interface Wakeable {
  readonly state: string;
  resume(): Promise<void>;
  suspend(): Promise<void>;
}

/** Wakes an audio context on each gesture and rests it in a hidden tab. It never throws. */
export function keepAwake(open: () => Wakeable): void {
  let context: Wakeable | undefined;
  function wake(): void {
    try {
      context ??= open();
      if (context.state !== "running") context.resume().catch(ignore);
    } catch {
      // No audio device: the game plays in silence.
    }
  }
  // Browsers differ on which of these may start sound.
  for (const gesture of ["pointerdown", "pointerup", "keydown"]) {
    addEventListener(gesture, wake, { capture: true });
  }
  document.addEventListener("visibilitychange", () => {
    (document.hidden ? context?.suspend() : context?.resume())?.catch(ignore);
  });
}

function ignore(): void {}
