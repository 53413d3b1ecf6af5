import { defineRequest } from "../../../kernel/requestable.ts";
import { t } from "../../../kernel/text.ts";
import { sojourner } from "./models.ts";
import { checkOdds } from "./odds.ts";
import { CHECKS, modifierOf } from "./state.ts";

export const requests = CHECKS.map((check) =>
  defineRequest({
    id: check,
    label: t(`sojourners.kind.${check}`),
    actor: sojourner,
    answer: ({ system }) => ({
      action: "sojourners.check",
      input: { check },
      odds: checkOdds(modifierOf(system, check)),
    }),
  }),
);
