/** A person's file, on its way to Python. */

import type { OpenFile } from "../generated/shell.ts";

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

/** The command that opens it. One that is over the limit isn't read. */
export async function openFile(file: File, maxBytes: number): Promise<OpenFile> {
  const { name, size } = file;
  return { type: "OpenFile", name, size, base64: size > maxBytes ? "" : await inBase64(file) };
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
