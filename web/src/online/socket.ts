/** Keeps a WebSocket open while one is wanted. Python decides what is said on it. */

import { api } from "../shell/server.ts";
import type { Ask } from "./ask.ts";

const PULSE_MS = 2000;
const RETRY_MS = { first: 250, longest: 2000 };

export class Socket {
  readonly #ask: Ask;
  #socket: WebSocket | undefined;
  #pulse: number | undefined;
  #purpose: number | null = null;
  #retry: number | undefined;
  #retryMs = RETRY_MS.first;

  constructor(ask: Ask) {
    this.#ask = ask;
    addEventListener("online", () => this.#pulse && !this.#socket && this.#dial());
  }

  /** Each match or search has a number, and a socket of its own. */
  want(purpose: number | null): void {
    const wanted = purpose !== null;
    if (purpose === this.#purpose) return;
    this.#purpose = purpose;
    clearInterval(this.#pulse);
    this.#pulse = wanted
      ? window.setInterval(() => this.#ask({ type: "Pulse" }), PULSE_MS)
      : undefined;
    if (wanted) this.#dial();
    else this.#hangUp();
  }

  say(text: string): void {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(text);
  }

  /** The pause grows, and is uneven so that a restarted server's players don't all come at once. */
  redial(): void {
    this.#hangUp();
    this.#retry = window.setTimeout(() => this.#dial(), this.#retryMs * (0.5 + Math.random()));
    this.#retryMs = Math.min(2 * this.#retryMs, RETRY_MS.longest);
  }

  /** The match has been reached, so the next loss is a new one. */
  settle(): void {
    this.#retryMs = RETRY_MS.first;
  }

  #dial(): void {
    this.#hangUp();
    const socket = new WebSocket(api("play").href.replace(/^http/, "ws"));
    socket.onopen = () => this.#ask({ type: "SocketChanged", open: true });
    socket.onmessage = ({ data }) => this.#ask({ type: "Heard", text: String(data) });
    socket.onclose = () => {
      this.#ask({ type: "SocketChanged", open: false });
      this.redial();
    };
    this.#socket = socket;
  }

  #hangUp(): void {
    clearTimeout(this.#retry);
    if (!this.#socket) return;
    Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.#socket = undefined;
  }
}
