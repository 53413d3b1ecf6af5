import { defineModel, defineSetting, type Model, type SystemOf } from "../../../kernel/model.ts";
import { choice, each, flag, integer, LIMITS, record, text, type Values } from "../../../kernel/shape.ts";
import { admit, TRAIT_TYPE } from "./kinds.ts";

export const BASES = ["str", "dex", "int"] as const;
export const KINDS = ["background", "specialization", "magic", "weakness", "injury", "generic"] as const;
export type Base = (typeof BASES)[number];
export type Kind = (typeof KINDS)[number];

export const MAX_WEIGHT = 20;
export const MAX_LEVEL = 10;
export const MAX_COUNT = 1_000_000;
export const WEIGHT = integer(1, MAX_WEIGHT, 1);
export const TURNS = integer(0, 99, 0);
const NAME = text(LIMITS.name);
const NOTE = text(LIMITS.note);

/** House rules, but for the gear picks and the camp's six days: the rulebook's creation chapter is unfinished. */
export const settings = {
  points: defineSetting("nuradan.points", integer(0, 12, 3)),
  specializations: defineSetting("nuradan.specializations", integer(0, 8, 2)),
  gear: defineSetting("nuradan.gear", integer(0, 10, 3)),
  magic: defineSetting("nuradan.magic", flag()),
  campDays: defineSetting("nuradan.campDays", integer(0, 30, 6)),
};

export const trait = defineModel({
  type: TRAIT_TYPE,
  document: "Item",
  icon: "quill-ink",
  fields: {
    kind: choice(KINDS, "generic"),
    weight: WEIGHT,
    fixed: flag(),
    /** Turns left of a Temporary trait; 0 for one that lasts. */
    turns: TURNS,
    description: NOTE,
    /** What a background does at creation. `options` are the traits, with commas between, that one point can go to. */
    grants: record({
      ...each([...BASES, "picks"] as const, () => integer(0, 5)),
      ...each(["specialization", "weakness", "options"] as const, () => NAME),
      noMagic: flag(),
    }),
  },
});

const carriedTrait = record({ name: NAME, weight: WEIGHT });

export const gear = defineModel({
  type: "nuradanGear",
  document: "Item",
  icon: "swap-bag",
  fields: {
    quantity: integer(0, MAX_COUNT, 1),
    /** The dice that it adds to a pool. */
    weight: integer(0, MAX_WEIGHT),
    bulk: integer(1, 99),
    stack: integer(1, 999),
    /** The CC that it adds. */
    capacity: integer(0, 99),
    petty: flag(),
    consumable: flag(),
    /** A Scroll, a Spellbook or the like. */
    magical: flag(),
    trait: carriedTrait,
    weakness: carriedTrait,
    description: NOTE,
  },
});

/** `damage` is the CON lost, so that CON grows together with STR and DEX. */
const beingFields = { ...each(BASES, () => WEIGHT), damage: integer(0, 2 * MAX_WEIGHT), notes: NOTE };
export type Being = Values<typeof beingFields>;

export const conOf = ({ str, dex, damage }: Being) => ({ value: Math.max(0, str + dex - damage), max: str + dex });

const being = {
  document: "Actor" as const,
  carries: [trait, gear],
  admit,
  bars: ["con"],
  derive: (system: Being) => ({ con: conOf(system) }),
  // House rule: the rulebook gives no turn order.
  initiative: ({ dex }: Being) => `1d6 + ${dex}`,
};

const characterFields = {
  ...beingFields,
  player: NAME,
  created: flag(),
  level: integer(1, MAX_LEVEL),
  /** From levels, not yet spent. */
  points: integer(0, MAX_LEVEL),
  inParty: flag(true),
  /** Watches since the Morning of day 1. The party's time is its members' latest. */
  time: integer(0, MAX_COUNT),
  /** In Watches. */
  sinceCamp: integer(0, MAX_COUNT),
};

export const character = defineModel<typeof characterFields>({
  ...being,
  type: "nuradanCharacter",
  icon: "hooded-figure",
  fields: characterFields,
});

export const npc = defineModel({
  ...being,
  type: "nuradanNpc",
  icon: "goblin-head",
  unlinked: true,
  fields: beingFields,
});

export type Character = SystemOf<typeof character>;
export type Trait = SystemOf<typeof trait>;
export type Gear = SystemOf<typeof gear>;

export const beings: Model<Being>[] = [character, npc];
export const models = [character, npc, trait, gear];
