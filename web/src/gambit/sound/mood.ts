/** What the music makes of the game. */

import type { PageView, View } from "../../generated/gambit.ts";

export type Arrangement = "opening" | "middle" | "brawl" | "ending" | "study" | "disco";

export interface Mood {
  arrangement: Arrangement;
  /** The player is behind, or a king is attacked. */
  isMinor: boolean;
  /** A king is attacked. */
  isAlarmed: boolean;
}

/** The fewest pieces on the board for each. */
const PIECES = { opening: 32, middle: 26, brawl: 13 };
/** In pawns. */
const BEHIND_BY = 3;
const DUCKED_LEVEL = 0.2;

/** Nothing, once there is a result. */
export function moodOf({ game, panel }: PageView): Mood | undefined {
  const cheerful = { isMinor: false, isAlarmed: false };
  if (game.fireworks) return undefined;
  if (game.dancing) return { arrangement: "disco", ...cheerful };
  if (panel && panel.type !== "TryOutView") return { arrangement: "study", ...cheerful };
  if (game.outcome) return undefined;
  const { board, lead, own_side } = game;
  const isAlarmed = board.check !== null;
  const isBehind = Boolean(own_side && lead && lead.side !== own_side && lead.points >= BEHIND_BY);
  return { arrangement: stageOf(game), isMinor: isAlarmed || isBehind, isAlarmed };
}

export const levelOf = ({ game }: PageView): number => (game.bonk_cam ? DUCKED_LEVEL : 1);

function stageOf({ board }: View): Arrangement {
  const standing = board.pieces.filter(({ square }) => square !== null).length;
  const stages = ["opening", "middle", "brawl"] as const;
  return stages.find((stage) => standing >= PIECES[stage]) ?? "ending";
}
