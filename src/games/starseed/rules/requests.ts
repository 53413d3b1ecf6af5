import { defineRequest } from "../../../kernel/requestable.ts";
import { t } from "../../../kernel/text.ts";
import { ATTRIBUTES, robot } from "./models.ts";
import { attemptOdds, NEEDED } from "./odds.ts";
import { attributeName } from "./state.ts";

export const requests = ATTRIBUTES.map((attribute) =>
  defineRequest({
    id: attribute,
    label: attributeName(attribute),
    actor: robot,
    number: {
      label: t("field.starseed.attempt.needed"),
      min: NEEDED.simple,
      max: NEEDED.tricky,
      initial: NEEDED.simple,
    },
    answer({ system }, needed) {
      const task = needed === NEEDED.tricky ? "tricky" : "simple";
      const odds = attemptOdds(system.attributes[attribute], task);
      return { action: "starseed.attempt", input: { attribute, task }, odds };
    },
  }),
);
