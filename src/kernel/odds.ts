import { facesOf, sum } from "./dice.ts";
import type { Tone } from "./facts.ts";
import { type Fields, record, type Values } from "./shape.ts";
import { t, type Text } from "./text.ts";
import type { Reader } from "./world.ts";

/** One stretch of an odds bar. */
export interface Chance {
  label: Text;
  tone: Tone;
  chance: number;
}

/** The chance that one die passes a test. */
export const chanceOf = (sides: number, test: (face: number) => boolean) => facesOf(sides).filter(test).length / sides;

/** The chances of each sum of two independent counts, each given as chances by count. */
export function convolve(a: number[], b: number[]): number[] {
  const sums = Array.from({ length: a.length + b.length - 1 }, () => 0);
  a.forEach((p, i) => b.forEach((q, j) => (sums[i + j] = (sums[i + j] ?? 0) + p * q)));
  return sums;
}

/** The chances of each total of several like dice. */
export const pooled = (one: number[], dice: number) => Array.from({ length: dice }, () => one).reduce(convolve, [1]);

export const passOrFail = (success: number): Chance[] => [
  { label: t("odds.fail"), tone: "bad", chance: 1 - success },
  { label: t("odds.success"), tone: "good", chance: success },
];

/** An entry of the macro API's `odds`. */
export interface OddsQuery {
  id: string;
  answer(input: unknown, read: Pick<Reader, "setting">): Record<string, number>;
}

export function defineOdds<F extends Fields>(
  id: string,
  input: F,
  compute: (input: Values<F>, read: Parameters<OddsQuery["answer"]>[1]) => Record<string, number>,
): OddsQuery {
  return { id, answer: (given, read) => compute(record(input).parse(given ?? {}, [id]), read) };
}

/** Adds up the chances of each tone that has a label. */
export function mergeOdds(odds: Chance[], labels: Partial<Record<Tone, Text>>): Chance[] {
  return (["bad", "mixed", "good"] as const).flatMap((tone) => {
    const label = labels[tone];
    const chance = sum(odds.filter((each) => each.tone === tone).map((each) => each.chance));
    return label && odds.length ? [{ label, tone, chance }] : [];
  });
}
