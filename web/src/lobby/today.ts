/** Today's three as one button, and the way to the calendar of stamps. It only compares dates. */

import { html, nothing } from "lit-html";
import type { Daily } from "../generated/shell.ts";
import { find } from "../shell/dom.ts";
import { panel } from "../shell/templates.ts";
import { _, ngettext } from "../shell/words.ts";
import { DAY_MS, type Day, Diary, nextStopAddress, todayNumber, withMark } from "./days.ts";
import { front } from "./front.ts";
import { RIM, stamp } from "./stamp.ts";
import pictures from "./trophies.svg?url";

const MINUTE_MS = 60_000;
/** `#stamps` opens the calendar, and `#stamps=2026-12-25` opens it at that day. */
const STAMPS_ADDRESS = /^#stamps(?:=(.*))?$/;
const { dailies } = front;

let calendar: typeof import("./stamps/dialog.ts") | undefined;
let trouble = "";

const drawNews = panel(
  find("#today header"),
  (news: string[]) => html`<p id="today-news">${news.join(" · ")}</p>`,
);
const drawOuting = panel(
  find("#today"),
  (day: Day, isBlank: boolean) => html`${outing(day)}
    <button id="open-stamps" type="button" class="button" aria-label=${_("Calendar of stamps")} ?hidden=${isBlank} @click=${() => open()}>
      <i aria-hidden="true" data-day=${new Date().getUTCDate()}></i></button>
    ${trouble && html`<p class="problem" role="alert">${trouble}</p>`}`,
);

export function followToday(): void {
  setInterval(showToday, MINUTE_MS / 2);
  addEventListener("hashchange", followAddress);
  followAddress();
}

export function showToday(): void {
  const [diary, today] = [new Diary(), todayNumber()];
  const [day, streak] = [diary.underWay(today), diary.streak(today)];
  const run = streak ? [ngettext("🔥 {n} day", "🔥 {n} days", streak)] : [];
  const news = [...run, day.number === today ? countdown() : _("Finish yesterday's")];
  drawNews(diary.isBlank ? [_("2 puzzles and a run"), _("6 min")] : news);
  drawOuting(day, diary.isBlank);
  calendar?.refresh();
}

function outing(day: Day) {
  const label = day.stamp ? dailies.finished : day.done ? dailies.resume : dailies.start;
  const prize = day.stamp
    ? stamp(day.number, day.stamp)
    : html`<svg class="stamp is-to-win" viewBox="0 0 100 100" aria-hidden="true"><path d=${RIM}/><text x="50" y="67">?</text></svg>`;
  return html`<a id="outing" class="button" href=${day.stamp ? `#stamps=${day.date}` : nextStopAddress(day)}
    @click=${day.stamp ? (event: Event) => seeStamp(event, day) : nothing}>
    ${dailies.stops.map((each) => stop(each, day))}${prize}
    <strong class="button is-bright">${label}</strong></a>`;
}

function stop({ game, name, picture, done }: Daily, { marks, stamp }: Day) {
  const mark = marks[game];
  return html`<span class="stop ${mark || stamp ? "is-done" : ""}" data-daily=${game} data-colours=${game}>
    <i><svg aria-hidden="true"><use href="${pictures}#${picture}"></use></svg></i>
    <span>${name} <small ?hidden=${!mark}>${mark && withMark(done, mark)}</small></span></span> `;
}

/** Following the link would leave a step in the browser's history. */
function seeStamp(event: Event, { date }: Day): void {
  event.preventDefault();
  open(date);
}

function followAddress(): void {
  const asked = STAMPS_ADDRESS.exec(location.hash);
  if (!asked) return;
  history.replaceState(null, "", location.pathname + location.search);
  open(asked[1]);
}

async function open(date?: string): Promise<void> {
  calendar ??= await import("./stamps/dialog.ts").catch(() => undefined);
  trouble = calendar ? "" : _("The calendar didn't download. Check the connection, and reload.");
  showToday();
  calendar?.open(date);
}

function countdown(): string {
  const n = Math.ceil((DAY_MS - (Date.now() % DAY_MS)) / MINUTE_MS);
  return n < 60 ? _("New in {n} min", { n }) : _("New in {n} h", { n: Math.floor(n / 60) });
}
