/** The live figures, and the title, pause and results cards. */

import type { Command, View } from "../../generated/gym.ts";
import { find, onChange, setText } from "../../shell/dom.ts";
import type { Send } from "../send.ts";
import { wireMuteButton } from "./mute.ts";

/** Each `data-text` element shows the entry that it names, and hides its row when that is null. */
function texts(view: View): Record<string, string | number | null> {
  const { seconds_left: left, result, ghost, gauntlet } = view;
  const bar = gauntlet?.bar.plates ? gauntlet.bar : null;
  return {
    score: view.score,
    level: gauntlet ? null : view.level,
    set: gauntlet && [view.level, gauntlet.sets].filter(Boolean).join("/"),
    perks: gauntlet?.perks || null,
    cue: gauntlet?.cue ?? null,
    "bar-multiplier": bar && `×${bar.multiplier}`,
    "bar-worth": bar && (bar.full ? "FULL: RACK IT!" : `${bar.worth.toLocaleString()} to rack`),
    "count-in": view.count_in || null,
    posting: view.posting,
    unfinished: view.unfinished,
    paused:
      view.to_beat !== null && view.tick === 0 ? `Beat ${view.to_beat.toLocaleString()}` : "Paused",
    "past-day": view.past ? view.day : null,
    resume: view.to_beat !== null && view.tick === 0 ? "Go" : "Resume",
    "perk-names": gauntlet?.perk_names || null,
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
    "endless-line": withRecord("Endless: three drops and out", view.all_time.score),
    "gauntlet-line": withRecord("On the beat, with perks and bosses", view.gauntlet_record),
    weekly: view.weeks_best === null ? "Weekly Gauntlet" : "Race your weekly ghost",
    daily: view.todays_best === null ? "Daily run" : `Race your Daily ghost (${view.todays_best})`,
    endless: "Endless run",
    gauntlet: "New Gauntlet",
    ...view.resumes,
  };
}

function withRecord(line: string, record: number): string {
  return record ? `${line} · Record ${record.toLocaleString()}` : line;
}

const start = (workout: View["workout"]): Command => ({
  type: "Start",
  workout,
  between_runs: false,
});

/** What each `data-does` button sends. */
const COMMANDS: Record<string, Command> = {
  endless: start("endless"),
  daily: start("daily"),
  gauntlet: start("gauntlet"),
  weekly: start("weekly"),
  again: { type: "Again" },
  resume: { type: "Resume" },
  pause: { type: "Pause", toggle: true },
  title: { type: "ShowTitle" },
  results: { type: "EndReplay" },
  watch: { type: "Watch" },
  download: { type: "Download" },
};

export class Hud {
  readonly #fields = [...document.querySelectorAll<HTMLElement>("[data-text]")];
  readonly #game = find("#game");

  constructor(send: Send) {
    for (const [name, command] of Object.entries(COMMANDS)) {
      for (const button of document.querySelectorAll(`[data-does=${name}]`)) {
        button.addEventListener("click", () => send(command));
      }
    }
    wireMuteButton();
  }

  show(view: View): void {
    const { mode, lives, watching, can_watch, workout, past, rest_percent, boost_percent } = view;
    this.#showTexts(texts(view));
    this.#showState({
      mode,
      lives,
      watching,
      can_watch,
      workout,
      past,
      challenge: view.to_beat !== null && view.tick === 0,
      kept: view.unfinished !== null,
      gauntlet: view.gauntlet !== null,
      racks: view.gauntlet?.points_at_racks ?? false,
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
