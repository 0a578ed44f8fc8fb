/** Keeps Python's compact copy of the progress in the server's cookies, which outlast storage. */

import type { Write } from "../generated/shell.ts";
import { api, servedByServer } from "./server.ts";

const COOKIE_KEYS = "cookie/";
/** Present while storage holds all that the cookie does. It names what was last sent, and when. */
const SENT = "bonkcade-device/v1/cookie/";
/** Begins a note whose text never reached the server. */
const UNSENT = "unsent ";
const PATIENCE_MS = 4000;
const REST_MS = 3000;

export const isCookie = ({ key }: Write) => key.startsWith(COOKIE_KEYS);

export class ProgressCookies {
  /** Those that Python has merged. Any other may hold something that a write would destroy. */
  readonly #merged = new Set<string>();
  readonly #unsent = new Map<string, string>();
  readonly #names: readonly string[];
  #storageFailed = false;
  #resting: number | undefined;

  constructor(games: readonly string[]) {
    this.#names = servedByServer ? [...games, "arcade"] : [];
    for (const sign of ["online", "pagehide"]) addEventListener(sign, () => this.#send());
    document.addEventListener("visibilitychange", () => this.#send());
  }

  /** What storage may lack, under the keys that Python knows it by. */
  async fetch(): Promise<Record<string, string>> {
    const found: Record<string, string> = {};
    const asking = this.#names.map(async (name) => {
      const text = lastSent(name) === null ? await ask(name) : "";
      if (text === null) return;
      this.#merged.add(name);
      const note = lastSent(name);
      if (note?.startsWith(UNSENT)) this.#put(name, note.slice(UNSENT.length));
      if (text) found[COOKIE_KEYS + name] = text;
      else if (lastSent(name) === null) this.#note(name, receipt(""));
    });
    await Promise.all(asking);
    return found;
  }

  /** A record can rise with every catch, so all but the first change wait a moment. */
  write(writes: readonly Write[]): void {
    for (const { key, text } of writes.filter(isCookie)) {
      const name = key.slice(COOKIE_KEYS.length);
      if (!this.#merged.has(name) || lastSent(name) === receipt(text ?? "")) continue;
      this.#unsent.set(name, text ?? "");
      this.#note(name, UNSENT + (text ?? ""));
    }
    if (this.#resting === undefined) this.#send();
  }

  /** The cookies now hold what storage couldn't, so the next visit has to ask for them. */
  storageFailed(): void {
    this.#storageFailed = true;
    for (const name of this.#names) this.#note(name, null);
  }

  /** They may hold what storage couldn't take in. The next visit sees to them. */
  leaveAlone(): void {
    for (const name of this.#names) if (lastSent(name) === null) this.#merged.delete(name);
  }

  #send(): void {
    const due = [...this.#unsent];
    this.#unsent.clear();
    if (due.length === 0) return;
    clearTimeout(this.#resting);
    this.#resting = window.setTimeout(() => {
      this.#resting = undefined;
      this.#send();
    }, REST_MS);
    for (const [name, text] of due) this.#put(name, text);
  }

  /** One that fails is sent by whichever page opens next, or a cleared record would come back. */
  async #put(name: string, body: string): Promise<void> {
    if (!navigator.onLine) return void this.#unsent.set(name, body);
    const options = { method: "PUT", body, keepalive: true };
    const answer = await fetch(api(`progress/${name}`), options).catch(() => null);
    if (answer?.ok && lastSent(name) === UNSENT + body) this.#note(name, receipt(body));
  }

  #note(name: string, note: string | null): void {
    try {
      if (note === null || this.#storageFailed) localStorage.removeItem(SENT + name);
      else localStorage.setItem(SENT + name, note);
    } catch {
      // With no note, the next visit asks for the cookie.
    }
  }
}

/** It changes daily, so that a visit renews the cookie. */
function receipt(text: string): string {
  return text && `${new Date().toISOString().slice(0, 10)} ${text}`;
}

function lastSent(name: string): string | null {
  try {
    return localStorage.getItem(SENT + name);
  } catch {
    return null;
  }
}

function ask(name: string): Promise<string | null> {
  if (!navigator.onLine) return Promise.resolve(null);
  const answer = fetch(api(`progress/${name}`)).then((got) => (got.ok ? got.text() : null));
  const tooLate = new Promise<null>((giveUp) => setTimeout(giveUp, PATIENCE_MS, null));
  return Promise.race([answer.catch(() => null), tooLate]);
}
