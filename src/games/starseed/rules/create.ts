import { defineAction } from "../../../kernel/action.ts";
import { sum } from "../../../kernel/dice.ts";
import { line, row } from "../../../kernel/facts.ts";
import { choice, each, integer } from "../../../kernel/shape.ts";
import { refuse, t } from "../../../kernel/text.ts";
import type { Turn } from "../../../kernel/turn.ts";
import { type Attribute, ATTRIBUTES, energyOf, ORIGINS, robot, VOCATIONS } from "./models.ts";
import { attributeName, gardenFact, isBuilt } from "./state.ts";

const POINTS = 9;
export const MAX_AT_CREATION = 5;
export const ORIGIN_BONUS = { greenhouse: "pincers", probe: "sensors", companion: "spark" } as const;
const STARTING_GEAR = ["starseed.seeds", "starseed.umbrella", "starseed.photo"];

/** Each attribute starts at 1. */
export const pointsLeft = (scores: Record<Attribute, number>) =>
  POINTS - sum(ATTRIBUTES.map((attribute) => scores[attribute] - 1));

/** A row that a GM has added to the table stands for none of the options, so a plain die settles it. */
async function drawOne<T extends string>(turn: Turn, table: string, options: readonly T[]): Promise<T> {
  const { value } = await turn.draw(table, { bulk: true });
  const drawn = options.find((option) => option === value);
  return drawn ?? (options[(await turn.dice(1, options.length, { bulk: true })).total - 1] as T);
}

export const create = defineAction({
  id: "starseed.create",
  actor: robot,
  /** The scores are those before the origin's bonus. */
  input: {
    ...each(ATTRIBUTES, () => integer(1, MAX_AT_CREATION, 1)),
    origin: choice([...ORIGINS, "random"]),
    vocation: choice([...VOCATIONS, "random"]),
  },
  async run(turn, { origin, vocation, ...scores }) {
    const self = turn.system;
    if (isBuilt(self)) refuse("starseed.refuse.built", { name: turn.actor.name });
    const left = pointsLeft(scores);
    if (left > 0) refuse("starseed.refuse.pointsLeft", { count: left });
    if (left < 0) refuse("starseed.refuse.pointsOver", { count: -left });

    self.origin = origin === "random" ? await drawOne(turn, "starseed.origin", ORIGINS) : origin;
    self.vocation = vocation === "random" ? await drawOne(turn, "starseed.vocation", VOCATIONS) : vocation;
    self.attributes = scores;
    self.attributes[ORIGIN_BONUS[self.origin]] += 1;
    self.energy.value = energyOf(self).max;
    for (const key of STARTING_GEAR) turn.addItem(turn.actor, await turn.packItem(key));
    turn.say(
      gardenFact(self),
      line(t("starseed.create.hello", { name: turn.actor.name })),
      row(t("field.robot.origin"), t(`starseed.origin.${self.origin}`)),
      row(t("field.robot.vocation"), t(`starseed.vocation.${self.vocation}`)),
      ...ATTRIBUTES.map((attribute) => row(attributeName(attribute), self.attributes[attribute])),
    );
  },
});
