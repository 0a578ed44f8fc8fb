/** A friend's run that came as a file: dropped on the page, or picked in Settings. */

import type { Refusal } from "../generated/shell.ts";
import { find } from "../shell/dom.ts";
import { onFilePicked } from "../shell/upload.ts";
import { _ } from "../shell/words.ts";

/** Well past the longest recording, so that a larger file is refused without being read whole. */
const MOST_BYTES_READ = 8_000_000;
const UNREADABLE = _("That file can't be read. If it is a folder, open a file in it.");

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
  onFilePicked(find("#open-run"), find("#run-file"), take);
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    take(file);
  });
}
