/** The Menu: the controls that a phone has no room for, the settings, and the rules. */

import { html, nothing } from "lit-html";
import { languageSetting } from "../shell/language-setting.ts";
import { lobbyAddress } from "../shell/lobby-address.ts";
import { icon, panel, sheet } from "../shell/templates.ts";
import { _ } from "../shell/words.ts";

interface Parts {
  /** A laptop has these in plain sight, so there they are left out. */
  tray: unknown;
  /** The game's own settings. */
  settings?: unknown;
  rules: unknown;
}

const SWITCHES = {
  music: _("Music"),
  sounds: _("Sound effects"),
  talk: _("Rivals talk"),
  vibration: _("Vibration"),
  reducedMotion: _("Reduce motion"),
};

const language = languageSetting();

export const menuButton = html`<button id="open-menu" type="button" class="button is-square" data-opens="menu"
  aria-label=${_("Menu")} title=${_("Menu")}>${icon("menu")}</button>`;

/** Gives the function that draws it. `parts` is called only while it is open. */
export function menu(parts: () => Parts | undefined): () => void {
  let isOpen = false;
  const draw = panel(document.body, () =>
    sheet({ id: "menu", title: _("Menu") }, isOpen ? body(parts()) : nothing),
  );
  const turn = (open: boolean) => {
    isOpen = open;
    draw();
  };
  const isAbout = ({ target }: Event, part: string) =>
    target instanceof Element && target.closest(part);
  document.addEventListener("click", (event) => isAbout(event, "[data-opens=menu]") && turn(true));
  addEventListener("close", (event) => isAbout(event, "#menu:not([open])") && turn(false), true);
  draw();
  return draw;
}

function body(parts?: Parts): unknown {
  const row = ([setting, label]: [string, string]) =>
    html`<button type="button" class="switch" data-setting=${setting}>${label}</button>`;
  return html`<div id="tray">${parts?.tray}</div>
    <button type="button" class="button" data-closes data-opens="wardrobe">${icon("hanger")}${_("Wardrobe")}</button>
    <div class="settings">${Object.entries(SWITCHES).map(row)}${parts?.settings}${language}</div>
    <a class="button" href="./saves.html" ?hidden=${lobbyAddress() !== null}>${_("Saves")}</a>
    ${parts?.rules}`;
}
