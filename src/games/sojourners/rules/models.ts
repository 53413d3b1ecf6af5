import { defineModel, defineSetting, type SystemOf } from "../../../kernel/model.ts";
import { sum } from "../../../kernel/dice.ts";
import { choice, die, integer, keyed, LIMITS, list, record, text, type Value } from "../../../kernel/shape.ts";

export const GEAR_LEVELS = ["unencumbered", "light", "prepared", "packrat"] as const;
export const METHODS = ["half", "roll"] as const;
export const TRANSPORTS = ["pony", "wagon", "travois", "other"] as const;
export type GearLevel = (typeof GEAR_LEVELS)[number];

/** The rules have no limit, but stored numbers need one. */
export const MAX_LEVEL = 100;
export const MAX_XP = 500 * MAX_LEVEL * (MAX_LEVEL - 1);
export const MAX_GOAL = 20;
export const BACKGROUND_BONUS = 2;
export const MAX_BONUS = 40;
const ORDER = integer(0, 1_000_000);
const notes = text(LIMITS.note);

/** House rule: the rulebook does not give its size. */
export const hardinessDie = defineSetting("sojourners.hardinessDie", die([4, 6, 8, 10, 12], 8));

export function hardinessOf({ hardiness }: { hardiness: { value: number; dice: number[] } }) {
  const max = sum(hardiness.dice);
  return { value: Math.min(hardiness.value, max), max };
}

export const background = defineModel({
  type: "sojournerBackground",
  document: "Item",
  icon: "skills",
  fields: { bonus: integer(BACKGROUND_BONUS, MAX_BONUS, BACKGROUND_BONUS), notes },
});

export const spell = defineModel({ type: "sojournerSpell", document: "Item", icon: "tied-scroll", fields: { notes } });

export const kit = defineModel({ type: "sojournerKit", document: "Item", icon: "knapsack", fields: { notes } });

export const sojourner = defineModel({
  type: "sojourner",
  document: "Actor",
  icon: "hiking",
  carries: [background, spell, kit],
  fields: {
    description: text(LIMITS.line),
    history: text(LIMITS.line),
    gear: choice(GEAR_LEVELS, "light"),
    hardiness: record({
      value: integer(0, 12 * MAX_LEVEL),
      /** One for each level; none before creation. */
      dice: list(integer(1, 12), MAX_LEVEL),
      method: choice(METHODS, "half"),
    }),
    /** The UUID of the community whose party this is. */
    community: text(LIMITS.name),
    notes,
  },
  bars: ["hardiness"],
  derive: (system) => ({ hardiness: hardinessOf(system) }),
});

const encounter = record({
  name: text(LIMITS.name),
  successes: integer(1, MAX_GOAL),
  failures: integer(1, MAX_GOAL),
  /** By the id of the check's or spell's card. No successes is a failure. */
  results: keyed(record({ actor: text(LIMITS.name), successes: integer(0, 2), order: ORDER })),
});

export const community = defineModel({
  type: "community",
  document: "Actor",
  icon: "old-wagon",
  shared: true,
  fields: {
    /** What has been reported. */
    xp: integer(0, MAX_XP),
    transport: choice(["", ...TRANSPORTS]),
    transportName: text(LIMITS.name),
    /** Not yet reported: donations in GP, and discoveries, which have none. */
    finds: keyed(record({ name: text(LIMITS.name), gp: integer(0, MAX_XP), order: ORDER })),
    /** At most one, by the id of its card, so that Undo cannot mix up two. */
    encounters: keyed(encounter),
    notes,
  },
});

export type Sojourner = SystemOf<typeof sojourner>;
export type Community = SystemOf<typeof community>;
export type Encounter = Value<typeof encounter>;

export const models = [sojourner, community, background, spell, kit];
