/** The saves dialog's lists: what an import would do, what is set aside, and the records. */

import type { Command, ImportView, SaveLine, SetAsideView, View } from "../generated/lobby.ts";
import { onConfirmed } from "../shell/confirm.ts";
import { find, make, onChange } from "../shell/dom.ts";

export class SaveLists {
  readonly #send: (command: Command) => unknown;

  constructor(send: (command: Command) => unknown) {
    this.#send = send;
  }

  show({ asking, set_aside, records }: View): void {
    const hadFocus = find("#saves").contains(document.activeElement);
    this.#showImport(asking);
    this.#showSetAside(set_aside);
    this.#showRecords(records);
    const focused = document.activeElement;
    if (hadFocus && (focused === document.body || focused?.closest("[hidden]")))
      find(asking ? "#import-plan" : "#saves-news").focus();
  }

  readonly #showImport = onChange((asking: ImportView | null) => {
    find("#import-plan").hidden = !asking;
    find("#saves-home").hidden = !!asking;
    const section = (title: string, lines: readonly SaveLine[] = []) =>
      lines.length > 0 ? [make("h3", "", title), list(lines)] : [];
    find("#import-changes").replaceChildren(
      ...(asking?.notes ?? []).map((note) => make("p", "is-note", note)),
      ...section("This file would replace", asking?.replaces),
      ...section("This file would add", asking?.adds),
    );
  });

  readonly #showSetAside = onChange((sets: readonly SetAsideView[]) => {
    const parts = sets.map(({ title, saves, action }, index) => {
      const back = this.#button(action, null, { type: "BringBack", index });
      const forget = this.#button("Forget", "Forget for good?", { type: "Forget", index });
      if (index === 0) back.id = "swap-saves";
      const held = saves.length > 0 ? list(saves) : make("p", "", "The import replaced nothing.");
      return make("section", "", make("h3", "", title), held, make("div", "pair", back, forget));
    });
    find("#set-aside").replaceChildren(...parts);
  });

  readonly #showRecords = onChange((records: readonly SaveLine[]) => {
    const items = records.map((line) => {
      const clear = this.#button("Clear", "Clear for good?", {
        type: "ClearRecord",
        key: line.key,
      });
      return make("li", "", description(line), clear);
    });
    find("#own-records").hidden = items.length === 0;
    find("#own-records ul").replaceChildren(...items);
  });

  #button(label: string, question: string | null, command: Command): HTMLElement {
    const button = make("button", "token", label);
    onConfirmed(button, question, () => this.#send(command));
    return button;
  }
}

function list(lines: readonly SaveLine[]): HTMLElement {
  return make("ul", "", ...lines.map((line) => make("li", "", description(line))));
}

function description({ name, holds, instead_of }: SaveLine): HTMLElement {
  const details = instead_of ? [`Now: ${instead_of}`, `After: ${holds}`] : [holds].filter(Boolean);
  return make("div", "", make("b", "", name), ...details.map((text) => make("span", "", text)));
}
