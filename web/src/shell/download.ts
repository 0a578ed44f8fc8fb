import type { File as TextFile } from "../generated/shell.ts";

export function download({ name, text }: TextFile): void {
  saveFile(new File([text], name, { type: "application/octet-stream" }));
}

export function saveFile(file: File): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
