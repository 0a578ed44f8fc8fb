/** This device's unfinished matches. The games list them, and the server says whose turn it is. */

import { games } from "virtual:python";
import type { ListedMatch } from "../generated/shell.ts";
import { readStored } from "../shell/cards.ts";
import { find, make } from "../shell/dom.ts";
import { api, servedByServer } from "../shell/server.ts";
import { headTitleWith } from "../shell/tab-title.ts";

const ASK_EVERY_MS = 4000;
const OVER = -1;

type Turns = Record<string, { turn: number | null; seats: number } | undefined>;

export function followMatches(): void {
  if (!servedByServer) return;
  show(undefined);
  for (const sign of ["pageshow", "storage", "online", "focus"]) addEventListener(sign, refresh);
  setInterval(refresh, ASK_EVERY_MS);
}

function listed(): (ListedMatch & { game: string })[] {
  return games.flatMap(
    (game) =>
      readStored(`${game}/online/matches`, ({ matches }: { matches: ListedMatch[] }) =>
        matches.map((match) => ({ ...match, game })),
      ) ?? [],
  );
}

async function refresh(): Promise<void> {
  const query = new URLSearchParams(listed().map(({ id }) => ["match", id]));
  if (query.size === 0 || !navigator.onLine) return show(undefined);
  const asked = fetch(api(`turns?${query}`)).then((answer) =>
    answer.ok ? answer.json() : undefined,
  );
  show(await asked.catch(() => undefined));
}

/** Without `turns`, each is as it was last seen. */
function show(turns: Turns | undefined): void {
  const rows = listed()
    .filter(({ id }) => !turns || turns[id])
    .map((match) => ({ ...match, ...standing(match, turns?.[match.id]) }))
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
  if (find("#matches ul").textContent !== items.map((item) => item.textContent).join(""))
    find("#matches ul").replaceChildren(...items);
  find("#matches").hidden = rows.length === 0;
  const count = rows.filter(({ yours }) => yours).length;
  headTitleWith(count ? `Your turn${count > 1 ? ` (${count})` : ""}` : null);
}

function standing(match: ListedMatch, news: Turns[string]) {
  const turn = news?.turn ?? match.turn;
  if (news ? news.seats < 2 : !match.opponent) return { status: "Not joined yet", yours: false };
  if (turn === OVER) return { status: "See how it ended", yours: false };
  return { status: turn === match.seat ? "Your turn" : "Their turn", yours: turn === match.seat };
}
