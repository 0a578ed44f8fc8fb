/** The languages that this page can be in, and the one that a player wants. */

export const ENGLISH = "en";
export const LANGUAGE_KEY = "bonkcade/settings/v1/language";

const links = document.querySelectorAll<HTMLLinkElement>("link[rel=words]");

/** The address of each, by its language's tag. English is in the code itself. */
export const translations = new Map([...links].map(({ hreflang, href }) => [hreflang, href]));
export const languages = [ENGLISH, ...translations.keys()];

/** The setting, or else the first of the browser's languages that is spoken here. */
export function languageFor(setting: string | null): string {
  if (setting && languages.includes(setting)) return setting;
  const spoken = navigator.languages.flatMap((tag) => languages.filter((our) => isAlike(our, tag)));
  return spoken[0] ?? ENGLISH;
}

export function storedLanguage(): string | null {
  try {
    return localStorage.getItem(LANGUAGE_KEY);
  } catch {
    return null; // Storage is blocked.
  }
}

/** Whatever their regions. */
export function isAlike(one: string, other: string): boolean {
  return one.split("-")[0] === other.split("-")[0];
}
