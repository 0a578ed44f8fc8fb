/** A day in words: its date, and the few lines that tell a friend. */

import { _, locale, ngettext } from "../../shell/words.ts";
import { DAY_MS, type Day, withMark } from "../days.ts";
import { front } from "../front.ts";

/** A day as it is sent. `site` is null if no friend could open it. */
export interface Postcard {
  day: Day;
  streak: number;
  site: string | null;
}

export function spell(day: number, form: Intl.DateTimeFormatOptions): string {
  const options = { ...form, timeZone: "UTC" };
  return new Date(day * DAY_MS).toLocaleDateString(locale, options);
}

export const inFull = (day: number) => spell(day, { dateStyle: "long" });

export function standing({ stamp, done }: Day): string {
  if (stamp) return stamp === "late" ? _("Stamped late") : _("Stamped");
  const values = { n: done, all: front.dailies.stops.length };
  return done ? _("{n} of {all} done", values) : _("Not played");
}

export function lines({ day, streak, site }: Postcard): string {
  const marks = front.dailies.stops.flatMap(({ game, line, line_undone }) => {
    const mark = day.marks[game];
    return mark ? [withMark(line, mark)] : day.stamp ? [] : [line_undone];
  });
  const run = streak && ngettext("🔥 {n} day", "🔥 {n} days", streak);
  const late = day.stamp === "late" && standing(day);
  return [`Bonkcade, ${day.date}`, ...marks, run, late, site].filter(Boolean).join("\n");
}
