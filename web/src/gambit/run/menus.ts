/** The Menu, and the dialog in which a level and an army are chosen. */

import { html, nothing } from "lit-html";
import { menu } from "../../board/menu.ts";
import type { Command, MenuView, Start } from "../../generated/gambit-run.ts";
import { confirmButton } from "../../shell/confirm.ts";
import { dialog } from "../../shell/dialogs.ts";
import { button, type Press, panel, sheet } from "../../shell/templates.ts";
import { _ } from "../../shell/words.ts";
import { figurePicture, propPicture } from "./figures.ts";
import * as props from "./props.ts";

const SIGNS = [
  [props.BURST, _("Bonks an enemy")],
  [props.STAR, _("Stuns")],
  [props.FLAKE, _("Freezes")],
  [props.ARROW, _("Shoves or drags")],
  [props.CROWN, _("Wins the battle")],
  [props.WARNING, _("Yours could be lost")],
  [props.CROSS, _("Yours will be lost")],
  [props.SKULL, _("Loses your king")],
  [props.TEETH, _("About to be eaten")],
] as const;

export class Menus {
  readonly #press: Press<Command>;
  readonly #drawMenu = menu(() => this.#view && this.#parts(this.#view));
  readonly #drawChooser = panel(document.body, (body: unknown) =>
    sheet({ id: "new-run", title: _("Choose a run") }, body),
  );
  #view: MenuView | undefined;
  /** What the open dialog's form holds. */
  #chosen: { level: string; army: string } | undefined;

  constructor(press: Press<Command>) {
    this.#press = (command) => {
      for (const id of ["menu", "new-run"]) dialog(id).close();
      return press(command);
    };
    this.#drawChooser(nothing);
    document.addEventListener("click", ({ target }) => {
      const view =
        target instanceof Element && target.closest("[data-opens=new-run]") && this.#view;
      if (view) this.#choose({ level: String(view.level), army: view.army });
      if (view) press({ type: "Wake" }); // It may be another day by now.
    });
  }

  show(view: MenuView): void {
    this.#view = view;
    this.#drawMenu();
    if (this.#chosen) this.#choose(this.#chosen);
  }

  #parts({ unfinished, give_up, rules }: MenuView) {
    const press = this.#press;
    const asking = { question: _("Really give up?"), look: "button" };
    return {
      tray: html`<button type="button" class="button" data-closes data-opens="new-run">${_("Choose a run")}</button>
        ${unfinished.map((each) => button({ ...each, label: _("Continue: {run}", { run: each.label }) }, press))}
        ${give_up && confirmButton({ ...asking, label: give_up.label }, () => press(give_up.command))}
        <button type="button" class="button" @click=${() => press({ type: "Export" })}>${_("Save this run as a file")}</button>
        <a class="button" href=${location.pathname}>${_("Play chess")}</a>`,
      rules: html`<h3>${_("How to play")}</h3><ul id="run-rules">${rules.map((rule) => html`<li>${rule}</li>`)}</ul>
        <ul id="run-signs">${SIGNS.map(([sign, means]) => html`<li>${propPicture(sign)}${means}</li>`)}</ul>`,
    };
  }

  #choose(chosen: { level: string; army: string }): void {
    this.#chosen = chosen;
    if (!this.#view) return;
    const { levels, armies, daily, daily_about } = this.#view;
    const radio = (name: "level" | "army", { id, is_open }: Start) =>
      html`<input type="radio" name=${name} .checked=${chosen[name] === id} ?disabled=${!is_open}
        @change=${() => this.#choose({ ...chosen, [name]: id })}>`;
    const army = (each: Start) => html`<label class="button">${radio("army", each)}
      <span><b>${each.name}</b> <small>${each.about}</small></span><span class="army">${each.figures.map(figurePicture)}</span></label>`;
    const start = () =>
      this.#press({ type: "NewRun", level: Number(chosen.level), army: chosen.army });
    const said = levels.find(({ id }) => id === chosen.level)?.about;
    this.#drawChooser(html`
      <fieldset><legend>${_("Level")}</legend>
        <div class="tabs">${levels.map((each) => html`<label title=${each.about}>${radio("level", each)}<span>${each.name}</span></label>`)}</div>
        <p class="note">${said}</p>
      </fieldset>
      <fieldset id="armies"><legend>${_("Army")}</legend>${armies.map(army)}</fieldset>
      <button type="button" class="button is-main is-big" @click=${start}>${_("Start")}</button>
      ${button(daily, this.#press)}
      <p class="note">${daily_about}</p>`);
  }
}
