/** What each game last said of itself, for pages that have to be drawn without Python. */

import { games } from "virtual:python";
import type { Card } from "../generated/shell.ts";
import { parseWithWords } from "./words.ts";

export function readCards(): Card[] {
  return games.map(readCard);
}

export function readCard(game: string | undefined): Card {
  const read = ({ resume, records }: Card) => ({ resume, records: records.map(String) });
  return readStored(`${game}/card`, read) ?? { resume: null, records: [] };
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
