/** A person's file, on its way to Python. */

import decoder from "virtual:python/decoder";
import type { OpenFile } from "../generated/shell.ts";
import type { SiteFile } from "./engine/protocol.ts";

export const NO_READER = "That part of the game couldn't be downloaded. Check your connection.";

export interface FileReceiver {
  addCode(code: SiteFile): Promise<boolean>;
  send(command: OpenFile): Promise<unknown>;
}

/** `button` opens `picker`, which is a hidden file input. */
export function onFilePicked(
  button: HTMLElement,
  picker: HTMLInputElement,
  take: (file: File) => unknown,
): void {
  button.addEventListener("click", () => picker.click());
  picker.addEventListener("change", () => {
    if (picker.files?.[0]) take(picker.files[0]);
    picker.value = ""; // So that the same file can be picked again.
  });
}

/** Gives the problem if it never got as far as Python. One that is over the limit isn't read. */
export async function sendFile(
  to: FileReceiver,
  file: File,
  maxBytes: number,
): Promise<string | null> {
  const { name, size } = file;
  const [ready, base64] = await Promise.all([
    to.addCode(decoder),
    size > maxBytes ? "" : inBase64(file),
  ]);
  if (!ready) return NO_READER;
  await to.send({ type: "OpenFile", name, size, base64 });
  return null;
}

/** Null if it can't be read, as when it is a folder. */
function inBase64(file: File): Promise<string | null> {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(";base64,")[1] ?? "");
    reader.onerror = () => resolve(null);
    reader.readAsDataURL(file);
  });
}
