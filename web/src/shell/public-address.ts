/** This page's address as a friend would need it. Every link that leaves the page starts here. */

import { root } from "virtual:python";
import { api, servedByServer } from "./server.ts";
import { _ } from "./words.ts";

/** Who can open an address. A frame's may work only within the site that embeds it. */
export type Reach = "anyone" | "network" | "device" | "frame";

export interface PublicAddress {
  address: string;
  reach: Reach;
}

export const REACH_WARNINGS: Record<Reach, string> = {
  anyone: "",
  network: _("Only friends on your own network can open this link."),
  device: _("Only this computer can open this link, because the game has no public address."),
  frame: _("A friend may not be able to open this link, because the game is inside another site."),
};

const LOOPBACK = /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1\])$/;
const PRIVATE = /^((10\.\d+|192\.168|172\.(1[6-9]|2\d|3[01]))\.\d+\.\d+|\[f[cd]\w\w:.*|.+\.local)$/;
const PATIENCE_MS = 3000;

/** `site` is where the arcade is known to be. It is used only if the page's own address won't do. */
export function addressAt(site: string | null): PublicAddress {
  const own = `${location.origin}${location.pathname}`;
  const reach = !servedByServer && self !== top ? "frame" : reachOf(own);
  if (!site || reach === "anyone") return { address: own, reach };
  return { address: own.replace(root, site), reach: reachOf(site) };
}

export async function publicAddress(): Promise<PublicAddress> {
  return addressAt(servedByServer ? await askServer() : exportedFor());
}

function reachOf(address: string): Reach {
  const { hostname } = new URL(address);
  if (LOOPBACK.test(hostname)) return "device";
  return PRIVATE.test(hostname) ? "network" : "anyone";
}

/** A page that is kept offline outlives the server's options, so it can't hold the answer itself. */
async function askServer(): Promise<string | null> {
  if (reachOf(root) !== "device") return null;
  return fetch(api("address"), { signal: AbortSignal.timeout(PATIENCE_MS) })
    .then(async (answer) => (await answer.json()).site ?? null)
    .catch(() => null);
}

/** An export that was told its address names its preview picture in full. */
function exportedFor(): string | null {
  const picture = document.querySelector<HTMLMetaElement>("meta[property='og:image']")?.content;
  return picture?.match(/^(https?:.*\/)previews\//)?.[1] ?? null;
}
