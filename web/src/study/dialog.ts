/** Picking, dropping and pasting games, and choosing one of many. */

import type { Listing, StudyView } from "../generated/study.ts";
import { find, onChange, setText } from "../shell/dom.ts";
import { onFilePicked, openFile } from "../shell/upload.ts";
import type { Ask } from "./ask.ts";
import { listItem } from "./list-item.ts";

export class GamesDialog {
  readonly #dialog = find<HTMLDialogElement>("#study");
  readonly #search = find<HTMLInputElement>("#library input");
  readonly #ask: Ask;
  #view: StudyView | undefined;

  constructor(ask: Ask) {
    this.#ask = ask;
    for (const button of document.querySelectorAll("[data-exports]"))
      button.addEventListener("click", () => this.#ask({ type: "Export" }));
    onFilePicked(find("#pick"), find("#file"), (file) => this.#openFile(file));
    find("#paste").addEventListener("submit", (event) => {
      event.preventDefault();
      this.#openText(find<HTMLTextAreaElement>("#paste textarea").value);
    });
    this.#search.addEventListener("input", () =>
      ask({ type: "FindGames", words: this.#search.value }),
    );
    for (const by of [-1, 1]) {
      find(`[data-turns="${by}"]`).addEventListener("click", () => ask({ type: "TurnPage", by }));
      find(`[data-ages="${by}"]`).addEventListener("click", () => ask({ type: "TurnHistory", by }));
    }
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => this.#receive(event, event.dataTransfer));
    addEventListener("paste", (event) => this.#receive(event, event.clipboardData));
  }

  show(view: StudyView): void {
    const { library, problem, reviews } = view;
    const begun = this.#view && reviews > this.#view.reviews;
    this.#view = view;
    setText(find("#study-problem"), problem ?? "");
    find("#resume-review").hidden = !view.can_resume;
    find("#library").hidden = !library;
    setText(find("#library p"), library?.summary ?? "");
    const progress = find<HTMLProgressElement>("#library progress");
    Object.assign(progress, { value: library?.percent ?? 0, hidden: library?.percent === 100 });
    this.#list(library?.games ?? []);
    this.#listHistory(view.history);
    find("#history").hidden = view.history.length === 0 || library !== null;
    find("#history .study-row").hidden = !view.has_newer && !view.has_older;
    find('[data-ages="-1"]').ariaDisabled = String(!view.has_newer);
    find('[data-ages="1"]').ariaDisabled = String(!view.has_older);
    find("#pages").hidden = !library?.has_earlier && !library?.has_later;
    find('[data-turns="-1"]').ariaDisabled = String(!library?.has_earlier);
    find('[data-turns="1"]').ariaDisabled = String(!library?.has_later);
    if (!begun) return;
    this.#dialog.close();
    find("#review").focus();
  }

  readonly #list = this.#listIn("#library ul", "ChooseGame");
  readonly #listHistory = this.#listIn("#history ul", "ReviewPast");

  #listIn(selector: string, type: "ChooseGame" | "ReviewPast") {
    return onChange((games: readonly Listing[]) => {
      const items = games.map((game) =>
        listItem(game, () => this.#ask({ type, index: game.index })),
      );
      find(selector).replaceChildren(...items);
      find(selector).scrollTop = 0;
    });
  }

  /** Text that lands in a field belongs to the field. */
  #receive(event: Event, data: DataTransfer | null): void {
    const [file, text] = [data?.files[0], data?.getData("text/plain")];
    const inField = event.target instanceof Element && event.target.closest("input, textarea");
    if (!file && (inField || !text)) return;
    event.preventDefault();
    if (file) this.#openFile(file);
    else if (text) this.#openText(text);
  }

  #openText(text: string): void {
    if (this.#prepare()) this.#ask({ type: "OpenText", text });
  }

  async #openFile(file: File): Promise<void> {
    if (this.#prepare()) this.#ask(await openFile(file, this.#view?.max_bytes ?? 0));
  }

  /** Says whether the game is up. */
  #prepare(): boolean {
    this.#search.value = "";
    if (this.#view && !this.#dialog.open) this.#dialog.showModal();
    return this.#view !== undefined;
  }
}
