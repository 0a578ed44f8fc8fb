/** One game's corner of the browser's storage. It stores text, and knows nothing of what it says. */

import type { StorageChanged, Write } from "../generated/shell.ts";
import { _ } from "./words.ts";

const OURS = "bonkcade/";
/** These go to `sessionStorage`, which lasts through a reload and belongs to one tab. */
const TAB_KEYS = "tab/";
/** These belong to no one game, and every game sees them. */
const ARCADE_KEYS = "arcade/";

/** Why this page holds something that it couldn't save, if it does. A reload would lose that. */
export const saving: { trouble: string | null } = { trouble: null };

export interface StorageListener {
  /** Resolves once Python has heard. */
  changedElsewhere(change: StorageChanged): Promise<unknown>;
  /** Why saving fails, or null when it works again. */
  trouble(cause: string | null): void;
}

export class GameStorage {
  readonly #prefix: string;
  readonly #listener: StorageListener;
  /** What storage held when this tab last looked. */
  readonly #seen = new Map<string, string | null>();
  /** Writes yet to succeed, oldest first. */
  readonly #pending = new Map<string, Write>();
  /** Keys that another tab changed, each with the message that tells Python so. */
  readonly #unheard = new Map<string, Promise<unknown>>();

  /** With no game, it is all of Bonkcade's storage. */
  constructor(game: string | null, listener: StorageListener) {
    this.#prefix = game ? `${OURS}${game}/` : OURS;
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
    return Object.fromEntries(
      [...this.#seen].flatMap(([k, text]) => (text === null ? [] : [[k, text]])),
    );
  }

  /** A write that fails is tried again with the next ones. A vital one holds up those after it. */
  write(writes: readonly Write[]): void {
    if (writes.length === 0) return;
    for (const write of writes) this.#pending.set(write.key, write);
    let trouble: string | null = null;
    for (const { key, text, vital } of this.#pending.values()) {
      try {
        this.#look(key);
        if (!this.#unheard.has(key)) this.#store(key, text);
        this.#pending.delete(key);
      } catch (error) {
        trouble = explain(error);
        if (vital) break;
      }
    }
    this.#listener.trouble(trouble);
  }

  /** Makes every write, or else none. Gives the cause of a failure. */
  writeAll(writes: readonly Write[]): string | null {
    const made: [string, string | null][] = [];
    try {
      for (const { key } of writes) this.#look(key);
      if (writes.some(({ key }) => this.#unheard.has(key)))
        return _("another tab was saving just then");
      const growth = ({ key, text }: Write) => (text?.length ?? 0) - (this.#read(key)?.length ?? 0);
      for (const { key, text } of [...writes].sort((a, b) => growth(a) - growth(b))) {
        const before = this.#read(key);
        this.#store(key, text);
        made.unshift([key, before]);
      }
      return null;
    } catch (error) {
      for (const [key, before] of made) this.#store(key, before);
      return explain(error);
    }
  }

  /** Until Python has heard of another tab's change, its writes to that key are stale. */
  #look(key: string): void {
    const text = this.#read(key);
    if (text === (this.#seen.get(key) ?? null)) return;
    this.#seen.set(key, text);
    this.#pending.delete(key);
    const deliberate = Object.keys(localStorage).some((other) => other.startsWith(OURS));
    const change = { type: "StorageChanged", key, text, deliberate } as const;
    const heard = this.#listener.changedElsewhere(change);
    this.#unheard.set(key, heard);
    heard.then(() => this.#unheard.get(key) === heard && this.#unheard.delete(key));
  }

  #store(key: string, text: string | null): void {
    if (text === null) areaOf(key).removeItem(this.#inFull(key));
    else areaOf(key).setItem(this.#inFull(key), text);
    this.#seen.set(key, text);
  }

  #read(key: string): string | null {
    return areaOf(key).getItem(this.#inFull(key));
  }

  #inFull(key: string): string {
    return (key.startsWith(ARCADE_KEYS) ? OURS : this.#prefix) + key;
  }

  #keys(): string[] {
    return [localStorage, sessionStorage].flatMap((area) =>
      Object.keys(area)
        .filter((key) => key.startsWith(this.#prefix) || key.startsWith(OURS + ARCADE_KEYS))
        .map((key) => key.slice((key.startsWith(this.#prefix) ? this.#prefix : OURS).length))
        .filter((key) => areaOf(key) === area),
    );
  }
}

/** Going to the lobby leaves a review, so that Continue opens the game that it names. */
export function forgetTab(): void {
  for (const key of tabKeys()) sessionStorage.removeItem(key);
}

function tabKeys(): string[] {
  try {
    return Object.keys(sessionStorage).filter((key) => key.startsWith(OURS));
  } catch {
    return []; // Storage is blocked, so there is nothing in it.
  }
}

function areaOf(key: string): Storage {
  return key.startsWith(TAB_KEYS) ? sessionStorage : localStorage;
}

export function explain(error: unknown): string {
  const full = error instanceof DOMException && error.name === "QuotaExceededError";
  return full ? _("this browser's storage is full") : _("this browser's storage is blocked");
}
