/** Keeps a WebSocket open while one is wanted. Python decides what is said on it. */

import type { OnlineCommand } from "../generated/online.ts";
import type { Refusal } from "../generated/shell.ts";
import { api } from "../shell/server.ts";

export type Carry = (command: OnlineCommand) => Promise<{ refusal: Refusal | null }>;

/** Python counts pulses, and tells of a lost connection at the eighth without a word. */
const PULSE_MS = { inView: 600, hidden: 2000 };
const RETRY_MS = { first: 250, longest: 2000 };

export class Socket {
  readonly #carry: Carry;
  #socket: WebSocket | undefined;
  #pulse: number | undefined;
  #id: number | null = null;
  #retry: number | undefined;
  #retryMs = RETRY_MS.first;

  constructor(carry: Carry) {
    this.#carry = carry;
    addEventListener("online", () => this.#id !== null && !this.#socket && this.#connect());
    document.addEventListener("visibilitychange", () => {
      if (this.#id === null) return;
      this.#keepPulsing();
      this.#carry({ type: "Pulse", hidden: document.hidden }); // Before its timers are held back.
    });
  }

  /** Each match or search has a number, and a socket of its own. */
  want(id: number | null): void {
    if (id === this.#id) return;
    this.#id = id;
    this.#keepPulsing();
    if (id !== null) this.#connect();
    else this.#disconnect();
  }

  say(text: string): void {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(text);
  }

  /** The pause grows, and is uneven so that a restarted server's players don't all come at once. */
  reconnect(): void {
    this.#disconnect();
    this.#retry = window.setTimeout(() => this.#connect(), this.#retryMs * (0.5 + Math.random()));
    this.#retryMs = Math.min(2 * this.#retryMs, RETRY_MS.longest);
  }

  /** The match has been reached, so the next loss is a new one. */
  settle(): void {
    this.#retryMs = RETRY_MS.first;
  }

  #keepPulsing(): void {
    const { hidden } = document;
    const pulse = () => this.#carry({ type: "Pulse", hidden });
    clearInterval(this.#pulse);
    if (this.#id !== null)
      this.#pulse = window.setInterval(pulse, hidden ? PULSE_MS.hidden : PULSE_MS.inView);
  }

  #connect(): void {
    this.#disconnect();
    const socket = new WebSocket(api("play").href.replace(/^http/, "ws"));
    socket.onopen = () => this.#carry({ type: "SocketChanged", open: true });
    socket.onmessage = ({ data }) => this.#carry({ type: "Heard", text: String(data) });
    socket.onclose = () => {
      this.#carry({ type: "SocketChanged", open: false });
      this.reconnect();
    };
    this.#socket = socket;
  }

  #disconnect(): void {
    clearTimeout(this.#retry);
    if (!this.#socket) return;
    Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.#socket = undefined;
  }
}
