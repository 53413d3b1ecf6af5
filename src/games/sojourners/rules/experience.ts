import { sum } from "../../../kernel/dice.ts";
import type { Community } from "./models.ts";

const DISCOVERY_XP = 1000;

/** Each level costs 1,000 times the one before it, on top of all so far. */
export const xpFor = (level: number) => 500 * level * (level - 1);

export function levelAt(xp: number): number {
  let level = 1;
  while (xpFor(level + 1) <= xp) level += 1;
  return level;
}

export const worthOf = ({ gp }: { gp: number }) => gp || DISCOVERY_XP;

export const unreported = (home: Community) => sum(Object.values(home.finds).map(worthOf));
