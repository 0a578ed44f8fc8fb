/** Runs Python. Between requests it runs searches, a slice at a time. */

import { boot, type Python } from "./boot.ts";
import { type Report, type Request, StartError } from "./protocol.ts";

/** After a download has failed, Python may ask for it with every move. */
const ASK_AGAIN_MS = 15_000;

let python: Python;
let patienceMs = 0;
/** When Python last asked for each download. */
const askedAt = new Map<string, number>();
/** The downloads that searches are pausing for. */
const awaited = new Set<string>();
let collecting = true;
let sliceQueued = false;

// A message, unlike a promise, lets waiting requests in between two slices.
const slices = new MessageChannel();
slices.port1.onmessage = () => {
  sliceQueued = false;
  guard(async () => {
    if (canThink()) think();
    keepThinking();
  });
};

self.onmessage = ({ data }: MessageEvent<Request>) => guard(() => answer(data));

async function answer(request: Request): Promise<void> {
  if (request.type === "boot") {
    patienceMs = request.patienceMs;
    python = await boot(request, (progress) => post({ type: "progress", ...progress }), want);
  }
  while (request.type === "finish" && canThink()) think();
  let json = "json" in request ? python.bridge[request.type](request.json) : "null";
  if (request.type === "stage") python.stage(request.pack);
  if (request.type === "import") json = String(python.importOne());
  if (request.type === "add") {
    awaited.delete(request.name);
    if (request.arrived) python.receive(request.name);
    if (request.arrived && askedAt.has(request.name)) json = python.bridge.refresh();
  }
  post({ type: "answer", json, busy: keepThinking() });
}

function want(name: string): void {
  if (performance.now() < (askedAt.get(name) ?? -ASK_AGAIN_MS) + ASK_AGAIN_MS) return;
  askedAt.set(name, performance.now());
  awaited.add(name);
  setTimeout(() => awaited.delete(name) && keepThinking(), patienceMs);
  post({ type: "want", name });
}

function canThink(): boolean {
  return awaited.size === 0 && python.bridge.busy();
}

function think(): void {
  const json = python.bridge.think();
  const busy = python.bridge.busy();
  if (json !== "null" || !busy) post({ type: "news", json, busy });
}

function keepThinking(): boolean {
  const busy = python.bridge.busy();
  // A search makes no cycles, and collecting would take a quarter of its time, in long pauses.
  if (busy === collecting) python.gc[busy ? "disable" : "enable"]();
  collecting = !busy;
  if (busy && awaited.size === 0 && !sliceQueued) {
    sliceQueued = true;
    slices.port2.postMessage(null);
  }
  return busy;
}

function guard(work: () => Promise<void>): void {
  work().catch((error: unknown) => {
    const known = error instanceof StartError ? error : new StartError("crashed", error);
    post({ type: "failure", failure: known.failure, detail: String(known.cause) });
  });
}

function post(report: Report): void {
  self.postMessage(report);
}
