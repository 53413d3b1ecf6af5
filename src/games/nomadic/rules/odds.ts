import type { Tone } from "../../../kernel/facts.ts";
import { type Chance, chanceOf, defineOdds } from "../../../kernel/odds.ts";
import { die, each } from "../../../kernel/shape.ts";
import { t } from "../../../kernel/text.ts";
import { DICE, type Result, resultOf } from "./dice.ts";

const RESULTS = ["fail", "cost", "success"] as const;

export const TONES: Record<Result, Tone> = { fail: "bad", cost: "mixed", success: "good" };

const chances = (sides: number) => each(RESULTS, (result) => chanceOf(sides, (face) => resultOf(face) === result));

export const checkOdds = (sides: number): Chance[] =>
  RESULTS.map((result) => ({
    label: t(`nomadic.result.${result}`),
    tone: TONES[result],
    chance: chances(sides)[result],
  }));

export const odds = [defineOdds("nomadic.check", { die: die(DICE) }, (input) => chances(input.die))];
