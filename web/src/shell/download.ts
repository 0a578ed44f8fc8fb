import type { File as TextFile } from "../generated/shell.ts";
import { make } from "./dom.ts";

export function download({ name, text }: TextFile): void {
  saveFile(new File([text], name, { type: "application/octet-stream" }));
}

export function saveFile(file: File): void {
  const href = URL.createObjectURL(file);
  Object.assign(make("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
