// Each die's chain is some sixes and then one other face, which is even two times in five.
import { sum } from "../../../kernel/dice.ts";
import { chanceOf, defineOdds, pooled } from "../../../kernel/odds.ts";
import { integer } from "../../../kernel/shape.ts";
import { CAP, capped, isSuccess, MAX_POOL, poolSize } from "./dice.ts";

/** More sixes than this have a chance under 1e-19, which a double cannot add to 1. */
const SIXES = 32;
const EVEN = chanceOf(5, isSuccess);
const CHAIN = Array.from({ length: SIXES }, (_, sixes) => 5 / 6 ** (sixes + 1));

const BY_DICE = Array.from({ length: CAP + 1 }, (_, dice) =>
  pooled(CHAIN, dice)
    .slice(0, SIXES)
    .flatMap((p, sixes) =>
      pooled([1 - EVEN, EVEN], dice).map((q, evens) => ({
        successes: sixes + evens,
        rolled: dice + sixes,
        chance: p * q,
      })),
    ),
);

const resultsOf = (pool: number) => BY_DICE[capped(pool).dice] ?? [];

export function taskChance(pool: number, difficulty: number): number {
  const left = difficulty - capped(pool).automatic;
  return left < 0 ? 1 : sum(resultsOf(pool).flatMap(({ successes, chance }) => (successes > left ? [chance] : [])));
}

export function opposedChance(pool: number, against: number): number {
  const head = capped(pool).automatic - capped(against).automatic;
  let wins = 0;
  for (const ours of resultsOf(pool)) {
    for (const theirs of resultsOf(against)) {
      const lead = head + ours.successes - theirs.successes || theirs.rolled - ours.rolled;
      // The last tie-break is one die each, so it favours neither side.
      wins += (ours.chance * theirs.chance * (Math.sign(lead) + 1)) / 2;
    }
  }
  return Math.min(1, wins);
}

export const odds = [
  defineOdds("nuradan.task", { dice: poolSize, difficulty: integer(0, MAX_POOL) }, ({ dice, difficulty }) => ({
    success: taskChance(dice, difficulty),
  })),
  defineOdds("nuradan.opposed", { dice: poolSize, against: poolSize }, ({ dice, against }) => ({
    success: opposedChance(dice, against),
  })),
];
