/** Picking, dropping and pasting games, and choosing one of many. */

import type { Listing, StudyCommand, StudyView } from "../generated/study.ts";
import { find, onChange, setText } from "../shell/dom.ts";
import type { SiteFile } from "../shell/engine/protocol.ts";
import { type FileReceiver, NO_READER, onFilePicked, sendFile } from "../shell/upload.ts";
import type { Ask } from "./ask.ts";
import { listItem } from "./list-item.ts";

export class GamesDialog {
  readonly #dialog = find<HTMLDialogElement>("#study");
  readonly #search = find<HTMLInputElement>("#library input");
  readonly #ask: Ask;
  readonly #receiver: FileReceiver;
  readonly #reader: SiteFile;
  #view: StudyView | undefined;
  /** Why the last command about a file never reached Python. */
  #undelivered: string | null = null;

  /** `reader` is the game's code for files and reviews, which comes after the game has started. */
  constructor(ask: Ask, receiver: FileReceiver, reader: SiteFile) {
    this.#ask = ask;
    this.#receiver = receiver;
    this.#reader = reader;
    for (const button of document.querySelectorAll("[data-exports]"))
      button.addEventListener("click", () => this.askWithReader({ type: "Export" }));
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
    setText(find("#study-problem"), this.#undelivered ?? problem ?? "");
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

  askWithReader(command: StudyCommand): void {
    this.#withReader(() => this.#ask(command));
  }

  readonly #list = this.#listIn("#library ul", "ChooseGame");
  readonly #listHistory = this.#listIn("#history ul", "ReviewPast");

  #listIn(selector: string, type: "ChooseGame" | "ReviewPast") {
    return onChange((games: readonly Listing[]) => {
      const items = games.map((game) =>
        listItem(game, () => this.askWithReader({ type, index: game.index })),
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
    if (this.#prepare()) this.askWithReader({ type: "OpenText", text });
  }

  #openFile(file: File): void {
    if (!this.#prepare()) return;
    this.#withReader(async () =>
      this.#explain(await sendFile(this.#receiver, file, this.#view?.max_bytes ?? 0)),
    );
  }

  async #withReader(act: () => unknown): Promise<void> {
    this.#undelivered = null;
    if (await this.#receiver.addCode(this.#reader)) act();
    else this.#explain(NO_READER);
  }

  #explain(problem: string | null): void {
    if (!problem) return;
    this.#prepare();
    this.#undelivered = problem;
    setText(find("#study-problem"), problem);
  }

  /** Says whether the game is up. */
  #prepare(): boolean {
    this.#search.value = "";
    if (this.#view && !this.#dialog.open) this.#dialog.showModal();
    return this.#view !== undefined;
  }
}
