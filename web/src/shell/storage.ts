/** One game's corner of localStorage. It stores text, and knows nothing of what the text says. */

import type { StorageChanged, Write } from "../generated/shell.ts";

export interface StorageListener {
  /** Resolves once Python has heard. */
  changedElsewhere(change: StorageChanged): Promise<unknown>;
  /** Why saving fails, or null when it works again. */
  trouble(message: string | null): void;
}

export class GameStorage {
  readonly #prefix: string;
  readonly #listener: StorageListener;
  /** What storage held when this tab last looked. */
  readonly #seen = new Map<string, string | null>();
  /** Writes yet to succeed, oldest first. */
  readonly #pending = new Map<string, string | null>();
  /** Keys that another tab changed, each with the message that tells Python so. */
  readonly #unheard = new Map<string, Promise<unknown>>();

  /** With no game, it is all of Bonkcade's storage. */
  constructor(game: string | null, listener: StorageListener) {
    this.#prefix = game ? `bonkcade/${game}/` : "bonkcade/";
    this.#listener = listener;
  }

  /** Reads everything, and from then on reports other tabs' changes. */
  open(): Record<string, string> {
    try {
      for (const key of this.#keys()) this.#seen.set(key, this.#read(key));
      const lookAgain = () => {
        for (const key of new Set([...this.#seen.keys(), ...this.#keys()])) this.#look(key);
      };
      addEventListener("storage", lookAgain);
      addEventListener("pageshow", lookAgain); // A page in the back-forward cache hears nothing.
    } catch (error) {
      this.#listener.trouble(explain(error));
    }
    return Object.fromEntries([...this.#seen].map(([key, text]) => [key, text ?? ""]));
  }

  /** Stops at the first failure, so a save is never overwritten before its copy is safe. */
  write(writes: readonly Write[]): void {
    if (writes.length === 0) return;
    for (const { key, text } of writes) this.#pending.set(key, text);
    try {
      for (const [key, text] of this.#pending) {
        this.#look(key);
        if (!this.#unheard.has(key)) this.#store(key, text);
        this.#pending.delete(key);
      }
      this.#listener.trouble(null);
    } catch (error) {
      this.#listener.trouble(explain(error));
    }
  }

  /** Until Python has heard of another tab's change, its writes to that key are stale. */
  #look(key: string): void {
    const text = this.#read(key);
    if (text === (this.#seen.get(key) ?? null)) return;
    this.#seen.set(key, text);
    this.#pending.delete(key);
    const heard = this.#listener.changedElsewhere({ type: "StorageChanged", key, text });
    this.#unheard.set(key, heard);
    heard.then(() => this.#unheard.get(key) === heard && this.#unheard.delete(key));
  }

  #store(key: string, text: string | null): void {
    if (text === null) localStorage.removeItem(this.#prefix + key);
    else localStorage.setItem(this.#prefix + key, text);
    this.#seen.set(key, text);
  }

  #read(key: string): string | null {
    return localStorage.getItem(this.#prefix + key);
  }

  #keys(): string[] {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(this.#prefix))
      .map((key) => key.slice(this.#prefix.length));
  }
}

function explain(error: unknown): string {
  const full = error instanceof DOMException && error.name === "QuotaExceededError";
  return `Can't save: this browser's storage is ${full ? "full" : "blocked"}.`;
}
