import { sum } from "../../../kernel/dice.ts";
import { convolve, defineOdds, passOrFail } from "../../../kernel/odds.ts";
import { integer } from "../../../kernel/shape.ts";
import { targetChance, type TargetTest } from "../../../kernel/target.ts";
import { type Encounter, MAX_GOAL } from "./models.ts";
import type { Scout } from "./state.ts";
import { tallyOf, turnsTaken } from "./tally.ts";

export const checkTest = (modifier: number): TargetTest => ({ count: 1, sides: 20, modifier, target: 20 });

const checkChance = (modifier: number) => targetChance(checkTest(modifier));

export const checkOdds = (modifier: number) => passOrFail(checkChance(modifier));

/** The successes come first exactly when they come within `successes + failures - 1` checks. */
function raceChance(successes: number, failures: number, nextChance: () => number): number {
  const checks = Array.from({ length: successes + failures - 1 }, nextChance);
  return sum(checks.reduce((counts, chance) => convolve(counts, [1 - chance, chance]), [1]).slice(successes));
}

/** From the present tally, if the party rolls in turn and casts no spell. */
export function partyChance(encounter: Encounter, party: Scout[], modifier: (scout: Scout) => number): number {
  const tally = tallyOf(encounter);
  const chances = party.map((scout) => checkChance(modifier(scout)));
  const turns = turnsTaken(encounter, party);
  return raceChance(encounter.successes - tally.successes, encounter.failures - tally.failures, () => {
    const fewest = Math.min(...turns);
    const next = turns.indexOf(fewest);
    turns[next] = fewest + 1;
    return chances[next] ?? 0;
  });
}

/** The chance that a hazard's dice take all the hardiness that is left. */
export const chanceOfZero = (dice: number, sides: number, left: number) =>
  targetChance({ count: dice, sides, modifier: 0, target: left });

export const odds = [
  defineOdds(
    "sojourners.encounter",
    { modifier: integer(-200, 200), successes: integer(1, MAX_GOAL), failures: integer(1, MAX_GOAL) },
    ({ modifier, successes, failures }) => ({ success: raceChance(successes, failures, () => checkChance(modifier)) }),
  ),
];
