/** The wardrobe's table, and the pictures of its things. It only looks up what Python decided. */

import { html } from "lit-html";
import type { Closet, Goal, Rail, Thing } from "../generated/wardrobe.ts";
import written from "../generated/wardrobe-rails.json?raw";
import { _, parseWithWords } from "../shell/words.ts";
import checkers from "./checkers.svg?url";
import gambit from "./gambit.svg?url";
import gym from "./gym.svg?url";

export type Listed = Thing & { rail: Rail };
export type Prize = Listed & { goal: Goal };

const SHEETS: Record<string, string> = { checkers, gambit, gym };

export const GAMES: Record<string, string> = {
  checkers: _("Checkers"),
  gambit: _("Chess"),
  gym: _("Gym"),
};

export const rails: readonly Rail[] = parseWithWords(written);
export const things: Listed[] = rails.flatMap((rail) => rail.things.map((it) => ({ ...it, rail })));
export const prizes = things.filter((thing): thing is Prize => thing.goal !== null);

export const prizeNamed = (name: string | null) => prizes.find(({ id }) => id === name);

export const reached = ({ tallies }: Closet, { goal }: Prize) =>
  Math.min(tallies[goal.tally] ?? 0, goal.count);

export const picture = ({ id, rail }: Listed, look = "") =>
  html`<svg class="thing ${look}" aria-hidden="true"><use href="${SHEETS[rail.game]}#${id}"></use></svg>`;

/** It names the game, if that isn't the one in which the thing is worn. */
export function goalOf({ goal: { game, text }, rail }: Prize): string {
  const elsewhere = game === "gambit-run" ? "Bonk Run" : game !== rail.game && GAMES[game ?? ""];
  return elsewhere ? _("{game}: {goal}", { game: elsewhere, goal: text }) : text;
}

/** A locked thing: its outline, how to win it, and how far that has got. */
export function toWin(thing: Prize, done: number, heading: string = thing.name) {
  const { count } = thing.goal;
  const gauge = html`<span class="gauge" .style=${`--done: ${(100 * done) / count}%`}
    >${_("{done:,} of {all:,}", { done, all: count })}</span>`;
  return html`${picture(thing, "is-locked")}
    <span class="how"><b>${heading}</b> <small>${goalOf(thing)}</small> ${gauge}</span>`;
}
