/** A translation as it is downloaded. Hashes stand for the English, which would double its size. */

export interface Catalogue {
  lang: string;
  /** Which of a plural's texts each of Intl's categories takes. */
  forms: Partial<Record<Intl.LDMLPluralRule, number>>;
  /** One after another, in the order of `texts`. Apart from those, both compress better. */
  keys: string;
  texts: (string | string[])[];
}

declare global {
  var catalogue: Catalogue | undefined;
}

const KEY_LENGTH = 6;

/** Thirty bits of FNV-1a. */
export function keyOf(message: string, context?: string): string {
  const text = context ? `${context}\u0004${message}` : message;
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x1000193);
  return (hash >>> 2).toString(32).padStart(KEY_LENGTH, "0");
}

export function textsByKey(given?: Catalogue): Map<string, string | string[]> {
  const keyAt = (at: number) => given?.keys.slice(at * KEY_LENGTH, (at + 1) * KEY_LENGTH) ?? "";
  return new Map(given?.texts.map((text, at) => [keyAt(at), text]));
}
