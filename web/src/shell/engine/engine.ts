/** The page's end of the worker that runs Python. */

import { files, root } from "virtual:python";
import type { Launch } from "../../generated/shell.ts";
import { manualClock } from "../clock.ts";
import { parseWithWords } from "../words.ts";
import { DOING, FAILURES, PART_NOT_DOWNLOADED, STALLED } from "./failures.ts";
import { Patcher } from "./patches.ts";
import type { Code, Report, Request } from "./protocol.ts";
import { Watchdog } from "./watchdog.ts";

/** On the manual clock a search waits a download out, so that its result is repeatable. */
const PATIENCE_MS = manualClock ? 60_000 : 400;
const NOT_DOWNLOADED = { reason: "not_downloaded", text: PART_NOT_DOWNLOADED };

export interface EngineListener<Update> {
  progress(fraction: number, doing: string): void;
  /** Every update, in order, whether a command or a finished search caused it. */
  update(update: Update): void;
  /** A command is waiting for a download. Resolves to false if the player has called it off. */
  waiting?(arrives: Promise<boolean>): Promise<boolean>;
  /** If the start had only stalled, progress may follow. */
  failure(message: string): void;
}

type Answer<Update> = Update | { missing: string };

export class Engine<Command, Update extends object> {
  readonly #worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  readonly #unanswered: ((answer: Answer<Update>) => void)[] = [];
  readonly #listener: EngineListener<Update>;
  #patcher = new Patcher({});
  #later: Code["later"] = {};
  /** Whether each has arrived. One that fails is forgotten, so that its next use tries again. */
  readonly #downloads = new Map<string, Promise<boolean>>();
  /** Downloads under way, and commands that are waiting for them. */
  readonly #unfinished = new Set<Promise<unknown>>();
  #onPlayable = () => {};
  /** What Python can do without isn't fetched before this. */
  readonly #playable = new Promise<void>((resolve) => {
    this.#onPlayable = resolve;
  });
  /** Whether a search was running when the worker last spoke. */
  #busy = false;
  #waitingFor: keyof typeof STALLED = "network";
  readonly #watchdog = new Watchdog(() => this.#listener.failure(STALLED[this.#waitingFor]));

  constructor(listener: EngineListener<Update>) {
    this.#listener = listener;
    this.#worker.onmessage = ({ data }: MessageEvent<Report>) => this.#hear(data);
    // Only a script that arrived and then threw gives a message.
    this.#worker.onerror = ({ message }) =>
      this.fail(message ? FAILURES.crashed : FAILURES.not_downloaded);
  }

  async boot(game: string, code: Code): Promise<void> {
    if (!this.#worker.onmessage) return new Promise(() => {}); // It has failed already.
    if (typeof WebAssembly === "undefined") this.fail(FAILURES.unsupported);
    this.#later = code.later;
    const device = { maxTouchPoints: navigator.maxTouchPoints, patienceMs: PATIENCE_MS };
    await this.#ask({ type: "boot", game, root, files, code, ...device });
    this.#waitFor("network"); // For models.
  }

  async open(launch: Launch): Promise<void> {
    this.#waitFor("device");
    this.#patcher = new Patcher(launch.stored);
    const answer = await this.#ask({ type: "open", json: JSON.stringify(launch) });
    if (!("missing" in answer)) {
      setTimeout(this.#onPlayable); // By then, the page has drawn the game.
      return this.#watchdog.stop();
    }
    this.#waitFor("network");
    if (!(await this.#download(answer.missing))) this.fail(FAILURES.not_downloaded);
    return this.open(launch); // After a failure, nothing answers.
  }

  /** A command that needs a download is sent again after it, and holds up no other. */
  async send(command: Command): Promise<Update> {
    const answer = await this.#ask({ type: "send", json: JSON.stringify(command) });
    return "missing" in answer ? this.#track(this.#sendAfter(answer.missing, command)) : answer;
  }

  /** Waits for every command sent so far, and for every search and download that they started. */
  async finish(): Promise<void> {
    do {
      await Promise.all(this.#unfinished);
      if (this.#busy || this.#unanswered.length > 0) await this.#ask({ type: "finish" });
    } while (this.#unfinished.size > 0);
  }

  close(): void {
    this.#watchdog.stop();
    this.#worker.terminate();
    this.#worker.onmessage = null;
  }

  fail(message: string): void {
    this.close();
    this.#listener.failure(message);
  }

  async #sendAfter(missing: string, command: Command): Promise<Update> {
    const arrives = this.#download(missing);
    const wanted = await (this.#listener.waiting?.(arrives) ?? true);
    if ((await arrives) && wanted) return this.send(command);
    const refusal = wanted ? NOT_DOWNLOADED : null;
    return { events: [], view: null, writes: [], refusal } as Update;
  }

  #download(name: string): Promise<boolean> {
    const download = this.#downloads.get(name) ?? this.#track(this.#fetch(name));
    this.#downloads.set(name, download);
    return download;
  }

  async #fetch(name: string): Promise<boolean> {
    const file = this.#later[name];
    const body = await fetch(new URL(file?.path ?? "", root))
      .then((response) => response.arrayBuffer())
      .catch(() => null);
    // Some hosts give a page of their own in place of a missing file.
    const pack = body && body.byteLength === file?.size ? new Uint8Array(body) : null;
    if (pack) {
      await this.#ask({ type: "stage", pack });
      // All at once, they would keep a first move waiting for half a second.
      while (await this.#ask({ type: "import" }));
    } else this.#downloads.delete(name);
    this.#ask({ type: "add", name, arrived: pack !== null });
    return pack !== null;
  }

  #track<T>(work: Promise<T>): Promise<T> {
    const tracked = work.finally(() => this.#unfinished.delete(tracked));
    this.#unfinished.add(tracked);
    return tracked;
  }

  #ask(request: Request): Promise<Answer<Update>> {
    this.#worker.postMessage(request);
    return new Promise((resolve) => this.#unanswered.push(resolve));
  }

  #hear(report: Report): void {
    if (report.type === "progress") {
      this.#waitFor(report.stage === "downloading" ? "network" : "device");
      this.#listener.progress(report.fraction, DOING[report.stage]);
    } else if (report.type === "failure") {
      console.error(report.detail);
      this.fail(FAILURES[report.failure]);
    } else if (report.type === "want") {
      this.#track(this.#playable.then(() => this.#download(report.name)));
    } else {
      this.#busy = report.busy;
      const said = parseWithWords(report.json);
      const update = said?.events && this.#patcher.apply(said);
      if (report.type === "answer") this.#unanswered.shift()?.(update ?? said);
      if (update) this.#listener.update(update);
    }
  }

  #waitFor(what: keyof typeof STALLED): void {
    this.#waitingFor = what;
    this.#watchdog.feed();
  }
}
