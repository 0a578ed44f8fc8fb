/** Making a match, its invitation, and its menu. */

import { html } from "lit-html";
import { cache } from "lit-html/directives/cache.js";
import type {
  Invitation,
  MatchView,
  OnlineCommand,
  OnlineView,
  Terms,
} from "../generated/online.ts";
import { dialog } from "../shell/dialogs.ts";
import { addressAt, REACH_WARNINGS } from "../shell/public-address.ts";
import { api, servedByServer } from "../shell/server.ts";
import { button, type Press, sheet } from "../shell/templates.ts";
import { _ } from "../shell/words.ts";
import { matchButtons } from "./buttons.ts";
import { type Ask, termsForm } from "./terms.ts";

const QR_RETRY_MS = 5000;
const FOR_THE_NETWORK = "bonkcade serve --lan";

/** What is the page's own. `copied` is null until it has been tried. */
interface Own {
  problem: string | null;
  copied: boolean | null;
  copy(): void;
  ask: Ask;
}

type Send = Press<OnlineCommand>;

export function friendDialog(view: OnlineView, terms: Terms, own: Own, press: Send) {
  const leave: Send = (command) => {
    dialog("friend").close();
    press(command);
  };
  const form = servedByServer ? newMatch(view, terms, own.ask, leave) : null;
  return sheet(
    { id: "friend", title: view.friend_title, look: "terms" },
    html`<p id="friend-problem" class="problem" role="alert">${view.problem ?? own.problem}</p>
      ${cache(view.match ? inMatch(view.match, own, leave) : form)}`,
  );
}

function newMatch(view: OnlineView, terms: Terms, ask: Ask, leave: Send) {
  const sides = { 0: _("I go first"), 1: _("I go second"), either: _("Either") };
  const others = view.other_matches.map(
    ({ opponent, terms, join }) =>
      html`<li><button type="button" class="list-item" @click=${() => leave(join)}><b>${opponent}</b><span>${terms}</span></button></li>`,
  );
  return termsForm(
    {
      id: "new-match",
      rules: terms.rules,
      clocks: terms.match_clocks,
      intro: _("You get a link to send to your friend. No sign-up."),
      submit: _("Create match"),
      fields: html`<fieldset id="match-side" class="tabs" aria-label=${_("Who moves first")}>
        ${Object.entries(sides).map(([side, words], at) => html`<label><input type="radio" name="side" value=${side} ?checked=${!at}><span>${words}</span></label>`)}
      </fieldset>`,
      after: html`${button(view.last_match, leave)}
        <ul id="own-matches" aria-label=${_("Your unfinished matches")}>${others}</ul>`,
    },
    (chosen, form) => {
      const side = form.get("side") === "either" ? Math.round(Math.random()) : form.get("side");
      return ask({ type: "CreateMatch", ...chosen, player: Number(side) });
    },
  );
}

function inMatch(match: MatchView, own: Own, leave: Send) {
  const link = match.invitation && invitation(match.invitation, match, own);
  const tuckedAway = html`<details id="for-watchers"><summary class="button">${_("Invite someone to watch")}</summary>${link}</details>`;
  return html`<div id="in-match">
    <div><p id="match-status">${match.status}</p><p id="match-terms" class="note">${match.terms}</p></div>
    <div id="all-buttons" class="row">${matchButtons(match.menu, leave)}</div>
    ${link && (match.inviting ? link : tuckedAway)}
    <button id="leave-match" type="button" class="button is-quiet"
      @click=${() => leave({ type: "LeaveMatch" })}>${_("Leave the match")}</button>
  </div>`;
}

function invitation({ site, local_only, use }: Invitation, { id, inviting }: MatchView, own: Own) {
  const { address, reach } = addressAt(site);
  const link = `${address}?match=${id}`;
  const code = api(`qr?${new URLSearchParams({ link })}`).href;
  const askAgain = ({ target }: { target: HTMLImageElement }) =>
    inviting && setTimeout(() => target.setAttribute("src", target.src), QR_RETRY_MS);
  const tried = own.copied ? _("Copied!") : _("Copy it from the box");
  const [before, after] = _(
    "Only this computer can open that link. To let a friend on your network in, start the server again with {command}. The match will still be here.",
    { command: FOR_THE_NETWORK },
  ).split(FOR_THE_NETWORK);
  return html`<div id="invitation">
      <img width="176" height="176" alt=${_("The link as a QR code")} src=${code} ?hidden=${local_only} @error=${askAgain}>
      <div>
        <p id="link-for">${use} ${reach === "network" ? REACH_WARNINGS.network : ""}</p>
        <input class="field" readonly aria-label=${_("Invitation link")} .value=${link}
          @focus=${({ target }: { target: HTMLInputElement }) => target.select()}>
        <button id="copy-link" type="button" class="button ${inviting ? "is-main" : ""}"
          @click=${own.copy}>${own.copied === null ? _("Copy link") : tried}</button>
      </div>
    </div>
    <p id="local-only" class="note" ?hidden=${!local_only}>${before}<code>${FOR_THE_NETWORK}</code>${after}</p>`;
}
