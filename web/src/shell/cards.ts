/** What each game last said of itself, for pages that have to be drawn without Python. */

import { cabinets } from "virtual:python";
import type { Card, Shelf } from "../generated/shell.ts";
import { parseWithWords } from "./words.ts";

const BLANK: Card = { resume: null, records: [], played_at: null, rival: null, has_won: false };

export function readCards(): Card[] {
  return cabinets.map(readCard);
}

export function readCard(game: string | undefined): Card {
  const read = (card: Card) => ({ ...BLANK, ...card, records: card.records.map(String) });
  const readV1 = (card: Card) => read({ ...card, played_at: card.resume ? 0 : null });
  return readStored(`${game}/card`, read, 2) ?? readStored(`${game}/card`, readV1) ?? BLANK;
}

/** An older release's has only finished English. Python can word it again. */
export function isCardEnglish(game: string): boolean {
  const { resume, records } = readCard(game);
  const hasWords = Boolean(resume) || records.length > 0;
  return hasWords && !localStorage.getItem(`bonkcade/${game}/card`)?.includes('"messages":');
}

/** The ids of those that have been won. */
export function readTrophies(): string[] {
  return readStored("arcade/trophies", ({ won }: Shelf) => won.map(String)) ?? [];
}

/** One of another version, or that can't be read, is left for its game to deal with. */
export function readStored<Data, T>(
  key: string,
  read: (data: Data) => T,
  wanted = 1,
): T | undefined {
  try {
    const text = localStorage.getItem(`bonkcade/${key}`) ?? "";
    const { version, messages = {} } = parseWithWords(text);
    const { data } = JSON.parse(text, (_key, value) =>
      typeof value === "string" && Object.hasOwn(messages, value) ? messages[value] : value,
    );
    return version === wanted ? read(data) : undefined;
  } catch {
    return undefined;
  }
}
