/** This device's matches. The games list them, and the server says whose turn it is. */

import { games } from "virtual:python";
import type { ListedMatch } from "../generated/shell.ts";
import { readStored } from "../shell/cards.ts";
import { find, make, setText } from "../shell/dom.ts";
import { askServer, OFFLINE, servedByServer, UNREACHABLE } from "../shell/server.ts";
import { headTitleWith } from "../shell/tab-title.ts";

/** It is `idle` while the page is hidden, and while every match is finished. */
const ASK_EVERY_MS = { watched: 15_000, idle: 60_000 };
const MOST_A_REQUEST = 100;
const OVER = -1;
const LISTS = /\/online\/(matches|finished)$/;

type Match = ListedMatch & { game: string; finished: boolean };
type Turn = { turn: number | null; seats: number; rematch?: number };

/** The server's last word on each match, and its turn in storage then. Null if it is gone. */
const heard = new Map<string, { news: Turn | null; stored: number }>();
const note = make("p", "");
let trouble: string | null = null;
let timer: number | undefined;
let asking = false;

export function followMatches(): void {
  if (!servedByServer) return;
  note.role = "status";
  find("#matches").append(note);
  show();
  for (const sign of ["pageshow", "online", "offline", "focus"]) addEventListener(sign, refresh);
  document.addEventListener("visibilitychange", () => document.hidden || refresh());
  addEventListener("storage", ({ key }) => (key === null || LISTS.test(key)) && show());
  refresh();
}

function listed(): Match[] {
  const read = (list: string) =>
    games.flatMap(
      (game) =>
        readStored(`${game}/online/${list}`, ({ matches }: { matches: ListedMatch[] }) =>
          matches.map((match) => ({ ...match, game, finished: list === "finished" })),
        ) ?? [],
    );
  const byId = new Map([...read("finished"), ...read("matches")].map((each) => [each.id, each]));
  return [...byId.values()].filter(({ id }) => heard.get(id)?.news !== null);
}

/** Unless a game's own page has seen the match move on since. */
function newsOf({ id, turn }: Match): Turn | undefined {
  const last = heard.get(id);
  if (last && last.stored !== turn) heard.delete(id);
  return heard.get(id)?.news ?? undefined;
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
    const said = await answer.json();
    if (!answer.ok) return said.text ?? UNREACHABLE;
    for (const { id, turn } of matches) heard.set(id, { news: said[id] ?? null, stored: turn });
    return null;
  } catch {
    return UNREACHABLE;
  }
}

function show(): void {
  const rows = listed()
    .flatMap((match) => {
      const stands = standing(match, newsOf(match));
      return stands ? [{ ...match, ...stands }] : [];
    })
    .sort((one, other) => Number(other.yours) - Number(one.yours));
  const items = rows.map(({ game, id, opponent, terms, status, yours }) => {
    const title = find(`.cabinet[data-game=${game}] h2`).textContent;
    const about = make(
      "span",
      "",
      make("b", "", opponent ? `${title} v ${opponent}` : title),
      terms,
    );
    const link = make("a", yours ? "is-yours" : "", about, make("strong", "", status));
    link.href = `./${game}/?${new URLSearchParams({ match: id })}`;
    return make("li", "", link);
  });
  if (find("#matches ul").innerHTML !== items.map((item) => item.outerHTML).join(""))
    find("#matches ul").replaceChildren(...items);
  find("#matches").hidden = rows.length === 0;
  setText(note, trouble ? `${trouble} These are as they were last seen.` : "");
  note.hidden = !trouble;
  const count = rows.filter(({ yours }) => yours).length;
  headTitleWith(count ? `Your turn${count > 1 ? ` (${count})` : ""}` : null);
}

/** Null for a finished match with nothing new in it. */
function standing(match: Match, news: Turn | undefined) {
  const { seat, finished } = match;
  const turn = news?.turn ?? (finished ? OVER : match.turn);
  if (news ? news.seats < 2 : !match.opponent) return { status: "Not joined yet", yours: false };
  if (turn !== OVER)
    return { status: turn === seat ? "Your turn" : "Their turn", yours: turn === seat };
  if (!finished) return { status: "See how it ended", yours: false };
  if (news?.rematch === seat) return { status: "Rematch offered", yours: false };
  const unseenOffer = news?.rematch === 1 - seat && match.turn !== seat;
  return unseenOffer ? { status: "Rematch?", yours: true } : null;
}
