/** Whether a Bonkcade server is behind this page. A static host is never asked. */

import { root } from "virtual:python";
import { keepUpToDate } from "./dom.ts";
import { _, parseWithWords } from "./words.ts";

export const servedByServer = document.querySelector("meta[name=bonkcade-server]") !== null;

const RETRY_MS = { first: 2000, longest: 20_000 };
const PATIENCE_MS = 20_000;
const BRIEF_WAITS = { most: 3, longestMs: 5000 };

export const UNREACHABLE = _("The server can't be reached.");
export const OFFLINE = _("This device is offline.");

let reachable = false;
let offlineNote = "";

const showReach = keepUpToDate("[data-online], [data-offline-note]", (part) => {
  if (part.matches("[data-online]")) part.hidden = !reachable;
  else part.textContent = offlineNote;
});

export function api(path: string): URL {
  return new URL(`api/${path}`, root);
}

/** If the server asks for a brief wait, it waits, unevenly so that a crowd spreads out. */
export async function askServer(path: string, request: RequestInit = {}): Promise<Response> {
  for (let waits = 0; ; waits++) {
    const answer = await fetch(api(path), { ...request, signal: AbortSignal.timeout(PATIENCE_MS) });
    const waitMs = answer.status === 429 ? 1000 * Number(answer.headers.get("Retry-After")) : 0;
    if (!waitMs || waitMs > BRIEF_WAITS.longestMs || waits === BRIEF_WAITS.most) return answer;
    await new Promise((waited) => setTimeout(waited, waitMs * (1 + Math.random())));
  }
}

/** Shows the `data-online` parts while the server answers, and until then keeps asking. */
export function showOnlineParts(): void {
  let retry: number | undefined;
  async function check(waitMs = RETRY_MS.first): Promise<void> {
    const trouble = navigator.onLine ? await askHealth() : OFFLINE;
    setReachable(!trouble, trouble);
    clearTimeout(retry);
    if (!trouble || !navigator.onLine) return;
    const again = () => reachable || check(Math.min(2 * waitMs, RETRY_MS.longest));
    retry = window.setTimeout(again, waitMs * (0.5 + Math.random()));
  }
  if (!servedByServer) return;
  for (const change of ["online", "offline"]) addEventListener(change, () => check());
  document.addEventListener("visibilitychange", () => document.hidden || reachable || check());
  check();
}

export function setReachable(isReachable: boolean, trouble = UNREACHABLE): void {
  reachable = isReachable;
  offlineNote = reachable ? "" : _("{trouble} Online play will come back by itself.", { trouble });
  showReach();
}

/** Gives the trouble, if any. */
function askHealth(): Promise<string | undefined> {
  return askServer("health")
    .then(async (answer) =>
      answer.ok ? undefined : String(parseWithWords(await answer.text()).message ?? UNREACHABLE),
    )
    .catch(() => UNREACHABLE);
}
