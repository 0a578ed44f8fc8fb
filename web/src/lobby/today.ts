/** Today's three, the streak, and the few lines that tell a friend. It only compares dates. */

import { html } from "lit-html";
import { createRef, ref } from "lit-html/directives/ref.js";
import type { Days } from "../generated/shell.ts";
import { readStored } from "../shell/cards.ts";
import { copyFrom } from "../shell/clipboard.ts";
import { find } from "../shell/dom.ts";
import { publicAddress } from "../shell/public-address.ts";
import { panel } from "../shell/templates.ts";
import { _, ngettext } from "../shell/words.ts";
import { front } from "./front.ts";

const [MINUTE_MS, DAY_MS] = [60_000, 86_400_000];
const KEY = "arcade/today";

/** Version 1 stays in storage until the next of the three is done. */
interface DaysV1 {
  day: number;
  marks: Record<string, string>;
  streak: number;
  holds_until: number;
}

/** Left out of the copied lines if no friend could open it. */
let site: string[] = [];
let copying: "untried" | "by hand" | "copied" = "untried";

const field = createRef<HTMLTextAreaElement>();
const drawHeader = panel(
  find("#today header"),
  (news: string[], anyDone: boolean) => html`<p id="today-news">${news.join(" · ")}</p>
    <button id="copy-today" type="button" class="button" ?hidden=${!anyDone} @click=${copy}
      >${copying === "copied" ? _("Copied!") : _("Copy")}</button>`,
);
const drawLines = panel(
  find("#today"),
  (
    lines: string[],
  ) => html`<textarea class="field" ${ref(field)} readonly rows="6" .value=${lines.join("\n")}
    aria-label=${_("Today's results, to copy")} ?hidden=${copying !== "by hand"}></textarea>`,
);
const tiles = Object.entries(front.dailies).map(([game, daily]) => {
  const tile = find(`[data-daily=${game}]`);
  return {
    game,
    ...daily,
    tile,
    draw: panel(tile, (text: string) => html`<small ?hidden=${!text}>${text}</small>`),
  };
});

export async function followToday(): Promise<void> {
  setInterval(showToday, MINUTE_MS / 2);
  const { address, reach } = await publicAddress();
  site = reach === "anyone" || reach === "network" ? [address] : [];
  showToday();
}

export function showToday(): void {
  const { marks, streak } = standing(Math.floor(Date.now() / DAY_MS));
  const lines = tiles.map(({ game, done, line, line_undone, tile, draw }) => {
    const mark = marks[game];
    tile.classList.toggle("is-done", mark !== undefined);
    draw(mark ? done.replace("{mark}", mark) : "");
    return mark ? line.replace("{mark}", mark) : line_undone;
  });
  const run = streak ? [ngettext("🔥 {n} day", "🔥 {n} days", streak)] : [];
  drawHeader([...run, countdown()], Object.keys(marks).length > 0);
  drawLines([`Bonkcade, ${new Date().toISOString().slice(0, 10)}`, ...lines, ...run, ...site]);
}

function standing(today: number): Pick<DaysV1, "marks" | "streak"> {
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

function countdown(): string {
  const n = Math.ceil((DAY_MS - (Date.now() % DAY_MS)) / MINUTE_MS);
  return n < 60 ? _("New in {n} min", { n }) : _("New in {n} h", { n: Math.floor(n / 60) });
}

/** Without the clipboard API, only a field that is on show can be copied from. */
async function copy(): Promise<void> {
  copying = "by hand";
  showToday();
  if (field.value && (await copyFrom(field.value))) copying = "copied";
  showToday();
}
