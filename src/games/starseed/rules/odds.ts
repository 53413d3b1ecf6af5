import { sum } from "../../../kernel/dice.ts";
import { type Chance, chanceOf, defineOdds, pooled } from "../../../kernel/odds.ts";
import { integer } from "../../../kernel/shape.ts";
import { t } from "../../../kernel/text.ts";
import { succeeds } from "./dice.ts";
import { MAX_ATTRIBUTE } from "./models.ts";

export const TASKS = ["simple", "tricky"] as const;
export type Task = (typeof TASKS)[number];
export const NEEDED = { simple: 1, tricky: 2 };

export const TONES = { surprise: "bad", almost: "mixed", success: "good" } as const;
type Result = keyof typeof TONES;

/** "Almost" is a house rule: the rulebook is silent on one success at a tricky task. */
export const resultOf = (successes: number, needed: number): Result =>
  successes >= needed ? "success" : successes ? "almost" : "surprise";

function chance(result: Result, dice: number, needed: number): number {
  const hit = chanceOf(6, succeeds);
  return sum(pooled([1 - hit, hit], dice).filter((_, successes) => resultOf(successes, needed) === result));
}

export const attemptOdds = (dice: number, task: Task): Chance[] =>
  (Object.keys(TONES) as Result[])
    .map((result) => ({
      label: t(`starseed.odds.${result}`),
      tone: TONES[result],
      chance: chance(result, dice, NEEDED[task]),
    }))
    .filter((each) => each.chance > 0 || each.tone === "good");

export const odds = [
  defineOdds("starseed.attempt", { dice: integer(1, MAX_ATTRIBUTE), needed: integer(1, 2, 1) }, ({ dice, needed }) => ({
    success: chance("success", dice, needed),
  })),
];
