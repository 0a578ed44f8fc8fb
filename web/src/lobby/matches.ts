/** This device's matches. The games list them, and the server says whose turn it is. */

import { games } from "virtual:python";
import { html } from "lit-html";
import written from "../generated/lobby-matches.json?raw";
import type { ListedMatch, MatchStanding } from "../generated/shell.ts";
import { readStored } from "../shell/cards.ts";
import { find } from "../shell/dom.ts";
import { askServer, OFFLINE, servedByServer, UNREACHABLE } from "../shell/server.ts";
import { headTitleWith } from "../shell/tab-title.ts";
import { panel } from "../shell/templates.ts";
import { _, ngettext, parseWithWords } from "../shell/words.ts";

/** It is `idle` while the page is hidden, and while every match is finished. */
const ASK_EVERY_MS = { watched: 15_000, idle: 60_000 };
const MOST_A_REQUEST = 100;
const LISTS = /\/online\/(matches|finished)$/;

type Match = ListedMatch & { game: string; finished: boolean };
type Turn = { turn: number | null; seats: number; rematch?: number };

const standings: MatchStanding[] = parseWithWords(written);
/** The server's last word on each match, and its turn in storage then. Null if it is gone. */
const heard = new Map<string, { news: Turn | null; stored: number }>();
const section = find("#matches");
const draw = panel(section, list);
let trouble: string | null = null;
let timer: number | undefined;
let asking = false;

export function followMatches(): void {
  if (!servedByServer) return;
  show();
  for (const sign of ["pageshow", "online", "offline", "focus"]) addEventListener(sign, refresh);
  document.addEventListener("visibilitychange", () => document.hidden || refresh());
  addEventListener("storage", ({ key }) => (key === null || LISTS.test(key)) && show());
  refresh();
}

function listed(): Match[] {
  const read = (kind: string) =>
    games.flatMap((game) => {
      const mark = ({ matches }: { matches: ListedMatch[] }) =>
        matches.map((match) => ({ ...match, game, finished: kind === "finished" }));
      const key = `${game}/online/${kind}`;
      return readStored(key, mark) ?? [];
    });
  const byId = new Map([...read("finished"), ...read("matches")].map((each) => [each.id, each]));
  return [...byId.values()].filter(({ id }) => heard.get(id)?.news !== null);
}

/** What Python says of it, if anything. A game's own page may have seen it move on since the news. */
function withStanding(match: Match): (Match & MatchStanding)[] {
  if (heard.get(match.id)?.stored !== match.turn) heard.delete(match.id);
  const news = heard.get(match.id)?.news;
  const stored = [Number(match.finished), Number(!!match.opponent), match.seat, match.turn];
  const facts = [...stored, news?.turn, news?.seats, news?.rematch].join();
  return standings
    .filter(({ cases }) => cases.includes(facts))
    .map((its) => ({ ...match, ...its }));
}

export async function refresh(): Promise<void> {
  if (asking || !servedByServer) return;
  asking = true;
  clearTimeout(timer);
  const matches = listed();
  trouble = null;
  for (let at = 0; at < matches.length && !trouble; at += MOST_A_REQUEST)
    trouble = await ask(matches.slice(at, at + MOST_A_REQUEST));
  asking = false;
  show();
  const idle = document.hidden || matches.every(({ finished }) => finished);
  timer = window.setTimeout(refresh, idle ? ASK_EVERY_MS.idle : ASK_EVERY_MS.watched);
}

/** Gives the trouble, if any. */
async function ask(matches: Match[]): Promise<string | null> {
  if (!navigator.onLine) return OFFLINE;
  try {
    const query = new URLSearchParams(matches.map(({ id }) => ["match", id]));
    const answer = await askServer(`turns?${query}`);
    const said = parseWithWords(await answer.text());
    if (!answer.ok) return said.message ?? said.text ?? UNREACHABLE;
    for (const { id, turn } of matches) heard.set(id, { news: said[id] ?? null, stored: turn });
    return null;
  } catch {
    return UNREACHABLE;
  }
}

function show(): void {
  const rows = listed()
    .flatMap(withStanding)
    .sort((one, other) => Number(other.yours) - Number(one.yours));
  section.hidden = rows.length === 0;
  draw(rows);
  const count = rows.filter(({ yours }) => yours).length;
  headTitleWith(count ? ngettext("Your turn", "Your turn ({n})", count) : null);
}

function list(rows: (Match & MatchStanding)[]) {
  const note = trouble && _("{trouble} These are as they were last seen.", { trouble });
  return html`<ul>${rows.map(row)}</ul><p role="status" ?hidden=${!note}>${note}</p>`;
}

function row({ game, id, opponent, terms, status, yours }: Match & MatchStanding) {
  const title = find(`.cabinet[data-game=${game}] h2`).textContent;
  const heading = opponent ? _("{game} v {opponent}", { game: title, opponent }) : title;
  return html`<li><a class=${yours ? "is-yours" : ""} href="./${game}/?${new URLSearchParams({ match: id })}"
    ><span><b>${heading}</b>${terms}</span><strong>${status}</strong></a></li>`;
}
