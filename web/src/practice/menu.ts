/** The dialog that lists the puzzles, or the lessons. */

import type { MenuItem, PracticeMenu } from "../generated/practice.ts";
import { find, make, onChange, setText } from "../shell/dom.ts";
import type { Ask, DrawTeacher } from "./parts.ts";

export type Listed = "puzzles" | "lessons";

const TITLES = { puzzles: "Puzzles", lessons: "Bonk School" };

export class Menu {
  readonly #dialog = find<HTMLDialogElement>("#practice-menu");
  readonly #ask: Ask;
  readonly #drawTeacher: DrawTeacher;
  #listed: Listed = "puzzles";
  #menu: PracticeMenu | null = null;

  constructor(ask: Ask, drawTeacher: DrawTeacher) {
    this.#ask = ask;
    this.#drawTeacher = drawTeacher;
  }

  open(listed: Listed): void {
    this.#listed = listed;
    this.#dialog.dataset.lists = listed;
    setText(find("#practice-menu-title"), TITLES[listed]);
    this.explain("Fetching…");
    this.show(this.#menu);
    this.#dialog.showModal();
  }

  explain(note: string): void {
    setText(find("#practice-note"), note);
  }

  show(menu: PracticeMenu | null): void {
    this.#menu = menu;
    if (!menu) return;
    this.explain(this.#listed === "puzzles" ? menu.credit : "");
    this.#list([menu[this.#listed], menu.teacher]);
  }

  readonly #list = onChange(([items, teacher]: [readonly MenuItem[], string]) => {
    const upNext = this.#listed === "lessons" ? items.find(({ done }) => !done) : undefined;
    const rows = items.map((item) => {
      const button = make("button", "study-item", make("b", "", item.title));
      if (item.about) button.append(make("span", "", item.about));
      if (item.done) button.append(make("span", "spoken-only", "Done"));
      button.classList.toggle("is-done", item.done);
      button.ariaCurrent = String(item === upNext);
      button.addEventListener("click", () => {
        this.#dialog.close();
        this.#ask(item.begin);
      });
      return make("li", "", button);
    });
    find("ul", this.#dialog).replaceChildren(...rows);
    find("#practice-teacher").replaceChildren(this.#drawTeacher(teacher, "happy"));
  });
}
