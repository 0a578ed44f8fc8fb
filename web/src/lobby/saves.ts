/** Exports and imports every save. Python reads and merges them, and starts when this opens. */

import code from "virtual:python/lobby";
import type { Command, GameEvent, View } from "../generated/lobby.ts";
import type { Update } from "../generated/shell.ts";
import { find, setText } from "../shell/dom.ts";
import { download } from "../shell/download.ts";
import { Engine } from "../shell/engine/engine.ts";
import { reloadSettings } from "../shell/settings.ts";
import { GameStorage } from "../shell/storage.ts";
import { onFilePicked, readFile } from "../shell/upload.ts";
import { showCards } from "./cards.ts";

type SavesEngine = Engine<Command, Update<GameEvent, View>>;

export class SavesDialog {
  readonly #news = find("#saves-news");
  readonly #storage = new GameStorage(null, {
    changedElsewhere: (change) => this.#send(() => change),
    trouble: (message) => setText(find("#saves-trouble"), message ?? ""),
  });
  #engine: Promise<SavesEngine> | undefined;
  #maxBytes = 0;

  constructor() {
    const onClick = (selector: string, act: () => unknown) =>
      find(selector).addEventListener("click", act);
    onClick("[data-opens=saves]", () => this.#started());
    onClick("#export-saves", () => this.#send(() => ({ type: "ExportSaves" })));
    onClick("#swap-saves", () => this.#send(() => ({ type: "SwapBack" })));
    onFilePicked(find("#import-saves"), find("#saves-file"), (file) =>
      this.#send(() => readFile(file, this.#maxBytes)),
    );
  }

  async #send(command: () => Command | Promise<Command>): Promise<unknown> {
    return (await this.#started()).send(await command());
  }

  #started(): Promise<SavesEngine> {
    this.#engine ??= this.#start();
    return this.#engine;
  }

  async #start(): Promise<SavesEngine> {
    const engine: SavesEngine = new Engine({
      progress: (done) => setText(this.#news, `Getting ready… ${Math.round(100 * done)}%`),
      update: (update) => this.#present(update),
      failure: (message) => {
        this.#engine = undefined; // The next press tries again.
        setText(this.#news, message);
      },
    });
    await engine.boot("lobby", code);
    const stored = this.#storage.open();
    await engine.open({ stored, entropy: 0, seed: null, fen: null, rules: null });
    return engine;
  }

  #present({ events, view, writes, refusal }: Update<GameEvent, View>): void {
    this.#storage.write(writes);
    for (const file of events) download(file);
    reloadSettings();
    showCards();
    if (!view) return;
    this.#maxBytes = view.max_bytes;
    setText(this.#news, view.news);
    this.#news.classList.toggle("is-bad", refusal !== null);
    setText(find("#swap-saves"), view.swap_label ?? "");
    find("#swap-saves").hidden = view.swap_label === null;
  }
}
