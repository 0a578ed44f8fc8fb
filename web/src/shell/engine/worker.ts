/** Runs Python. Between requests it runs searches, a slice at a time. */

import { type Bridge, boot, type Python } from "./boot.ts";
import { CRASHED, StartError } from "./failures.ts";
import type { Report, Request } from "./protocol.ts";

let bridge: Bridge;
let gc: Python["gc"];
let addCode: Python["addCode"];
let collecting = true;
let sliceQueued = false;

// A message, unlike a promise, lets waiting requests in between two slices.
const slices = new MessageChannel();
slices.port1.onmessage = () => {
  sliceQueued = false;
  guard(async () => {
    think();
    keepThinking();
  });
};

self.onmessage = ({ data }: MessageEvent<Request>) => guard(() => answer(data));

async function answer(request: Request): Promise<void> {
  if (request.type === "boot") {
    ({ bridge, gc, addCode } = await boot(request, (progress) =>
      post({ type: "progress", ...progress }),
    ));
    return post({ type: "answer", json: "null", busy: false });
  }
  if (request.type === "add") {
    addCode(request.code); // There may be no session yet to ask whether it is busy.
    return post({ type: "answer", json: "null", busy: sliceQueued });
  }
  while (request.type === "finish" && bridge.busy()) think();
  const json = "json" in request ? bridge[request.type](request.json) : "null";
  post({ type: "answer", json, busy: keepThinking() });
}

function think(): void {
  const json = bridge.think();
  const busy = bridge.busy();
  if (json !== "null" || !busy) post({ type: "news", json, busy });
}

function keepThinking(): boolean {
  const busy = bridge.busy();
  // A search makes no cycles, and collecting would take a quarter of its time, in long pauses.
  if (busy === collecting) gc[busy ? "disable" : "enable"]();
  collecting = !busy;
  if (busy && !sliceQueued) {
    sliceQueued = true;
    slices.port2.postMessage(null);
  }
  return busy;
}

function guard(work: () => Promise<void>): void {
  work().catch((error: unknown) => {
    const known = error instanceof StartError ? error : new StartError(CRASHED, { cause: error });
    post({ type: "failure", message: known.message, detail: String(known.cause) });
  });
}

function post(report: Report): void {
  self.postMessage(report);
}
