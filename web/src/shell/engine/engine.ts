/** The page's end of the worker that runs Python. */

import { files, root } from "virtual:python";
import type { Launch } from "../../generated/shell.ts";
import { parseWithWords } from "../words.ts";
import { CRASHED, NOT_DOWNLOADED, STALLED, UNSUPPORTED } from "./failures.ts";
import type { Progress, Report, Request, SiteFile } from "./protocol.ts";
import { Watchdog } from "./watchdog.ts";

export interface EngineListener<Update> {
  progress(fraction: number, doing: string): void;
  /** Every update, in order, whether a command or a finished search caused it. */
  update(update: Update): void;
  /** If the start had only stalled, progress may follow. */
  failure(message: string): void;
}

export class Engine<Command, Update> {
  /** Whether a search was running when the worker last spoke. */
  busy = false;
  readonly #worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  readonly #waiting: ((update: Update) => void)[] = [];
  readonly #listener: EngineListener<Update>;
  readonly #adding = new Map<string, Promise<boolean>>();
  #onBooted = () => {};
  readonly #booted = new Promise<void>((resolve) => {
    this.#onBooted = resolve;
  });
  #progress: Progress = { fraction: 0, doing: "Downloading…", waitingFor: "network" };
  readonly #watchdog = new Watchdog(() =>
    this.#listener.failure(STALLED[this.#progress.waitingFor]),
  );

  constructor(listener: EngineListener<Update>) {
    this.#listener = listener;
    this.#worker.onmessage = ({ data }: MessageEvent<Report>) => this.#hear(data);
    // Only a script that arrived and then threw gives a message.
    this.#worker.onerror = ({ message }) => this.fail(message ? CRASHED : NOT_DOWNLOADED);
  }

  async boot(game: string, code: SiteFile): Promise<void> {
    if (!this.#worker.onmessage) return new Promise(() => {}); // It has failed already.
    if (typeof WebAssembly === "undefined") this.fail(UNSUPPORTED);
    const { maxTouchPoints } = navigator;
    await this.#ask({ type: "boot", game, root, files, code, maxTouchPoints });
    this.#advance({ ...this.#progress, waitingFor: "network" }); // For models, or further code.
    this.#onBooted();
  }

  async open(launch: Launch): Promise<Update> {
    this.#progress.waitingFor = "device";
    this.#watchdog.feed();
    const update = await this.#ask({ type: "open", json: JSON.stringify(launch) });
    this.#watchdog.stop();
    return update;
  }

  send(command: Command): Promise<Update> {
    return this.#ask({ type: "send", json: JSON.stringify(command) });
  }

  /** Gives Python a further pack of code, once. Says whether it could be downloaded. */
  addCode({ path }: SiteFile): Promise<boolean> {
    const adding = this.#adding.get(path) ?? this.#add(path);
    this.#adding.set(path, adding);
    return adding;
  }

  /** Waits for every command sent so far, and for every search that they started. */
  async finish(): Promise<void> {
    await Promise.all(this.#adding.values()); // A command may be waiting for one.
    if (this.busy || this.#waiting.length > 0) await this.#ask({ type: "finish" });
  }

  async #add(path: string): Promise<boolean> {
    const code = await fetch(new URL(path, root))
      .then((response) => (response.ok ? response.arrayBuffer() : null))
      .catch(() => null);
    await this.#booted;
    if (code) this.#ask({ type: "add", code: new Uint8Array(code) });
    else this.#adding.delete(path); // The next use tries again.
    return code !== null;
  }

  #ask(request: Request): Promise<Update> {
    this.#worker.postMessage(request);
    return new Promise((resolve) => this.#waiting.push(resolve));
  }

  #hear(report: Report): void {
    if (report.type === "progress") {
      this.#advance(report);
    } else if (report.type === "failure") {
      console.error(report.detail);
      this.fail(report.message);
    } else {
      this.busy = report.busy;
      const update = parseWithWords(report.json);
      if (report.type === "answer") this.#waiting.shift()?.(update);
      if (update) this.#listener.update(update);
    }
  }

  #advance(progress: Progress): void {
    this.#progress = progress;
    this.#watchdog.feed();
    this.#listener.progress(progress.fraction, progress.doing);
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
}
