import { defineAction } from "../../../kernel/action.ts";
import { line, row } from "../../../kernel/facts.ts";
import { choice } from "../../../kernel/shape.ts";
import { refuse, t } from "../../../kernel/text.ts";
import { nomad, SKILLS } from "./models.ts";
import { isCreated, skillName } from "./state.ts";

export const STARTING_DICE = { d10: 10, d8: 8, d6: 6 } as const;

export const create = defineAction({
  id: "nomadic.create",
  actor: nomad,
  input: { d10: choice(SKILLS), d8: choice(SKILLS), d6: choice(SKILLS) },
  run(turn, picks) {
    if (isCreated(turn.system)) refuse("nomadic.refuse.created", { name: turn.actor.name });
    if (new Set(Object.values(picks)).size < 3) refuse("nomadic.refuse.sameSkill");
    for (const [name, skill] of Object.entries(picks)) {
      const sides = STARTING_DICE[name as keyof typeof picks];
      turn.system.skills[skill] = { initial: sides, current: sides };
      turn.say(row(skillName(skill), name));
    }
    turn.say(line(t("nomadic.create.opening"), "rocket"));
  },
});
