import { defineAction } from "../../../kernel/action.ts";
import { verdict } from "../../../kernel/facts.ts";
import { optional } from "../../../kernel/shape.ts";
import { refuse, t } from "../../../kernel/text.ts";
import { poolSize } from "./dice.ts";
import { beings } from "./models.ts";
import { assetsOf, picksInput, weaknessesOf } from "./pool.ts";
import { baseName } from "./state.ts";
import { contribute, DIFFICULTY, judge, picksOn, poolText, rollAgainst, successesText, throwPool } from "./throw.ts";

export const task = defineAction({
  id: "nuradan.task",
  actor: beings,
  input: { ...picksInput, difficulty: DIFFICULTY },
  async run(turn, input) {
    turn.memo.difficulty = input.difficulty;
    turn.title = t("nuradan.task.of", { base: baseName(input.base) });
    await rollAgainst(turn, contribute(turn, [], input), input.difficulty);
  },
  offers({ self, card }) {
    const picks = picksOn(card, self.uuid);
    const atHand = new Set([...assetsOf(self), ...weaknessesOf(self)].map(({ id }) => id));
    if (!picks || ![...picks.use, ...picks.weaknesses].every((id) => atHand.has(id))) return [];
    const input = { ...picks, difficulty: card.memo.difficulty };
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

/** What follows `/pool`: "5", "5d6", "5 DS 2", "5 vs. DS2", "5 2", or in another language, "5W6 gegen SG 2". */
export function readTypedPool(typed: string) {
  const unit = "[dw]6x?|die|dice|würfel|dés?|dad(?:os?|i)";
  const against = String.raw`vs\.?|against|gegen|contr[aeo]`;
  const score = "d[cs]|sg|[cns]d";
  const pattern = new RegExp(
    String.raw`^(\d+) ?(?:${unit})?(?:,? ?(?: |${against}|${score})(?: ?(?:${score}))? ?[:=]? ?(\d+))?$`,
    "i",
  );
  const [, dice, difficulty] = pattern.exec(typed.trim().replace(/\s+/g, " ")) ?? refuse("nuradan.refuse.typed");
  return { dice, difficulty };
}
