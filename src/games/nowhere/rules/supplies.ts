import { line } from "../../../kernel/facts.ts";
import { t } from "../../../kernel/text.ts";
import type { Turn } from "../../../kernel/turn.ts";
import type { Reader } from "../../../kernel/world.ts";
import { type Domain, rations } from "./models.ts";
import { partyOf } from "./party.ts";

export const SUPPLIES = ["food", "water"] as const;
type Supplies = Record<(typeof SUPPLIES)[number], number>;

/** Extreme Heat doubles the water, with or without a counter. */
export function needsFor(read: Reader, domain: Domain, days = 1): Supplies {
  const food = partyOf(read, domain).length * read.setting(rations) * days;
  return { food, water: domain.hazards.heat ? 2 * food : food };
}

export const hasEnough = (domain: Domain, needs: Supplies) => SUPPLIES.every((kind) => domain[kind] >= needs[kind]);

/** Running out brings a warning, and no penalty. */
export function spend(turn: Turn<Domain>, needs: Supplies): void {
  const domain = turn.system;
  if (!needs.food && !needs.water) return;
  const used = { food: Math.min(needs.food, domain.food), water: Math.min(needs.water, domain.water) };
  for (const kind of SUPPLIES) domain[kind] -= used[kind];
  turn.say(line(t("nowhere.day.supplies", { ...used, foodLeft: domain.food, waterLeft: domain.water }), "utensils"));
  for (const kind of SUPPLIES) {
    if (needs[kind] && !domain[kind]) turn.say(line(t(`nowhere.out.${kind}`), "triangle-exclamation"));
  }
}
