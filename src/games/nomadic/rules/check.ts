import { defineAction } from "../../../kernel/action.ts";
import { line, verdict } from "../../../kernel/facts.ts";
import { choice, flag, optional } from "../../../kernel/shape.ts";
import { refuse, t } from "../../../kernel/text.ts";
import type { Turn } from "../../../kernel/turn.ts";
import { DETERMINATION_DIE, resultOf, stepDown } from "./dice.ts";
import { type Nomad, nomad, SKILLS } from "./models.ts";
import { TONES } from "./odds.ts";
import { boxesOwed, isOverdrawn, living, skillName } from "./state.ts";
import { owe, trackOffers } from "./tracks.ts";

function ready(turn: Turn<Nomad>): Nomad {
  if (isOverdrawn(living(turn), turn.world)) refuse("nomadic.refuse.overdrawn", { count: boxesOwed(turn.system) });
  return turn.system;
}

export const check = defineAction({
  id: "nomadic.check",
  actor: nomad,
  /** Without `perilous`, the risk oracle's last word holds. */
  input: { skill: choice([...SKILLS, "determination"]), perilous: optional(flag()) },
  async run(turn, { skill, ...input }) {
    const self = ready(turn);
    if (skill === "determination" && !self.determination) refuse("nomadic.refuse.determination");
    const perilous = input.perilous ?? self.risk.level === "perilous";
    self.risk = { level: "", card: "" };

    const name = skill === "determination" ? t("field.nomad.determination") : skillName(skill);
    const sides = skill === "determination" ? DETERMINATION_DIE : self.skills[skill].current;
    const { total: face } = await turn.roll({ roll: "StepRoll", formula: `1d${sides}` });
    const result = resultOf(face);
    turn.title = t(perilous ? "nomadic.check.perilous" : "nomadic.check.title", { skill: name });
    turn.say({ kind: "dice", dice: [{ sides, face, tone: TONES[result] }] });
    turn.say(verdict(TONES[result], t(`nomadic.result.${result}`)));
    if (result !== "success") owe(turn, perilous ? 2 : 1);

    if (skill === "determination") {
      self.determination = false;
      turn.say(line(t("nomadic.check.determinationUsed"), "battery-empty"));
    } else if (stepDown(sides) < sides) {
      self.skills[skill].current = stepDown(sides);
      turn.say(line(t("nomadic.check.stepped", { skill: name, from: sides, to: stepDown(sides) }), "arrow-trend-down"));
    }
  },
  offers: trackOffers,
});

export const focus = defineAction({
  id: "nomadic.focus",
  actor: nomad,
  input: {},
  run(turn) {
    const self = ready(turn);
    for (const skill of Object.values(self.skills)) skill.current = skill.initial;
    self.determination = true;
    turn.say(line(t("nomadic.focus.reset"), "arrows-rotate"));
    owe(turn, 1);
  },
  offers: trackOffers,
});
