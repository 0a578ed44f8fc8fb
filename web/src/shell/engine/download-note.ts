/** Says, in the dialog that a command came from, that it is waiting for a download. */

import { _ } from "../words.ts";
import { PART_NOT_DOWNLOADED } from "./failures.ts";

const note = Object.assign(document.createElement("p"), { role: "alert" });

/** Closing the dialog calls the command off. Says whether it is still wanted. */
export async function noteDownload(
  dialog: HTMLDialogElement,
  arrives: Promise<boolean>,
): Promise<boolean> {
  let wanted = true;
  const say = (textContent: string, className: string) =>
    dialog.querySelector("header, h2")?.after(Object.assign(note, { textContent, className }));
  const callOff = () => {
    wanted = false;
    note.remove();
  };
  dialog.addEventListener("close", callOff, { once: true });
  say(_("Downloading…"), "");
  const arrived = await arrives;
  note.remove();
  // By then, a dialog that shows its own refusals has done so.
  setTimeout(() => {
    if (wanted && !arrived && !dialog.textContent.includes(PART_NOT_DOWNLOADED))
      say(PART_NOT_DOWNLOADED, "problem");
  });
  return wanted;
}
