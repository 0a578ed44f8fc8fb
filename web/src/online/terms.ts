/** A form's choice of rules and a clock. */

import { html, nothing, type TemplateResult } from "lit-html";
import type { ClockOption, RulesOption, TimeControl } from "../generated/online.ts";
import { _ } from "../shell/words.ts";

const CUSTOM = "Custom";

interface Form {
  rules: readonly RulesOption[];
  clocks: readonly ClockOption[];
  intro: string;
  submit: string;
  /** A tap on one of the usual clocks is the whole choice. */
  atOnce?: boolean;
  id?: string;
  /** These go before and after the button that submits it. */
  fields?: unknown;
  after?: unknown;
}

type Chosen = (terms: { rules: string; clock: TimeControl | null }, form: FormData) => unknown;

/** What is filled in stays in the inputs, which a redraw leaves alone. */
export function termsForm(parts: Form, chosen: Chosen): TemplateResult {
  const choose = (data: FormData, clock: TimeControl | null) =>
    chosen({ rules: String(data.get("rules")), clock }, data);
  const submit = (event: SubmitEvent) => {
    event.preventDefault();
    const data = formData(event);
    choose(data, clockIn(data));
  };
  const usual = ({ label, clock }: ClockOption, index: number) =>
    parts.atOnce
      ? html`<button type="button" class="button"
          @click=${(event: Event) => choose(formData(event), clock)}>${label}</button>`
      : radioChip("clock", JSON.stringify(clock), index === 0, label);
  return html`<form id=${parts.id ?? nothing} ?data-at-once=${parts.atOnce}
    @submit=${submit} @change=${refuseNoTime}>
    <p>${parts.intro}</p>
    <fieldset class="terms-rules" aria-label=${_("Match rules")}>${parts.rules.map(rulesItem)}</fieldset>
    <fieldset class="chips terms-clocks" aria-label=${_("Clock")}>
      ${parts.clocks.map(usual)}${radioChip("clock", CUSTOM, false, _("Custom"))}
    </fieldset>
    <div class="terms-custom">
      ${numberField(_("Minutes"), "minutes", 4320, 5)}
      ${numberField(_("Seconds"), "seconds", 59, 0)}
      ${numberField(_("Seconds a move"), "increment", 3600, 3)}
    </div>
    ${parts.fields}
    <button type="submit" class="button is-main">${parts.submit}</button>
    ${parts.after}
  </form>`;
}

export const radioChip = (name: string, value: string, checked: boolean, label: string) =>
  html`<label class="button"><input type="radio" name=${name} value=${value} ?checked=${checked}>${label}</label>`;

const rulesItem = ({ id, label, about }: RulesOption, index: number) =>
  html`<label class="list-item"><input type="radio" name="rules" value=${id} ?checked=${index === 0}><b>${label}</b><span>${about}</span></label>`;

const numberField = (label: string, name: string, max: number, value: number) =>
  html`<label>${label} <input name=${name} type="number" inputmode="numeric" min="0" max=${max} value=${value}></label>`;

function formData({ currentTarget }: Event): FormData {
  return new FormData((currentTarget as Element).closest("form") ?? undefined);
}

function clockIn(data: FormData): TimeControl | null {
  if (data.get("clock") !== CUSTOM) return JSON.parse(String(data.get("clock")));
  const seconds = 60 * Number(data.get("minutes")) + Number(data.get("seconds"));
  return { seconds, increment: Number(data.get("increment")), each_move: null };
}

function refuseNoTime(event: Event): void {
  const [data, { seconds }] = [formData(event), event.currentTarget as HTMLFormElement];
  seconds.min = data.get("clock") === CUSTOM && !Number(data.get("minutes")) ? "1" : "0";
}
