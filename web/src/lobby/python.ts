/** The lobby's Python, which starts only when the saves or the wardrobe need it. */

import { cabinets } from "virtual:python";
import code from "virtual:python/lobby";
import type { Command, GameEvent, View } from "../generated/lobby.ts";
import type { OfferedCommand, Update } from "../generated/shell.ts";
import { isCookie, ProgressCookies } from "../shell/cookies.ts";
import { download } from "../shell/download.ts";
import { Engine } from "../shell/engine/engine.ts";
import { GameStorage } from "../shell/storage.ts";
import { _ } from "../shell/words.ts";

type LobbyUpdate = Update<GameEvent, View>;
type LobbyEngine = Engine<Command | OfferedCommand, LobbyUpdate>;

export interface Standing {
  view: View | null;
  news: string;
  bad: boolean;
  trouble: string | null;
}

export class LobbyPython {
  readonly #watchers: ((change: Partial<Standing>) => void)[] = [];
  readonly #storage = new GameStorage(null, {
    changedElsewhere: (change) => this.send(change),
    trouble: (trouble) => this.#tell({ trouble }),
  });
  readonly #cookies = new ProgressCookies(cabinets);
  readonly #changed: () => void;
  #engine: Promise<LobbyEngine> | undefined;

  /** `changed` is called after each change to storage. */
  constructor(changed = () => {}) {
    this.#changed = changed;
  }

  watch(watcher: (change: Partial<Standing>) => void): void {
    this.#watchers.push(watcher);
  }

  /** If the browser has emptied its storage, Python brings the progress back from the cookies. */
  async restore(): Promise<void> {
    if (Object.keys(await this.#cookies.fetch()).length > 0) this.started();
  }

  started(): Promise<LobbyEngine> {
    this.#engine ??= this.#start();
    return this.#engine;
  }

  async send(command: Command | OfferedCommand): Promise<LobbyUpdate> {
    return (await this.started()).send(command);
  }

  async #start(): Promise<LobbyEngine> {
    const engine: LobbyEngine = new Engine({
      progress: (done) =>
        this.#tell({ news: _("Getting ready… {n}%", { n: Math.round(100 * done) }), bad: false }),
      update: (update) => this.#present(engine, update),
      failure: (message) => {
        engine.close();
        this.#engine = undefined; // The next press tries again.
        this.#tell({ news: message, bad: true });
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
      move_link: null,
      lobby: null,
      day: null,
    });
    return engine;
  }

  #present(engine: LobbyEngine, { events, view, writes, refusal }: LobbyUpdate): void {
    for (const file of events) download(file);
    const toStore = writes.filter((write) => !isCookie(write));
    const problem = toStore.length > 0 ? this.#storage.writeAll(toStore) : null;
    if (problem) this.#cookies.leaveAlone();
    else this.#cookies.write(writes);
    if (toStore.length > 0) {
      // Its view supposes that they worked, so wait for the one that knows.
      engine.send({ type: "Written", problem });
      this.#changed();
    } else if (view) this.#tell({ view, news: view.news, bad: refusal !== null });
  }

  #tell(change: Partial<Standing>): void {
    for (const watcher of this.#watchers) watcher(change);
  }
}
