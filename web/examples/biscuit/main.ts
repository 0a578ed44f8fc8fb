/** The whole page of a board game. Its Python is `tests/board/last_biscuit.py`. */

import code from "virtual:python/biscuit";
import { html } from "lit-html";
import { BoardPage } from "../../src/board/board-page.ts";
import type { Command, GameEvent, PageView } from "../../src/generated/biscuit.ts";
import { find } from "../../src/shell/dom.ts";
import { Host } from "../../src/shell/host.ts";
import { button, panel } from "../../src/shell/templates.ts";

const page = new BoardPage<Command, GameEvent, PageView>(new Host("biscuit", code));

const plate = ({ game }: PageView) => html`
  <p class="biscuits" aria-hidden="true">${Array.from({ length: game.left }, () => html`<i></i>`)}</p>
  <p role="status">${game.status}</p>
  <div class="row">${game.choices.map((choice) => button(choice, page.press))}</div>`;

page.start({ show: panel(find("#plate"), plate) });
