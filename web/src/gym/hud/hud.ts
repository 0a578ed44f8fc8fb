/** The live figures, and the title, pause and results cards. */

import type { Command, View } from "../../generated/gym.ts";
import { find, onChange, setText } from "../../shell/dom.ts";
import type { Send } from "../send.ts";
import { wireMuteButton } from "./mute.ts";

/** Each `data-text` element shows the entry that it names, and hides its row when that is null. */
function texts(view: View): Record<string, string | number | null> {
  const { seconds_left: left, result, ghost } = view;
  return {
    score: view.score,
    level: view.level,
    combo: view.combo > 1 ? view.combo : null,
    multiplier: view.multiplier > 1 ? `${view.multiplier}x` : null,
    clock: left === null ? null : `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`,
    ghost: ghost?.score ?? null,
    other: view.other,
    title: result?.title ?? "",
    verdict: result?.verdict ?? "",
    "run-combo": view.best_combo,
    best: view.best.score,
    "best-combo": view.best.combo,
    record: view.all_time.score,
    "record-combo": view.all_time.combo,
    "record-line": view.all_time.score || null,
    daily: view.todays_best === null ? "Daily run" : `Race your Daily ghost (${view.todays_best})`,
  };
}

export class Hud {
  readonly #fields = [...document.querySelectorAll<HTMLElement>("[data-text]")];
  readonly #game = find("#game");

  constructor(send: Send, daily: () => boolean) {
    const commands: Record<string, () => Command> = {
      endless: () => ({ type: "Start", daily: false }),
      daily: () => ({ type: "Start", daily: true }),
      again: () => ({ type: "Start", daily: daily() }),
      pause: () => ({ type: "Pause", toggle: true }),
      results: () => ({ type: "EndReplay" }),
      watch: () => ({ type: "Watch" }),
      download: () => ({ type: "Download" }),
    };
    for (const [name, command] of Object.entries(commands)) {
      for (const button of document.querySelectorAll(`[data-does=${name}]`)) {
        button.addEventListener("click", () => send(command()));
      }
    }
    wireMuteButton();
  }

  show(view: View): void {
    const { mode, lives, watching, can_watch, day, rest_percent, boost_percent } = view;
    this.#showTexts(texts(view));
    this.#showState({
      mode,
      lives,
      watching,
      can_watch,
      daily: day !== null,
      resting: rest_percent > 0,
    });
    this.#showMeters([rest_percent, boost_percent]);
  }

  readonly #showTexts = onChange((entries: ReturnType<typeof texts>) => {
    for (const field of this.#fields) {
      const value = entries[field.dataset.text ?? ""] ?? null;
      setText(field, String(value ?? ""));
      const row = field.closest<HTMLElement>("[data-optional]");
      if (row) row.hidden = value === null;
    }
  });

  readonly #showState = onChange((state: Record<string, string | number | boolean>) => {
    for (const [name, value] of Object.entries(state))
      this.#game.setAttribute(`data-${name}`, String(value));
    find("#lives").ariaLabel = `${state.lives} lives`;
    // A button on a card that has gone would go on swallowing Space and Enter.
    const focused = document.activeElement;
    if (focused instanceof HTMLElement && focused.offsetParent === null) focused.blur();
  });

  readonly #showMeters = onChange(([rest, boost]: number[]) => {
    for (const meter of document.querySelectorAll<HTMLElement>(".rests"))
      meter.style.setProperty("--left", `${rest}%`);
    find("#boost").style.setProperty("--left", `${boost}%`);
  });
}
