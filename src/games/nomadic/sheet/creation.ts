import type { Controls } from "../../../foundry/ui/spec.ts";
import { toggled } from "../../../kernel/lists.ts";
import { refuse, t } from "../../../kernel/text.ts";
import { STARTING_DICE } from "../rules/create.ts";
import { type Nomad, type Skill, SKILLS } from "../rules/models.ts";
import { checkOdds } from "../rules/odds.ts";
import { skillName } from "../rules/state.ts";
import type { local, NomadView } from "./view.ts";

const DICE = Object.values(STARTING_DICE);

export function creation({ local: { picks } }: NomadView) {
  const skills = SKILLS.map((id) => {
    const sides = DICE[picks.indexOf(id)] ?? 4;
    const uses = t(`nomadic.uses.${id}`);
    return { id, name: skillName(id), uses, sides, picked: picks.includes(id), odds: checkOdds(sides) };
  });
  return { skills, next: DICE[picks.length] };
}

type Sheet = Controls<Nomad, typeof local>;

export const creationHandlers = {
  pick(sheet: Sheet, { skill }: { skill: Skill }) {
    const { picks } = sheet.view().local;
    // A fourth pick takes the place of the third.
    sheet.set({ picks: toggled(picks.includes(skill) ? picks : picks.slice(0, 2), skill) });
  },
  launch(sheet: Sheet) {
    const [d10, d8, d6] = sheet.view().local.picks;
    return d6 ? sheet.act({ action: "nomadic.create", input: { d10, d8, d6 } }) : refuse("nomadic.refuse.sameSkill");
  },
};
