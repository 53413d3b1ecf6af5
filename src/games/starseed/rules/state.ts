// Questions about a robot that the actions and the sheet both ask.
import type { Fact } from "../../../kernel/facts.ts";
import { refuse, t } from "../../../kernel/text.ts";
import type { Turn } from "../../../kernel/turn.ts";
import type { Attribute, Robot } from "./models.ts";

export const attributeName = (attribute: Attribute) => t(`field.robot.attributes.${attribute}`);

export const isBuilt = (robot: Robot) => robot.origin !== "";

export const inStandby = (robot: Robot) => robot.energy.value === 0;

export const awake = ({ system, actor }: Turn<Robot>) =>
  inStandby(system) ? refuse("starseed.refuse.standby", { name: actor.name }) : system;

export const gardenOf = (robot: Robot) => ({
  origin: robot.origin,
  vocation: robot.vocation,
  plants: robot.lines,
  asleep: inStandby(robot),
});

export type Garden = ReturnType<typeof gardenOf>;

export const gardenFact = (robot: Robot): Fact => ({ kind: "art", art: "garden", data: gardenOf(robot) });
