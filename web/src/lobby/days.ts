/** Looks days up in what Python has stored. Days are counted from 1970, in UTC. */

import type { Days } from "../generated/shell.ts";
import { readStored } from "../shell/cards.ts";
import { _ } from "../shell/words.ts";
import { cabinets } from "./cards.ts";
import { front } from "./front.ts";

export const DAY_MS = 86_400_000;
const KEY = "arcade/today";
const { stops, stamps: kinds, page_days, grace_ms } = front.dailies;

/** An older version stays in storage until the next of the three is done. */
interface DaysV1 {
  day: number;
  marks: Record<string, string>;
  streak: number;
  holds_until: number;
}

export interface Day {
  number: number;
  /** Such as 2026-12-25. */
  date: string;
  /** By game. A stamp that came back from a cookie may have none. */
  marks: Record<string, string>;
  done: number;
  /** `on-time` or `late`. */
  stamp: string | undefined;
}

export const todayNumber = () => Math.floor(Date.now() / DAY_MS);
export const dateOf = (day: number) => new Date(day * DAY_MS).toISOString().slice(0, 10);

/** As storage is at the time that this is made. */
export class Diary {
  readonly #days =
    readStored(KEY, whole, 3) ??
    readStored(KEY, whole, 2) ??
    readStored(KEY, fromV1) ??
    whole({ marks: {}, streaks: [] });

  day(number: number): Day {
    const { marks: onTime, late_marks, stamps } = this.#days;
    const marks = { ...late_marks[number], ...onTime[number] };
    const marked = stops.filter(({ game }) => marks[game]).length;
    const sign = String(stamps[Math.floor(number / page_days)])[number % page_days] ?? "";
    // Before version 3 there are no pages of stamps, and nothing is late.
    const stamp = kinds[sign] ?? (marked === stops.length ? "on-time" : undefined);
    return { number, date: dateOf(number), marks, done: stamp ? stops.length : marked, stamp };
  }

  /** Just after midnight, an outing that was left half done comes before the new one. */
  underWay(today: number): Day {
    const [old, fresh] = [this.day(today - 1), this.day(today)];
    return Date.now() % DAY_MS < grace_ms && old.done && !old.stamp && !fresh.done ? old : fresh;
  }

  get isBlank(): boolean {
    return Object.values(this.#days).every((part) => Object.keys(part).length === 0);
  }

  streak(today: number): number {
    const running = this.#days.streaks.find(({ since, until }) => since <= today && today <= until);
    return Number(running?.days ?? 0);
  }

  get stamps(): number {
    const { marks, stamps } = this.#days;
    const signs = [...Object.values(stamps).join("")].filter((sign) => kinds[sign]);
    const isFull = (day: string) => stops.every(({ game }) => marks[day]?.[game]);
    return signs.length || Object.keys(marks).filter(isFull).length;
  }
}

/** Of the first stop that isn't done. Today's names no day until it is begun, as it may end first. */
export function nextStopAddress({ number, date, marks, done }: Day): string {
  const next = stops.find(({ game }) => !marks[game]);
  const page = cabinets.find(({ game }) => game === next?.game)?.address;
  return `${page}?mode=daily${done || number !== todayNumber() ? `&day=${date}` : ""}`;
}

/** A score is stored with its digits grouped as in English. */
export function withMark(words: string, mark: string): string {
  const n = Number(mark.replaceAll(",", ""));
  return words.replace("{mark}", Number.isNaN(n) ? mark : _("{n:,}", { n }));
}

function whole(days: Pick<Days, "marks" | "streaks"> & Partial<Days>) {
  return {
    marks: { ...days.marks },
    late_marks: { ...days.late_marks },
    stamps: { ...days.stamps },
    streaks: days.streaks.map((streak) => ({ ...streak })),
  };
}

function fromV1({ day, marks, streak, holds_until }: DaysV1) {
  const streaks = [{ since: 0, until: holds_until, days: streak }];
  return whole({ marks: { [day]: marks }, streaks });
}
