import { settings } from "./settings.ts";

interface Wakeable {
  readonly state: string;
  resume(): Promise<void>;
  suspend(): Promise<void>;
}

/**
 * Wakes an audio context on each gesture and rests it in a hidden tab. It never throws.
 * `switches` are the settings for what the game plays through it.
 */
export function keepAwake(open: () => Wakeable, switches = [settings.sounds]): void {
  for (const each of switches) each.watch(() => claimSpeaker(switches.some(({ on }) => on)));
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

/** Silences music and effects, or brings both back. */
export function toggleMute(): void {
  const both = [settings.music, settings.sounds];
  const word = both.some(({ on }) => on) ? "off" : "on";
  for (const setting of both) setting.choose(word);
}

/** An iPhone's silent switch mutes all but playback, which in turn stops other apps' music. */
function claimSpeaker(isHeard: boolean): void {
  const { audioSession } = navigator as { audioSession?: { type: string } };
  if (audioSession) audioSession.type = isHeard ? "playback" : "ambient";
}

function ignore(): void {}
