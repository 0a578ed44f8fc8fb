/** What each game last said of itself: the game in progress, and the records. */

import { games } from "virtual:python";
import type { Card } from "../generated/shell.ts";

export function readCards(): Card[] {
  return games.map(readCard);
}

/** A card that can't be read is no loss: its game writes another. */
export function readCard(game: string | undefined): Card {
  try {
    const { version, data } = JSON.parse(localStorage.getItem(`bonkcade/${game}/card`) ?? "");
    if (version === 1) return { resume: data.resume, records: data.records.map(String) };
  } catch {}
  return { resume: null, records: [] };
}
