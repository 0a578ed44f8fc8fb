/** What a returning player was doing, which the page leads with, and their other matches. */

import { html, nothing } from "lit-html";
import { readCard } from "../shell/cards.ts";
import { find } from "../shell/dom.ts";
import { headTitleWith } from "../shell/tab-title.ts";
import { panel } from "../shell/templates.ts";
import { _ } from "../shell/words.ts";
import { cabinets, showCards } from "./cards.ts";
import { type MatchRow, matchRows, matchTrouble } from "./matches.ts";

/** By game. A sheet is fetched only when one of its rivals is drawn. */
const PORTRAITS: Record<string, URL> = {
  checkers: new URL("../checkers/rivals.svg", import.meta.url),
  gambit: new URL("../gambit/rivals.svg", import.meta.url),
};

interface Doing {
  game: string;
  address: string;
  heading: string;
  about?: string;
  detail: string;
  action: string;
  underWay: boolean;
  playedAt: number;
  /** It stands in front of the game's picture. */
  opponent: unknown;
  match?: MatchRow;
}

const [leading, others] = [find("#continue"), find("#matches")];
const drawLead = panel(leading, lead);
const drawOthers = panel(others, list);

export function showWhatIsGoingOn(): void {
  const matches = matchRows();
  const first = choose(matches);
  const rest = matches.filter((match) => match !== first?.match);
  leading.hidden = !first;
  others.hidden = rest.length === 0 && !(first?.match && matchTrouble());
  drawLead(first);
  drawOthers(rest);
  showCards(first?.address);
  const count = matches.filter(({ yours }) => yours).length;
  headTitleWith(count > 1 ? _("Your turn ({n})", { n: count }) : count ? _("Your turn") : null);
}

/** A match that waits for the player, or else the latest thing that is under way, or that ended. */
function choose(matches: MatchRow[]): Doing | undefined {
  if (matches[0]?.yours) return inMatch(matches[0]);
  return [...cabinets.flatMap(onThisDevice), ...matches.map(inMatch)].sort(
    (one, other) => Number(other.underWay) - Number(one.underWay) || other.playedAt - one.playedAt,
  )[0];
}

function onThisDevice({ game, title, address }: (typeof cabinets)[number]): Doing[] {
  const { resume, records, played_at, rival } = readCard(game);
  if (played_at === null) return [];
  const sheet = PORTRAITS[game];
  const portrait = html`<svg class="opponent" aria-hidden="true"><use href="${sheet}#${rival}-${resume ? "happy" : "calm"}"></use></svg>`;
  return [
    {
      game,
      address,
      heading: title,
      detail: resume ?? records[0] ?? "",
      action: resume ? _("Continue") : _("Play"),
      underWay: resume !== null,
      playedAt: played_at,
      opponent: sheet && rival ? portrait : nothing,
    },
  ];
}

function inMatch(match: MatchRow): Doing {
  return {
    game: match.game,
    address: match.address,
    heading: headingOf(match),
    about: aboutOf(match),
    detail: [match.status, match.left].filter(Boolean).join(" · "),
    action: _("Continue"),
    underWay: !match.finished,
    playedAt: match.playedAt,
    opponent: faceOf(match),
    match,
  };
}

function lead(doing: Doing | undefined) {
  if (!doing) return nothing;
  return html`<a href=${doing.address} data-colours=${doing.game}>
    <div class="scene"><img src=${cabinetOf(doing.game)?.picture} alt="">${doing.opponent}</div>
    <div class="what"><h2>${doing.heading}</h2><p>${doing.detail}</p>${doing.about && html`<small class="note">${doing.about}</small>`}</div>
    <span class="button is-main is-big">${doing.action}</span>
  </a>`;
}

function list(rows: MatchRow[]) {
  const trouble = matchTrouble();
  const note = trouble && _("{trouble} These are as they were last seen.", { trouble });
  return html`<ul>${rows.map(row)}</ul><p class="note" role="status" ?hidden=${!note}>${note}</p>`;
}

function row(match: MatchRow) {
  return html`<li><a class="button ${match.yours ? "is-yours" : ""}" href=${match.address}>
    ${faceOf(match)}
    <span><b>${headingOf(match)}</b><small>${aboutOf(match)}</small></span>
    <span><strong>${match.status}</strong><small>${match.left}</small></span>
  </a></li>`;
}

const headingOf = ({ game, opponent }: MatchRow) => opponent ?? cabinetOf(game)?.title ?? game;

const aboutOf = ({ game, opponent, terms }: MatchRow) =>
  opponent ? [cabinetOf(game)?.title, terms].join(" · ") : terms;

const faceOf = ({ face }: MatchRow) =>
  html`<i class="opponent" aria-hidden="true">${face ?? "🤝"}</i>`;

const cabinetOf = (name: string) => cabinets.find(({ game }) => game === name);
