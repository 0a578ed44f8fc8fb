/** Puts messages into the page's language: Python's as they arrive, and the page's own. */

import { keyOf, textsByKey } from "../language/catalogue.ts";
import { ENGLISH, isAlike } from "../language/choice.ts";

type Values = Readonly<Record<string, unknown>>;

const { lang = ENGLISH, forms = {} } = window.catalogue ?? {};
const texts = textsByKey(window.catalogue);
const plurals = new Intl.PluralRules(lang);

/** For numbers and dates. Mexico groups digits otherwise than Spain, so the browser's region counts. */
export const locale =
  lang === ENGLISH ? "en-GB" : (navigator.languages.find((tag) => isAlike(tag, lang)) ?? lang);

const HALF_A_YEAR_MS = 183 * 86_400_000;
const numbers = new Intl.NumberFormat(locale);
const PIECE_LETTERS = pgettext("the letters of king, queen, rook, bishop and knight", "KQRBN");

/** `{name}` places a value, and `{name:,}` groups a number's digits. The message must be a literal. */
export function _(message: string, values: Values = {}): string {
  return spell(message, values);
}

export function ngettext(message: string, plural: string, n: number, values: Values = {}): string {
  return spell(message, { ...values, n, $plural: plural });
}

export function pgettext(context: string, message: string, values: Values = {}): string {
  return spell(message, { ...values, $context: context });
}

/** Reads Python's JSON, in which a message is an object with `$` beside its values. */
export function parseWithWords(json: string) {
  return JSON.parse(json, (_key, value) =>
    typeof value?.$ === "string" ? spell(value.$, value) : value,
  );
}

function spell(message: string, values: Values): string {
  return translated(message, values).replace(/\{(\w+)(:,)?\}/g, (whole, name, grouped) => {
    if (!(name in values)) return whole;
    if (message === "{date}") return spellDate(String(values.date));
    if (message === "{san}") return spellMove(String(values.san));
    return grouped ? numbers.format(Number(values[name])) : String(values[name]);
  });
}

function translated(message: string, { $plural, $context, n }: Values): string {
  const known = texts.size > 0 ? texts.get(keyOf(message, $context as string)) : undefined;
  const text = Array.isArray(known) ? known.at(forms[plurals.select(Number(n))] ?? -1) : known;
  return text ?? ($plural && n !== 1 ? String($plural) : message);
}

/** With a time, it is in the device's own zone already. */
function spellDate(iso: string): string {
  const time = iso.includes("T") ? ({ hour: "2-digit", minute: "2-digit" } as const) : undefined;
  const date = new Date(time ? iso : `${iso}T12:00`);
  const year = Math.abs(Date.now() - date.getTime()) < HALF_A_YEAR_MS ? undefined : "numeric";
  return date.toLocaleString(locale, { day: "numeric", month: "short", year, ...time });
}

function spellMove(san: string): string {
  return san.replace(/[KQRBN]/g, (letter) => PIECE_LETTERS["KQRBN".indexOf(letter)] ?? letter);
}
