/** Puzzles, lessons and second tries, for both board games. */

import type { PracticeView } from "../generated/practice.ts";
import type { Panel } from "../generated/study.ts";
import { find } from "../shell/dom.ts";
import { lobbyAddress } from "../shell/lobby-address.ts";
import menu from "./menu.html?raw";
import { type Listed, Menu } from "./menu.ts";
import panel from "./panel.html?raw";
import { ExercisePanel } from "./panel.ts";
import type { Ask, DrawTeacher } from "./parts.ts";

/** Whether this visit opens in today's puzzle. */
const cameForDaily = new URLSearchParams(location.search).get("mode") === "daily";

export class Practice {
  readonly #ask: Ask;
  readonly #menu: Menu;
  readonly #panel: ExercisePanel;

  /** Make it after the Play sheet and the review, which hold its buttons. */
  constructor(ask: Ask, drawTeacher: DrawTeacher) {
    find("#game").insertAdjacentHTML("beforeend", panel);
    document.body.insertAdjacentHTML("beforeend", menu);
    this.#ask = ask;
    this.#menu = new Menu(ask, drawTeacher);
    this.#panel = new ExercisePanel(ask, drawTeacher);
    for (const button of document.querySelectorAll<HTMLElement>("button[data-lists]")) {
      button.addEventListener("click", () => {
        find<HTMLDialogElement>("#play").close();
        this.#menu.open(button.dataset.lists as Listed);
        this.#ask({ type: "OpenPractice" });
      });
    }
    find("#try-again").addEventListener("click", () =>
      this.#ask({ type: "Practise", course: "try_again", lesson: null }),
    );
  }

  /** `?mode=daily` opens today's puzzle, once. */
  followAddress(): void {
    if (!cameForDaily) return;
    const address = new URL(location.href);
    address.searchParams.delete("mode");
    history.replaceState(null, "", address);
    this.#panel.lobby = lobbyAddress();
    this.#ask({ type: "Practise", course: "daily", lesson: null });
  }

  show({ menu }: PracticeView, shown: Panel | null): void {
    this.#menu.show(menu);
    this.#panel.show(shown?.type === "ExerciseView" ? shown : null);
  }
}
