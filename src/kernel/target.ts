// Dice plus a modifier, meeting a target number: the roll of Nowhere Land and Sojourners of the Unknown.
import { type DiceRequest, facesOf, sum, type Thrown } from "./dice.ts";
import type { Fact } from "./facts.ts";
import { pooled } from "./odds.ts";
import type { Text } from "./text.ts";

export interface TargetTest {
  count: number;
  sides: number;
  modifier: number;
  target: number;
}

export const meets = (total: number, target: number) => total >= target;

export const targetRequest = ({ count, sides, modifier, target }: TargetTest): DiceRequest => ({
  roll: "TargetRoll",
  formula: `${count}d${sides} ${modifier < 0 ? "-" : "+"} ${Math.abs(modifier)}`,
  options: { target },
});

export function targetChance({ count, sides, modifier, target }: TargetTest): number {
  const ways = pooled([0, ...facesOf(sides).map(() => 1)], count);
  return sum(ways.filter((_, total) => meets(total + modifier, target))) / sides ** count;
}

export function targetFact(test: TargetTest, { faces, total }: Thrown, label?: Text): Fact {
  const tone = meets(total, test.target) ? "good" : "bad";
  const dice = faces.map((face) => ({ sides: test.sides, face, tone }) as const);
  return { kind: "dice", label, dice, modifier: test.modifier, total, target: test.target };
}
