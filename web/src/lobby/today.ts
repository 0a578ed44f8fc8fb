/** Today's three, the streak, and the few lines that tell a friend. */

import type { Days } from "../generated/shell.ts";
import { readStored } from "../shell/cards.ts";
import { copyFrom } from "../shell/clipboard.ts";
import { find, setText } from "../shell/dom.ts";
import { publicAddress } from "../shell/public-address.ts";

const [MINUTE_MS, DAY_MS] = [60_000, 86_400_000];
const UNDONE = "⬜";
const KEY = "arcade/today";

/** Left out of the copied lines if no friend could open it. */
let site: string[] = [];

export function followToday(): void {
  showToday();
  publicAddress().then(({ address, reach }) => {
    site = reach === "anyone" || reach === "network" ? [address] : [];
    showToday();
  });
  for (const sign of ["pageshow", "storage", "focus"]) addEventListener(sign, showToday);
  setInterval(showToday, MINUTE_MS / 2);
  find("#copy-today").addEventListener("click", async () => {
    const field = find<HTMLTextAreaElement>("#today textarea");
    field.hidden = false;
    field.hidden = await copyFrom(field);
    if (field.hidden) setText(find("#copy-today"), "Copied!");
  });
}

interface Standing {
  marks: Record<string, string>;
  streak: number;
}

/** Version 1 stays in storage until the next of the three is done. */
interface DaysV1 extends Standing {
  day: number;
  holds_until: number;
}

function standing(today: number): Standing {
  const read = ({ marks, streaks }: Days) => ({
    marks: { ...marks[today] },
    streak: Number(streaks.find(({ since, until }) => since <= today && today <= until)?.days ?? 0),
  });
  const readV1 = ({ day, marks, streak, holds_until }: DaysV1) => ({
    marks: day === today ? { ...marks } : {},
    streak: today <= holds_until ? Number(streak) : 0,
  });
  return readStored(KEY, read, 2) ?? readStored(KEY, readV1) ?? { marks: {}, streak: 0 };
}

export function showToday(): void {
  const today = Math.floor(Date.now() / DAY_MS);
  const { marks, streak } = standing(today);
  const lines = [...document.querySelectorAll<HTMLElement>("#today a")].map((tile) => {
    const mark = marks[tile.dataset.daily ?? ""];
    tile.classList.toggle("is-done", mark !== undefined);
    setText(find("small", tile), mark ? `${/^\d/.test(mark) ? "Score" : "Done"} ${mark}` : "Play");
    return `${tile.dataset.emoji} ${mark ?? UNDONE}`;
  });
  const minutes = Math.ceil((DAY_MS - (Date.now() % DAY_MS)) / MINUTE_MS);
  const wait = minutes < 60 ? `${minutes} min` : `${Math.floor(minutes / 60)} h`;
  const run = streak ? [`🔥 ${streak} ${streak === 1 ? "day" : "days"}`] : [];
  setText(find("#today-news"), [...run, `New in ${wait}`].join(" · "));
  const date = new Date().toISOString().slice(0, 10);
  const told = [`Bonkcade, ${date}`, ...lines, ...run, ...site];
  find<HTMLTextAreaElement>("#today textarea").value = told.join("\n");
  find("#copy-today").hidden = Object.keys(marks).length === 0;
}
