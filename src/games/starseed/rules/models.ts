import { defineModel, type SystemOf } from "../../../kernel/model.ts";
import { choice, each, integer, LIMITS, record, text } from "../../../kernel/shape.ts";

export const ATTRIBUTES = ["pincers", "sensors", "circuits", "spark"] as const;
export const ORIGINS = ["greenhouse", "probe", "companion"] as const;
export const VOCATIONS = ["gardener", "mapmaker", "weather", "tinkerer"] as const;
export type Attribute = (typeof ATTRIBUTES)[number];
export type Origin = (typeof ORIGINS)[number];
export type Vocation = (typeof VOCATIONS)[number];

/** 5 from creation, and 1 from the origin. */
export const MAX_ATTRIBUTE = 6;
const BASE_ENERGY = 3;
export const MAX_ENERGY = BASE_ENERGY + MAX_ATTRIBUTE;
const COUNT = integer(0, 1_000_000);

/** Lowering Circuits by hand can leave more stored than the battery holds. */
export function energyOf(robot: { attributes: { circuits: number }; energy: { value: number } }) {
  const max = BASE_ENERGY + robot.attributes.circuits;
  return { value: Math.min(robot.energy.value, max), max };
}

export const robotGear = defineModel({
  type: "robotGear",
  document: "Item",
  icon: "star-formation",
  fields: { notes: text(LIMITS.note) },
});

export const robot = defineModel({
  type: "robot",
  document: "Actor",
  icon: "vintage-robot",
  carries: [robotGear],
  fields: {
    /** With the origin's bonus. */
    attributes: record(each(ATTRIBUTES, () => integer(1, MAX_ATTRIBUTE, 1))),
    energy: record({ value: integer(0, MAX_ENERGY, BASE_ENERGY + 1) }),
    origin: choice(["", ...ORIGINS]),
    vocation: choice(["", ...VOCATIONS]),
    /** The prompt of the scene in play, if it has one. */
    scene: record({ title: text(LIMITS.note), text: text(LIMITS.note) }),
    /** Logbook lines recorded: one for each scene ended, and one plant in the garden. */
    lines: COUNT,
    /** Pages of the starter adventure that have been opened. */
    storyPage: COUNT,
    notes: text(LIMITS.note),
  },
  bars: ["energy"],
  derive: (system) => ({ energy: energyOf(system), defense: system.attributes.sensors }),
  initiative: ({ attributes }) => `1d6 + ${attributes.sensors}`,
});

export type Robot = SystemOf<typeof robot>;

export const models = [robot, robotGear];
