import { toggleMute } from "../../shell/audio.ts";
import type { Send } from "../send.ts";
import { dialogIsOpen } from "./dialogs.ts";

/** By place on the keyboard, so that A and D sit under the left hand in any layout. */
const DIRECTIONS: Record<string, number> = { ArrowLeft: -1, KeyA: -1, ArrowRight: 1, KeyD: 1 };

/** Gives a function that forgets the held keys. */
export function listenToKeys(send: Send): () => void {
  /** Oldest first. The newest wins, so rolling from one key to the other never stalls. */
  let held: string[] = [];
  const steer = () => send({ type: "Steer", percent: 100 * (DIRECTIONS[held.at(-1) ?? ""] ?? 0) });

  addEventListener("keydown", (event) => {
    const { code, key, repeat, target } = event;
    const within = (selector: string) => target instanceof Element && target.closest(selector);
    if (event.ctrlKey || event.metaKey || event.altKey || dialogIsOpen()) return;
    document.documentElement.classList.remove("has-pad");
    if (code in DIRECTIONS) {
      event.preventDefault();
      if (repeat && held.includes(code)) return;
      held = [...held.filter((each) => each !== code), code];
      steer();
    } else if (key === " " || key === "Enter") {
      if (within(":is(a, button):focus-visible")) return;
      event.preventDefault();
      if (!repeat) send(key === " " ? { type: "Flex" } : { type: "Confirm" });
    } else if (!repeat && (key === "Escape" || key.toLowerCase() === "p")) {
      send({ type: "Pause", toggle: true });
    } else if (!repeat && key.toLowerCase() === "m") {
      toggleMute();
    }
  });
  addEventListener("keyup", ({ code }) => {
    if (!held.includes(code)) return;
    held = dialogIsOpen() ? [] : held.filter((each) => each !== code);
    steer();
  });
  // A clicked button would otherwise keep the focus, and take Space from the game.
  addEventListener("click", ({ detail }) => {
    const focused = document.activeElement;
    if (detail > 0 && focused instanceof HTMLButtonElement && !focused.closest("dialog"))
      focused.blur();
  });
  return () => {
    held = [];
  };
}
