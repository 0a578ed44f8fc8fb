/** The first script of every page. It fetches the player's language, and rewords the static HTML. */

import { keyOf, textsByKey } from "./catalogue.ts";
import { languageFor, storedLanguage, translations } from "./choice.ts";

/** CSS shows the last of these, with `content: attr(data-words)`. */
const WORDED = ["aria-label", "title", "alt", "placeholder", "data-words"];

const root = document.documentElement;
const address = translations.get(languageFor(storedLanguage()));

if (address) {
  // Only a script that is written in holds the parser up, so that every module finds its words.
  document.write(`<script src="${address}"></script>`);
  root.style.visibility = "hidden";
  document.addEventListener("readystatechange", show, { once: true });
}

/** If the words didn't download, the page is in English. */
function show(): void {
  if (window.catalogue) {
    root.lang = window.catalogue.lang;
    translate(root, textsByKey(window.catalogue));
  }
  root.style.visibility = "";
}

/** Each text and each worded attribute is a message as it stands. */
function translate(element: Element, texts: Map<string, unknown>): void {
  if (element.matches("[translate=no]")) return;
  const own = [...element.childNodes].filter((node) => node instanceof Text);
  for (const node of [...own, ...WORDED.map((name) => element.getAttributeNode(name))]) {
    const english = node?.nodeValue?.trim() ?? "";
    const text = texts.get(keyOf(english.replace(/\s+/g, " ")));
    if (node?.nodeValue && typeof text === "string")
      node.nodeValue = node.nodeValue.replace(english, () => text);
  }
  for (const child of element.children) translate(child, texts);
}
