/** Downloads and starts Python inside the worker. */

import { scrypt } from "@noble/hashes/scrypt.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import type { PyodideAPI } from "pyodide";
import { type Boot, type Progress, type SiteFile, StartError } from "./protocol.ts";

/** `bonkcade.bridge.Bridge`. */
export interface Bridge {
  open(launch: string): string;
  send(command: string): string;
  refresh(): string;
  busy(): boolean;
  think(): string;
}

export interface Python {
  bridge: Bridge;
  /** Its cycle collector. */
  gc: { enable(): void; disable(): void };
  /** Puts a pack's files in place. */
  stage(pack: Uint8Array): void;
  /** Imports the next of its modules, and says whether any is left. */
  importOne(): boolean;
  receive(name: string): void;
}

/** Shares of the progress bar: downloading, then starting Python, then importing the game. */
const DOWNLOADED = 0.7;
const STARTED = 0.9;
const REPORT_EVERY_MS = 50;

/** Packs go in `/site`. The decoder's adds to two of the library's packages. */
const LOOK_IN_SITE = `import encodings, importlib, sys
sys.path.insert(0, "/site")
for package in encodings, importlib:
    package.__path__.append("/site/" + package.__name__)`;

export async function boot(
  request: Boot,
  report: (progress: Progress) => void,
  want: (name: string) => void,
): Promise<Python> {
  const { game, root, files, code, maxTouchPoints } = request;
  // Pyodide needs it to tell an iPad from a Mac, and so to avoid a crash there.
  Object.defineProperty(navigator, "maxTouchPoints", { value: maxTouchPoints });
  const address = (file: SiteFile) => new URL(file.path, root).href;
  const counted = [files.wasm, files.library, ...code.start];
  const onBytes = byteCounter(counted, report);
  const downloads = new Map(counted.map(address).map((url) => [url, download(url, onBytes)]));
  // Pyodide fetches for itself, with no progress, and hangs on a failure. Hand it our downloads.
  const realFetch = self.fetch;
  self.fetch = (url, options) => downloads.get(String(url))?.response ?? realFetch(url, options);

  const scripts = Promise.all([files.loader, files.glue].map(address).map(script));
  const starting = Promise.race([
    refusalToCompile(),
    scripts.then(([loader, glue]) =>
      (loader as typeof import("pyodide")).loadPyodide({
        indexURL: new URL(".", address(files.wasm)).href,
        stdLibURL: address(files.library),
        lockFileContents: files.lock,
        createPyodideModule: glue.default,
      }),
    ),
  ]);
  starting.catch(() => {}); // If a download failed too, that is the cause to name.
  await Promise.all([scripts, ...[...downloads.values()].map(({ done }) => done)]);
  report({ fraction: DOWNLOADED, stage: "starting" });
  const pyodide = await starting;
  report({ fraction: STARTED, stage: "importing" });

  const read = async (file: SiteFile) => (await self.fetch(address(file))).arrayBuffer();
  const packs = await Promise.all(code.start.map(read));
  self.fetch = realFetch;
  const gc = pyodide.pyimport("gc");
  gc.disable();
  pyodide.FS.mkdirTree("/site");
  pyodide.runPython(LOOK_IN_SITE);
  for (const pack of packs) unpack(pyodide, new Uint8Array(pack));
  const loader = pyodide.pyimport("bonkcade.core.loader");
  loader.expect(Object.keys(code.later), want);
  const bridge = pyodide.pyimport("bonkcade.bridge").Bridge(game, hashPassword);
  gc.freeze(); // What was imported stays for good, so no collection need look at it.
  gc.enable();
  report({ fraction: STARTED, stage: "importing" }); // It takes back any news of a stall.
  const toImport: string[] = [];
  const stage = (pack: Uint8Array) => {
    const modules = unpack(pyodide, pack).filter((name) => /^bonkcade\/.*\.pyc$/.test(name));
    toImport.push(...modules.map((name) => name.replace(/(\/__init__)?\.pyc$/, "")));
    loader.look_again();
  };
  const importOne = () => {
    const path = toImport.shift();
    if (path) pyodide.pyimport(path.replaceAll("/", "."));
    return toImport.length > 0;
  };
  return { bridge, gc, stage, importOne, receive: loader.receive };
}

/** `web/build/pack.py` makes the packs. */
function unpack({ FS, pyimport }: PyodideAPI, pack: Uint8Array): string[] {
  let at = pack.indexOf("\n".charCodeAt(0)) + 1;
  const sizes: Record<string, number> = JSON.parse(new TextDecoder().decode(pack.subarray(0, at)));
  for (const [name, size] of Object.entries(sizes)) {
    const file = pack.subarray(at, at + size);
    FS.mkdirTree(`/site/${name}`.replace(/\/[^/]*$/, ""));
    if (name === "methods") pyimport("precompiled").take(file);
    else FS.writeFile(`/site/${name}`, file);
    at += size;
  }
  return Object.keys(sizes);
}

/** A single byte is progress, however slow the line. */
function byteCounter(files: SiteFile[], report: (progress: Progress) => void) {
  const total = files.reduce((sum, file) => sum + file.size, 0);
  let [received, reportedAt] = [0, -REPORT_EVERY_MS];
  return (bytes: number): void => {
    received += bytes;
    if (performance.now() - reportedAt < REPORT_EVERY_MS) return;
    reportedAt = performance.now();
    const fraction = (DOWNLOADED * received) / total;
    report({ fraction, stage: "downloading" });
  };
}

/** Pyodide only logs it, and then waits for ever. */
function refusalToCompile(): Promise<never> {
  const instantiate = WebAssembly.instantiateStreaming;
  return new Promise((_, refuse) => {
    WebAssembly.instantiateStreaming = (...given) =>
      instantiate(...given).catch((cause) => {
        refuse(new StartError(cause instanceof RangeError ? "no_memory" : "too_old", cause));
        throw cause;
      });
  });
}

/** Counts a clone's bytes, because a browser caches compiled wasm only for the real response. */
function download(url: string, onBytes: (count: number) => void) {
  const response = fetch(url).then((got) => (url.endsWith(".wasm") ? asWasm(got) : got));
  const count = async (original: Response) => {
    if (!original.ok) throw new Error(`HTTP ${original.status}`);
    const reader = original.clone().body?.getReader();
    for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
      onBytes(part.value.length);
    }
  };
  return { response, done: response.then(count).catch(failedDownload(url)) };
}

/** A browser compiles it only under its own media type, which not every host knows. */
function asWasm(response: Response): Response {
  const { body, status, headers } = response;
  if (headers.get("Content-Type") === "application/wasm") return response;
  return new Response(body, { status, headers: { "Content-Type": "application/wasm" } });
}

function script(url: string) {
  return import(/* @vite-ignore */ url).catch(failedDownload(url));
}

function failedDownload(url: string) {
  return (cause: unknown): never => {
    throw new StartError("not_downloaded", `${url}: ${cause}`);
  };
}

function hashPassword(password: string, salt: string, N: number, r: number, p: number): string {
  return bytesToHex(scrypt(utf8ToBytes(password), utf8ToBytes(salt), { N, r, p, dkLen: 32 }));
}
