/** Today's three, the streak, and the few lines that tell a friend. */

import type { Days } from "../generated/shell.ts";
import { readStored } from "../shell/cards.ts";
import { copyFrom } from "../shell/clipboard.ts";
import { find, setText } from "../shell/dom.ts";

const [MINUTE_MS, DAY_MS] = [60_000, 86_400_000];
const UNDONE = "⬜";

export function followToday(): void {
  showToday();
  for (const sign of ["pageshow", "storage", "focus"]) addEventListener(sign, showToday);
  setInterval(showToday, MINUTE_MS / 2);
  find("#copy-today").addEventListener("click", async () => {
    const field = find<HTMLTextAreaElement>("#today textarea");
    field.hidden = false;
    field.hidden = await copyFrom(field);
    if (field.hidden) setText(find("#copy-today"), "Copied!");
  });
}

export function showToday(): void {
  const today = Math.floor(Date.now() / DAY_MS);
  const read = ({ day, marks, streak, holds_until }: Days) => ({
    marks: day === today ? { ...marks } : {},
    streak: today <= holds_until ? Number(streak) : 0,
  });
  const { marks, streak } = readStored("arcade/today", read) ?? { marks: {}, streak: 0 };
  const lines = [...document.querySelectorAll<HTMLElement>("#today a")].map((tile) => {
    const mark = (marks as Days["marks"])[tile.dataset.daily ?? ""];
    tile.classList.toggle("is-done", mark !== undefined);
    setText(find("small", tile), mark ? `${/^\d/.test(mark) ? "Score" : "Done"} ${mark}` : "Play");
    return `${tile.dataset.emoji} ${mark ?? UNDONE}`;
  });
  const minutes = Math.ceil((DAY_MS - (Date.now() % DAY_MS)) / MINUTE_MS);
  const wait = minutes < 60 ? `${minutes} min` : `${Math.floor(minutes / 60)} h`;
  const run = streak ? [`🔥 ${streak} ${streak === 1 ? "day" : "days"}`] : [];
  setText(find("#today-news"), [...run, `New in ${wait}`].join(" · "));
  const date = new Date().toISOString().slice(0, 10);
  const address = `${location.origin}${location.pathname}`;
  const told = [`Bonkcade, ${date}`, ...lines, ...run, address];
  find<HTMLTextAreaElement>("#today textarea").value = told.join("\n");
  find("#copy-today").hidden = Object.keys(marks).length === 0;
}
