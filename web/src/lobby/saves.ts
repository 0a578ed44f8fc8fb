/** The saves dialog. Python reads and merges the saves, and starts when this opens. */

import { games } from "virtual:python";
import code from "virtual:python/lobby";
import type { Command, GameEvent, View } from "../generated/lobby.ts";
import type { OfferedCommand, Update } from "../generated/shell.ts";
import { isCookie, ProgressCookies } from "../shell/cookies.ts";
import { dialog } from "../shell/dialogs.ts";
import { find } from "../shell/dom.ts";
import { download } from "../shell/download.ts";
import { Engine } from "../shell/engine/engine.ts";
import { GameStorage } from "../shell/storage.ts";
import { panel } from "../shell/templates.ts";
import { openFile } from "../shell/upload.ts";
import { _ } from "../shell/words.ts";
import { type SavesState, savesSheet } from "./saves-sheet.ts";

type SavesEngine = Engine<Command | OfferedCommand, Update<GameEvent, View>>;

export class SavesDialog {
  readonly #draw = panel(document.body, savesSheet);
  readonly #dialog: HTMLDialogElement;
  readonly #storage = new GameStorage(null, {
    changedElsewhere: (change) => this.#send(change),
    trouble: (trouble) => this.#show({ trouble }),
  });
  readonly #cookies = new ProgressCookies(games);
  readonly #changed: () => void;
  #engine: Promise<SavesEngine> | undefined;
  #state: SavesState = { view: null, news: "", bad: false, trouble: null };
  #awaitingAnswer = false;

  /** `changed` is called after each change to storage. */
  constructor(changed = () => {}) {
    this.#changed = changed;
    this.#redraw();
    this.#dialog = dialog("saves");
    this.#dialog.addEventListener("close", () => {
      if (this.#state.view?.asking) this.#send(this.#state.view.asking.cancel.command);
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
  #press(command: Command | OfferedCommand): void {
    if (!this.#awaitingAnswer) this.#send(command);
    this.#awaitingAnswer = true;
  }

  async #send(command: Command | OfferedCommand): Promise<unknown> {
    return (await this.#started()).send(command);
  }

  #started(): Promise<SavesEngine> {
    this.#engine ??= this.#start();
    return this.#engine;
  }

  async #start(): Promise<SavesEngine> {
    const engine: SavesEngine = new Engine({
      progress: (done) =>
        this.#show({ news: _("Getting ready… {n}%", { n: Math.round(100 * done) }), bad: false }),
      update: (update) => this.#present(engine, update),
      failure: (message) => {
        engine.close();
        this.#awaitingAnswer = false;
        this.#engine = undefined; // The next press tries again.
        this.#show({ news: message, bad: true });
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
      this.#awaitingAnswer = false;
      this.#show({ view, news: view.news, bad: refusal !== null });
    }
  }

  async #import(file: File): Promise<void> {
    const engine = await this.#started();
    const { refusal } = await engine.send(await openFile(file, this.#state.view?.max_bytes ?? 0));
    if (refusal) this.#show({ news: refusal.text, bad: true });
  }

  #redraw(): void {
    this.#draw(this.#state, this.#press.bind(this), this.#import.bind(this));
  }

  /** If what had the focus has gone, the plan or the news gets it. */
  #show(change: Partial<SavesState>): void {
    const [told, hadFocus] = [this.#state.news, this.#dialog.contains(document.activeElement)];
    this.#state = { ...this.#state, ...change };
    this.#redraw();
    if (this.#state.news !== told) find("#saves-news").scrollIntoView({ block: "nearest" });
    if (hadFocus && document.activeElement === document.body)
      find(this.#state.view?.asking ? "#import-plan" : "#saves-news").focus();
  }
}
