import { passOrFail } from "../../../kernel/odds.ts";
import { defineRequest } from "../../../kernel/requestable.ts";
import { t } from "../../../kernel/text.ts";
import { BASES, character } from "./models.ts";
import { taskChance } from "./odds.ts";
import { poolOf, shareOf } from "./pool.ts";
import { baseName } from "./state.ts";
import { MAX_DIFFICULTY } from "./throw.ts";

export const requests = BASES.map((base) =>
  defineRequest({
    id: base,
    label: baseName(base),
    actor: character,
    number: { label: t("field.nuradan.task.difficulty"), min: 0, max: MAX_DIFFICULTY, initial: 1 },
    answer(actor, difficulty) {
      const pool = poolOf([shareOf(actor, { base, use: [], stitches: [], weaknesses: [] })]);
      return { action: "nuradan.task", input: { base, difficulty }, odds: passOrFail(taskChance(pool, difficulty)) };
    },
  }),
);
