/** A friend's run that came as a file: dropped on the page, or picked by a `data-opens-run` button. */

import type { Refusal } from "../generated/shell.ts";
import { make } from "../shell/dom.ts";
import { onFilePicked } from "../shell/upload.ts";

/** Well past the longest recording, so that a larger file is refused without being read whole. */
const MOST_BYTES_READ = 8_000_000;
const UNREADABLE = "That file can't be read. If it is a folder, open a file in it.";

export function takeRunFiles(
  race: (text: string) => Promise<{ refusal: Refusal | null }>,
  explain: (problem: string) => void,
): void {
  async function take(file: File): Promise<void> {
    const start = file.slice(0, MOST_BYTES_READ);
    const text = await start.text().catch(() => null);
    const problem = text === null ? UNREADABLE : (await race(text)).refusal?.text;
    if (problem) explain(problem);
  }
  for (const button of document.querySelectorAll<HTMLElement>("[data-opens-run]")) {
    const picker = Object.assign(make("input"), { type: "file", hidden: true });
    document.body.append(picker);
    onFilePicked(button, picker, take);
  }
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    take(file);
  });
}
