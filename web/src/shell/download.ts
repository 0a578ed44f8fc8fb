import type { File } from "../generated/shell.ts";
import { make } from "./dom.ts";

export function download({ name, text }: File): void {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(make("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
