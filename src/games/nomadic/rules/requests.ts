import { defineRequest } from "../../../kernel/requestable.ts";
import { nomad, SKILLS } from "./models.ts";
import { checkOdds } from "./odds.ts";
import { skillName } from "./state.ts";

export const requests = SKILLS.map((skill) =>
  defineRequest({
    id: skill,
    label: skillName(skill),
    actor: nomad,
    answer: ({ system }) => ({
      action: "nomadic.check",
      input: { skill },
      odds: checkOdds(system.skills[skill].current),
    }),
  }),
);
