/** Whether a Bonkcade server is behind this page. A static host is never asked. */

import { root } from "virtual:python";

export const servedByServer = document.querySelector("meta[name=bonkcade-server]") !== null;

export function api(path: string): URL {
  return new URL(`api/${path}`, root);
}

/** Shows the `data-online` parts while the server answers. A page kept offline may outlive it. */
export function showOnlineParts(): void {
  async function check(): Promise<void> {
    const answer = navigator.onLine ? await fetch(api("health")).catch(() => null) : null;
    for (const part of document.querySelectorAll<HTMLElement>("[data-online]"))
      part.hidden = !answer?.ok;
  }
  if (!servedByServer) return;
  for (const change of ["online", "offline"]) addEventListener(change, check);
  check();
}
