/** What the player's hand feels of a run. A replay is felt by nobody. */

import type { GameEvent, Happened, View } from "../../generated/gym.ts";
import { vibrate } from "../../shell/vibration.ts";

/** One vibration cuts another short, so the first of these that applies is the one. */
const FEELS: [Parameters<typeof vibrate>[0], Happened["event"]["type"][]][] = [
  ["win", ["BossBeaten"]],
  ["heavy", ["Missed", "Racked", "Hit"]],
  ["catch", ["Caught", "Drank"]],
];

export function feel(events: readonly GameEvent[], view: View, before: View | undefined): void {
  if (view.watching || before?.watching) return;
  const happened = events.flatMap((it) => (it.type === "Happened" ? [it.event.type] : []));
  const won = before?.mode === "playing" && view.ending !== null && view.ending !== "no_lives";
  const felt = won
    ? "win"
    : FEELS.find(([, types]) => types.some((it) => happened.includes(it)))?.[0];
  if (felt) vibrate(felt);
}
