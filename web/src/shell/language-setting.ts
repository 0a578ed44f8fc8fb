/** Changes the language. Every game resumes after a reload, so that is how all its words change. */

import { html, render } from "lit-html";
import {
  LANGUAGE_KEY,
  languageFor,
  languages,
  storedLanguage,
  translations,
} from "../language/choice.ts";
import { explain, saving } from "./storage.ts";
import { _ } from "./words.ts";

const AUTOMATIC = "auto";

const opened = languageFor(storedLanguage());
const row = Object.assign(document.createElement("div"), { className: "language" });

/** The row for a list of settings. From now on, the page also follows another tab or an import. */
export function languageSetting(): HTMLElement {
  for (const sign of ["storage", "pageshow", "close"]) addEventListener(sign, follow, true);
  draw();
  return row;
}

/** It waits for a dialog, which may hold what was typed, and for a game that couldn't be saved. */
async function follow(): Promise<void> {
  const lang = languageFor(storedLanguage());
  if (lang === opened) return draw();
  const refusal = await download(lang);
  if (refusal || saving.trouble || document.querySelector("dialog[open]")) draw(refusal);
  else location.reload();
}

async function choose(setting: string): Promise<void> {
  const lang = languageFor(setting);
  const refusal = (await download(lang)) ?? store(setting);
  if (refusal || lang === document.documentElement.lang) draw(refusal);
  else location.reload();
}

async function download(lang: string): Promise<string | undefined> {
  const address = translations.get(lang);
  const read = async (answer: Response) => answer.ok && answer.text();
  const isHere =
    !address ||
    (await fetch(address)
      .then(read)
      .catch(() => false));
  return isHere ? undefined : _("That language couldn't be downloaded. Check your connection.");
}

function store(setting: string): string | undefined {
  let cause = saving.trouble;
  try {
    if (!cause) localStorage.setItem(LANGUAGE_KEY, setting);
  } catch (error) {
    cause = explain(error);
  }
  return cause ? _("Can't save: {cause}.", { cause }) : undefined;
}

function draw(refusal?: string): void {
  const onChange = ({ target }: Event) => choose((target as HTMLSelectElement).value);
  render(
    html`<label>${_("Language")}
        <select @change=${onChange}>
          <option value=${AUTOMATIC}>${_("Automatic")}</option>
          ${languages.map((tag) => html`<option value=${tag} lang=${tag}>${ownName(tag)}</option>`)}
        </select>
      </label>
      <p role="alert" class=${refusal ? "is-shown" : ""}>${refusal}</p>`,
    row,
  );
  const chosen = languages.find((tag) => tag === storedLanguage());
  for (const select of row.querySelectorAll("select")) select.value = chosen ?? AUTOMATIC;
}

function ownName(tag: string): string {
  const name = new Intl.DisplayNames(tag, { type: "language" }).of(tag.replace(/-.*/, "")) ?? tag;
  return name.replace(/^./, (first) => first.toLocaleUpperCase(tag));
}
