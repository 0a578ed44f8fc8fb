/** Puts messages into the page's language: Python's as they arrive, and the page's own. */

type Values = Readonly<Record<string, unknown>>;

/** By message, after any context and U+0004. A plural has a form for each of Intl's categories. */
type Catalogue = Readonly<Record<string, string | Partial<Record<Intl.LDMLPluralRule, string>>>>;

const catalogue: Catalogue = JSON.parse(document.querySelector("#catalogue")?.textContent ?? "{}");
const { lang } = document.documentElement;
const locale = lang === "en" ? "en-GB" : lang;
const plurals = new Intl.PluralRules(locale);

/** CSS shows the last of these, with `content: attr(data-words)`. */
const WORDED = ["aria-label", "title", "alt", "placeholder", "data-words"];

if (Object.keys(catalogue).length > 0) translate(document.documentElement);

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

/** In a static page, each text and each worded attribute is a message as it stands. */
function translate(element: Element): void {
  const texts = [...element.childNodes].filter((node) => node instanceof Text);
  for (const node of [...texts, ...WORDED.map((name) => element.getAttributeNode(name))]) {
    const english = node?.nodeValue?.trim() ?? "";
    const message = english.replace(/\s+/g, " ");
    if (node?.nodeValue && Object.hasOwn(catalogue, message))
      node.nodeValue = node.nodeValue.replace(english, () => spell(message, {}));
  }
  for (const child of element.children) translate(child);
}

function spell(message: string, values: Values): string {
  const { $plural, $context, n } = values;
  const key = $context ? `${$context}\u0004${message}` : message;
  const english = $plural && n !== 1 ? String($plural) : message;
  const known = Object.hasOwn(catalogue, key) ? catalogue[key] : undefined;
  const form =
    typeof known === "object" ? (known[plurals.select(Number(n))] ?? known.other) : known;
  return (form ?? english).replace(/\{(\w+)(:,)?\}/g, (whole, name, grouped) => {
    if (!(name in values)) return whole;
    if (message === "{date}") return spellDate(String(values.date));
    return grouped ? Number(values[name]).toLocaleString(locale) : String(values[name]);
  });
}

/** With a time, it is in the device's own zone already. */
function spellDate(iso: string): string {
  const time = iso.includes("T") ? ({ hour: "2-digit", minute: "2-digit" } as const) : undefined;
  const date = new Date(time ? iso : `${iso}T12:00`);
  return date.toLocaleString(locale, { day: "numeric", month: "short", ...time });
}
