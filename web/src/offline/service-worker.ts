/**
 * Keeps whole versions of the site, each in a cache of its own. A page that opens gets the newest,
 * and names that version's files by their hashes. Older ones stay until every tab has closed, so an
 * update never reloads a page or takes a file from under it.
 */

declare const self: ServiceWorkerGlobalScope;
/** The line that the build, or an export, puts before this script. */
declare const SITE: { build: string; files: string[] };

const ROOT = self.registration.scope;
const PREFIX = `bonkcade ${ROOT} `;
/** The last entry of a version's cache. */
const COMPLETE = `${ROOT}complete`;
/** It is large, and only some browsers' clips need it, so it is kept once it has been used. */
const ON_DEMAND = /\/mediabunny-aac-encoder-[\w-]+\.js$/;

self.addEventListener("install", (event) => event.waitUntil(download()));
self.addEventListener("activate", (event) => event.waitUntil(forgetOldVersions()));
self.addEventListener("fetch", (event) => {
  const { method, mode, url } = event.request;
  const address = url.replace(/[?#].*/, "").replace(/\/$/, "/index.html");
  if (method !== "GET" || !address.startsWith(ROOT) || address.startsWith(`${ROOT}api/`)) return;
  const lacksSlash = SITE.files.includes(`${address.slice(ROOT.length)}/index.html`);
  if (lacksSlash) return event.respondWith(Response.redirect(url.replace(address, `${address}/`)));
  const fetched = () => (ON_DEMAND.test(address) ? fetchAndKeep(address) : fetch(event.request));
  event.respondWith(kept(address).then((response) => response ?? fetched()));
  if (mode === "navigate") event.waitUntil(leaveIfSiteHasGone());
});

async function kept(address: string): Promise<Response | undefined> {
  if (isHashed(address)) return caches.match(address, { ignoreVary: true });
  const cacheName = await newestVersion();
  return cacheName ? caches.match(address, { cacheName, ignoreVary: true }) : undefined;
}

async function fetchAndKeep(address: string): Promise<Response> {
  const [response, version] = await Promise.all([checked(address), newestVersion()]);
  if (!version) return response;
  await (await caches.open(version)).put(address, response.clone()).catch(() => {}); // It is full.
  return response;
}

/** If it fails, the browser tries again on a later visit. */
async function download(): Promise<void> {
  const name = `${PREFIX}${Date.now()}`;
  const cache = await caches.open(name);
  try {
    for (const address of SITE.files.map((path) => ROOT + path)) {
      if (ON_DEMAND.test(address) && !(await kept(address))) continue;
      await cache.put(address, await checked(address));
    }
    await cache.put(COMPLETE, new Response());
  } catch (error) {
    await caches.delete(name);
    throw error;
  }
}

/** A host in mid-update may give another version's page, or some page in place of a missing file. */
async function checked(address: string): Promise<Response> {
  const response = isHashed(address)
    ? ((await kept(address)) ?? (await fetch(address)))
    : await fetch(address, { cache: "reload" });
  const right = address.endsWith(".html")
    ? (await response.clone().text()).includes(SITE.build)
    : !response.headers.get("Content-Type")?.startsWith("text/html");
  if (!response.ok || !right) throw new Error(`${address} isn't of this version`);
  // A browser won't open a page from a response that was redirected.
  return response.redirected ? new Response(response.body, response) : response;
}

async function forgetOldVersions(): Promise<void> {
  const [names, newest] = await Promise.all([versions(), newestVersion()]);
  const older = newest ? names.slice(0, Math.max(names.indexOf(newest), 0)) : [];
  await Promise.all(older.map((name) => caches.delete(name)));
}

/** Oldest first. */
async function versions(): Promise<string[]> {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX));
}

async function newestVersion(): Promise<string | undefined> {
  for (const cacheName of (await versions()).reverse())
    if (await caches.match(COMPLETE, { cacheName })) return cacheName;
  return undefined;
}

function isHashed(address: string): boolean {
  return address.startsWith(`${ROOT}assets/`);
}

/** Whatever takes the arcade's place, such as another program on its port, shouldn't stay hidden. */
async function leaveIfSiteHasGone(): Promise<void> {
  const answer = await fetch(self.location.href, { method: "HEAD" }).catch(() => null);
  if (answer?.status === 404) await self.registration.unregister();
}

export {};
