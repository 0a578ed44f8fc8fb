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
/** Kept once they have been used: a language, and an encoder that only some browsers' clips need. */
const ON_DEMAND = /\/(mediabunny-aac-encoder|translation-[\w-]+)-[\w-]+\.js$/;

self.addEventListener("install", (event) => event.waitUntil(download()));
self.addEventListener("activate", (event) => event.waitUntil(forgetOldVersions()));
// A first visit got its language before this script was there to see it.
self.addEventListener("message", (event) => event.waitUntil(keepAndAnswer(event)));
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

async function keepAndAnswer({ data: address, ports }: ExtendableMessageEvent): Promise<void> {
  await fetchAndKeep(address).catch(() => {}); // The answer says so.
  ports[0]?.postMessage(Boolean(await kept(address)));
}

/** If it fails, the browser tries again on a later visit. */
async function download(): Promise<void> {
  const name = `${PREFIX}${Date.now()}`;
  const [used, cache] = [await usedOnDemand(), await caches.open(name)];
  try {
    for (const address of SITE.files.map((path) => ROOT + path)) {
      const onDemand = ON_DEMAND.exec(address)?.[1];
      if (onDemand && !used.includes(onDemand)) continue;
      await cache.put(address, await checked(address));
    }
    await cache.put(COMPLETE, new Response());
  } catch (error) {
    await caches.delete(name);
    throw error;
  }
}

/** Their names, without the hashes that a new version changes. */
async function usedOnDemand(): Promise<unknown[]> {
  const version = await newestVersion();
  const requests = version ? await (await caches.open(version)).keys() : [];
  return requests.map(({ url }) => ON_DEMAND.exec(url)?.[1]);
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
