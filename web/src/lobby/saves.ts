/** The saves dialog. Python reads and merges the saves, and starts when this opens. */

import { games } from "virtual:python";
import code from "virtual:python/lobby";
import type { Command, GameEvent, View } from "../generated/lobby.ts";
import type { Update } from "../generated/shell.ts";
import { isCookie, ProgressCookies } from "../shell/cookies.ts";
import { find, setText } from "../shell/dom.ts";
import { download } from "../shell/download.ts";
import { Engine } from "../shell/engine/engine.ts";
import { GameStorage } from "../shell/storage.ts";
import { onFilePicked, openFile } from "../shell/upload.ts";
import { SaveLists } from "./save-lists.ts";
import markup from "./saves.html?raw";

type SavesEngine = Engine<Command, Update<GameEvent, View>>;

document.body.insertAdjacentHTML("beforeend", markup);

export class SavesDialog {
  readonly #dialog = find<HTMLDialogElement>("#saves");
  readonly #news = find("#saves-news");
  readonly #lists = new SaveLists((command) => this.#press(command));
  readonly #storage = new GameStorage(null, {
    changedElsewhere: (change) => this.#send(change),
    trouble: (cause) => setText(find("#saves-trouble"), cause ? `Can't save: ${cause}.` : ""),
  });
  readonly #cookies = new ProgressCookies(games);
  readonly #changed: () => void;
  #engine: Promise<SavesEngine> | undefined;
  #view: View | undefined;
  #awaitingAnswer = false;

  /** `changed` is called after each change to storage. */
  constructor(changed = () => {}) {
    this.#changed = changed;
    const onClick = (selector: string, act: () => unknown) =>
      find(selector).addEventListener("click", act);

    onClick("#export-saves", () => this.#press({ type: "ExportSaves" }));
    onClick("#confirm-import", () => this.#press({ type: "AnswerImport", yes: true }));
    onClick("#cancel-import", () => this.#send({ type: "AnswerImport", yes: false }));
    this.#dialog.addEventListener("close", () => {
      if (this.#view?.asking) this.#send({ type: "AnswerImport", yes: false });
    });
    onFilePicked(find("#import-saves"), find("#saves-file"), async (file) => {
      const engine = await this.#started();
      const { refusal } = await engine.send(await openFile(file, this.#view?.max_bytes ?? 0));
      if (refusal) this.#tell(refusal.text, true);
    });
  }

  /** If the browser has emptied its storage, Python brings the progress back from the cookies. */
  async restore(): Promise<void> {
    if (Object.keys(await this.#cookies.fetch()).length > 0) this.#started();
  }

  open(): void {
    if (!this.#dialog.open) this.#dialog.showModal();
    this.#started();
  }

  /** One at a time, or a double click would undo an import and redo it. */
  #press(command: Command): void {
    if (!this.#awaitingAnswer) this.#send(command);
    this.#awaitingAnswer = true;
  }

  async #send(command: Command): Promise<unknown> {
    return (await this.#started()).send(command);
  }

  #started(): Promise<SavesEngine> {
    this.#engine ??= this.#start();
    return this.#engine;
  }

  async #start(): Promise<SavesEngine> {
    const engine: SavesEngine = new Engine({
      progress: (done) => this.#tell(`Getting ready… ${Math.round(100 * done)}%`, false),
      update: (update) => this.#present(engine, update),
      failure: (message) => {
        engine.close();
        this.#awaitingAnswer = false;
        this.#engine = undefined; // The next press tries again.
        this.#tell(message, true);
      },
    });
    await engine.boot("lobby", code);
    const fromCookies = await this.#cookies.fetch();
    const stored = { ...this.#storage.open(), ...fromCookies };
    await engine.open({
      stored,
      entropy: 0,
      seed: null,
      fen: null,
      rules: null,
      match: null,
      mode: null,
    });
    return engine;
  }

  #present(engine: SavesEngine, { events, view, writes, refusal }: Update<GameEvent, View>): void {
    for (const file of events) download(file);
    const toStore = writes.filter((write) => !isCookie(write));
    const problem = toStore.length > 0 ? this.#storage.writeAll(toStore) : null;
    if (problem) this.#cookies.leaveAlone();
    else this.#cookies.write(writes);
    if (toStore.length > 0) {
      // Its view supposes that they worked, so wait for the one that knows.
      engine.send({ type: "Written", problem });
      this.#changed();
    } else if (view) {
      this.#view = view;
      this.#awaitingAnswer = false;
      this.#tell(view.news, refusal !== null);
      this.#lists.show(view);
    }
  }

  #tell(news: string, bad: boolean): void {
    if (news === this.#news.textContent) return;
    setText(this.#news, news);
    this.#news.classList.toggle("is-bad", bad);
    this.#news.scrollIntoView({ block: "nearest" });
  }
}
