/** Downloads and starts Python inside the worker. */

import { scrypt } from "@noble/hashes/scrypt.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { NO_MEMORY, NOT_DOWNLOADED, StartError, TOO_OLD } from "./failures.ts";
import type { Boot, Progress, SiteFile } from "./protocol.ts";

/** `bonkcade.bridge.Bridge`. */
export interface Bridge {
  open(launch: string): string;
  send(command: string): string;
  busy(): boolean;
  think(): string;
}

export interface Python {
  bridge: Bridge;
  /** Its cycle collector. */
  gc: { enable(): void; disable(): void };
  addCode(pack: Uint8Array): void;
}

/** Shares of the progress bar: downloading, then starting Python, then importing the game. */
const DOWNLOADED = 0.7;
const STARTED = 0.9;
const REPORT_EVERY_MS = 50;

export async function boot(request: Boot, report: (progress: Progress) => void): Promise<Python> {
  const { game, root, files, code, maxTouchPoints } = request;
  // Pyodide needs it to tell an iPad from a Mac, and so to avoid a crash there.
  Object.defineProperty(navigator, "maxTouchPoints", { value: maxTouchPoints });
  const address = (file: SiteFile) => new URL(file.path, root).href;
  const counted = [files.wasm, files.library, code];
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
  report({ fraction: DOWNLOADED, doing: "Warming up…", waitingFor: "device" });
  const pyodide = await starting;
  report({ fraction: STARTED, doing: "Setting up the game…", waitingFor: "device" });

  const games = await (await self.fetch(address(code))).arrayBuffer();
  self.fetch = realFetch;
  let packs = 0;
  const addCode = (pack: Uint8Array) => {
    const path = `/pack-${packs++}.zip`;
    pyodide.FS.writeFile(path, pack);
    pyodide.runPython(`import sys
sys.path.append("${path}")
for name, module in list(sys.modules.items()):  # A package may be spread over several packs.
    if name.startswith(("bonkcade", "encodings", "importlib")) and hasattr(module, "__path__"):
        module.__path__.append("${path}/" + name.replace(".", "/"))`);
  };
  addCode(new Uint8Array(games));
  const gc = pyodide.pyimport("gc");
  gc.disable();
  pyodide.pyimport("precompiled");
  const bridge = pyodide.pyimport("bonkcade.bridge").Bridge(game, hashPassword);
  gc.freeze(); // What was imported stays for good, so no collection need look at it.
  gc.enable();
  return { bridge, gc, addCode };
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
    report({ fraction, doing: "Downloading…", waitingFor: "network" });
  };
}

/** Pyodide only logs it, and then waits for ever. */
function refusalToCompile(): Promise<never> {
  const instantiate = WebAssembly.instantiateStreaming;
  return new Promise((_, refuse) => {
    WebAssembly.instantiateStreaming = (...given) =>
      instantiate(...given).catch((cause) => {
        refuse(new StartError(cause instanceof RangeError ? NO_MEMORY : TOO_OLD, { cause }));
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
    throw new StartError(NOT_DOWNLOADED, { cause: `${url}: ${cause}` });
  };
}

function hashPassword(password: string, salt: string, N: number, r: number, p: number): string {
  return bytesToHex(scrypt(utf8ToBytes(password), utf8ToBytes(salt), { N, r, p, dkLen: 32 }));
}
