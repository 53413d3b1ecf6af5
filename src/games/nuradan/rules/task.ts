import { defineAction } from "../../../kernel/action.ts";
import { verdict } from "../../../kernel/facts.ts";
import { optional } from "../../../kernel/shape.ts";
import { refuse, t } from "../../../kernel/text.ts";
import { poolSize } from "./dice.ts";
import { beings } from "./models.ts";
import { assetsOf, type Picks, picksInput, weaknessesOf, chosen } from "./pool.ts";
import { baseName } from "./state.ts";
import { contribute, DIFFICULTY, judge, poolText, rollAgainst, successesText, throwPool } from "./throw.ts";

export const task = defineAction({
  id: "nuradan.task",
  actor: beings,
  input: { ...picksInput, difficulty: DIFFICULTY },
  async run(turn, input) {
    const use = chosen(assetsOf(turn.actor), input.use).map(({ id }) => id);
    const weaknesses = chosen(weaknessesOf(turn.actor), input.weaknesses).map(({ id }) => id);
    turn.memo.input = { ...input, use, weaknesses };
    turn.title = t("nuradan.task.of", { base: baseName(input.base) });
    await rollAgainst(turn, contribute(turn, [], input), input.difficulty);
  },
  offers({ self, card }) {
    const input = card.memo.input as Picks;
    const atHand = new Set([...assetsOf(self), ...weaknessesOf(self)].map(({ id }) => id));
    if (![...input.use, ...input.weaknesses].every((id) => atHand.has(id))) return [];
    return [{ label: t("nuradan.task.again"), icon: "repeat", action: "nuradan.task", input }];
  },
});

/** A pool given as a plain number. */
export const pool = defineAction({
  id: "nuradan.pool",
  actor: "none",
  input: { dice: poolSize, difficulty: optional(DIFFICULTY) },
  async run(turn, { dice, difficulty }) {
    const { successes } = await throwPool(turn, dice, poolText(dice));
    if (difficulty === undefined) turn.say(verdict(successes ? "good" : "bad", successesText(successes)));
    else judge(turn, successes, difficulty);
  },
});

/** What follows `/pool`: "5", "5d6", "5 DS 2", "5 vs. DS2", "5 2". */
export function readTypedPool(typed: string) {
  const pattern = /^(\d+) ?(?:d6x?|dice)?(?:,? ?(?: |vs\.?|against|ds)(?: ?ds)?:? ?(\d+))?$/i;
  const [, dice, difficulty] = pattern.exec(typed.trim().replace(/\s+/g, " ")) ?? refuse("nuradan.refuse.typed");
  return { dice, difficulty };
}
