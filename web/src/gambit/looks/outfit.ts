/** A look, as the things that the boards can draw. */

import type { Clothes } from "../flat/pieces.ts";
import { BONKS } from "./bonks.ts";
import { Dancer } from "./dancer.ts";
import { DANCES } from "./dances.ts";
import { type FlatBonk, flatBonk } from "./flat/bonking.ts";
import { clothesOf } from "./flat/dress.ts";
import { type FaceId, FLAT_FACES } from "./flat/faces.ts";
import { FLAT_HATS, type HatId } from "./flat/hats.ts";
import { type SolidBonk, solidBonk } from "./solid/bonking.ts";

export interface Outfit {
  /** The ids of its things. */
  things: string[];
  hat: HatId | undefined;
  face: FaceId | undefined;
  clothes: Clothes;
  flatBonk: FlatBonk | undefined;
  solidBonk: SolidBonk | undefined;
  dance: Dancer | undefined;
}

/** A thing with no art here is left off. */
export function outfitOf(look: Readonly<Record<string, string>>): Outfit {
  const [hat, face] = [among(FLAT_HATS, look.hat), among(FLAT_FACES, look.face)];
  const [bonk, dance] = [among(BONKS, look.bonk), among(DANCES, look.dance)];
  const things = [hat, face, bonk, dance].filter((id) => id !== undefined);
  return {
    things,
    hat,
    face,
    clothes: clothesOf(hat && FLAT_HATS[hat], face && FLAT_FACES[face]),
    flatBonk: bonk && flatBonk(BONKS[bonk]),
    solidBonk: bonk && solidBonk(BONKS[bonk]),
    dance: dance && new Dancer(DANCES[dance]),
  };
}

function among<Id extends string>(table: Record<Id, unknown>, id = ""): Id | undefined {
  return Object.hasOwn(table, id) ? (id as Id) : undefined;
}
