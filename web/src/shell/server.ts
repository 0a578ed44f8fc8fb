/** Whether a Bonkcade server is behind this page. A static host is never asked. */

import { root } from "virtual:python";

export const servedByServer = document.querySelector("meta[name=bonkcade-server]") !== null;

let reachable = false;

export function api(path: string): URL {
  return new URL(`api/${path}`, root);
}

/** Shows the `data-online` parts while the server answers. A page kept offline may outlive it. */
export function showOnlineParts(): void {
  async function check(): Promise<void> {
    const answer = navigator.onLine ? await fetch(api("health")).catch(() => null) : null;
    setReachable(answer?.ok ?? false);
  }
  if (!servedByServer) return;
  for (const change of ["online", "offline"]) addEventListener(change, check);
  document.addEventListener("visibilitychange", () => document.hidden || reachable || check());
  check();
}

export function setReachable(isReachable: boolean): void {
  reachable = isReachable;
  for (const part of document.querySelectorAll<HTMLElement>("[data-online]"))
    part.hidden = !reachable;
}
