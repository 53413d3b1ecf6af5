import { defineModel, defineSetting, type SystemOf } from "../../../kernel/model.ts";
import { choice, each, flag, integer, keyed, LIMITS, list, record, text, type Value } from "../../../kernel/shape.ts";

export const ATTRIBUTES = ["forma", "anima"] as const;
export const SKILLS = ["survival", "athletics", "weaving"] as const;
export const HARMS = ["wounds", "fractures", "drift"] as const;
export const HAZARDS = ["cold", "heat", "storm", "toxic", "flux"] as const;
export const AIDS = ["", "map", "guide", "compass"] as const;
export const FAMILIARITIES = ["mapped", "known", "unexplored", "hostile"] as const;
export const STRAYS = ["roll", "right", "hardRight", "reverse", "hardLeft", "left", "back"] as const;
export const CAMP_RESTS = ["none", "light", "full"] as const;
export const POINTS = ["resource", "landmark", "relic", "portal", "settlement", "find", "note"] as const;
export const STEPS = ["navigate", "march", "hazards", "encounter", "discovery", "camp"] as const;
export type Harm = (typeof HARMS)[number];
export type Hazard = (typeof HAZARDS)[number];

export const MAX = { side: 100, party: 12, waypoints: 8, trail: 60, points: 500, traits: 30, harm: 999, stock: 9999 };

// House rules, all three: the exploration chapter gives no dice, no scale for Hostility and no rations.
export const testDice = defineSetting("nowhere.dice", choice(["1d20", "2d10", "3d6", "2d6", "1d12"]));
export const encounterDie = defineSetting("nowhere.encounterDie", integer(2, 20, 6));
export const rations = defineSetting("nowhere.rations", integer(0, 5, 1));

const name = text(LIMITS.name, { required: true });
const id = text(200);
const notes = text(LIMITS.note);
const attribute = integer(0, 10);
const skill = integer(0, 5);
const perHazard = () => record(each(HAZARDS, () => flag()));

export const gear = defineModel({
  type: "nowhereGear",
  document: "Item",
  icon: "knapsack",
  fields: {
    aid: choice(AIDS),
    counters: perHazard(),
    /** It protects the whole party, and not only its bearer. */
    shared: flag(),
    notes,
  },
});

export const traveller = defineModel({
  type: "traveller",
  document: "Actor",
  icon: "cowled",
  carries: [gear],
  bars: ["wounds", "fractures"],
  fields: {
    created: flag(),
    attributes: record(each(ATTRIBUTES, () => attribute)),
    skills: record(each(SKILLS, () => skill)),
    /** What the table adds. */
    added: record({
      attributes: keyed(record({ name, value: attribute })),
      skills: keyed(record({ name, value: skill })),
    }),
    /** A `max` of 0 is none. */
    ...each(HARMS, () => record({ value: integer(0, MAX.harm), max: integer(0, MAX.harm) })),
    /** Tests against Extreme Cold failed since last warm. */
    chill: integer(0, MAX.harm),
    /** Owed for Deep Rests. */
    dreams: integer(0, MAX.harm),
    notes,
  },
});

/** Row × 100 + column, each from 0. */
const hex = integer(0, MAX.side ** 2 - 1);
/** A string for each row, a character for each hex: a change sends only its row. */
const layer = () => keyed(text(MAX.side));
/** Where the party is, where it has been and what it has seen. */
const bearings = () => record({ hex, trail: list(hex, MAX.trail), chart: layer() });
/** `shown` is where the players' map has it, which is wrong if they found it while lost. */
const point = record({ hex, shown: hex, kind: choice(POINTS), name, notes, known: flag() });

export const domain = defineModel({
  type: "domain",
  document: "Actor",
  icon: "treasure-map",
  shared: true,
  fields: {
    hostility: integer(0, 5, 2),
    familiarity: choice(FAMILIARITIES, "known"),
    sight: integer(0, 5, 2),
    anomalyCost: integer(1, 48, 8),
    onFailure: choice(STRAYS),
    playersTravel: flag(true),
    hazards: perHazard(),
    /** Counters that are not gear, such as shade or a fire. */
    countered: perHazard(),
    /** Hours of a day spent in the active hazards. */
    exposure: integer(1, 24, 8),
    fallDamage: integer(0, 99, 1),
    camp: record({ rest: choice(CAMP_RESTS, "full"), shelter: flag(true), safe: flag(true) }),
    notes,

    party: list(id, MAX.party),
    navigator: id,
    food: integer(0, MAX.stock, 30),
    water: integer(0, MAX.stock, 30),
    /** Light Rests' resources that are still to assign, and the card that offers them. */
    restored: record({ amount: integer(0, MAX.stock), card: id }),
    day: integer(1, 1_000_000),
    /** The next step, the card once the day has begun, and whether the party set out. */
    today: record({ step: choice(STEPS), card: id, moving: flag() }),

    cols: integer(0, MAX.side),
    rows: integer(0, MAX.side),
    terrain: layer(),
    points: keyed(point),
    believed: bearings(),
    actual: bearings(),
    /** A failed navigation test that the next hex pays for. */
    astray: choice(["", "wrong", "lost"]),
    /** Parts of a day already spent on the way into a hex. */
    crossing: record({ hex, parts: integer(0, 48) }),

    // Planning, revealing and secret moves write only `route`, `revealed` and `moved`, and travel only `passed` and
    // `stamp`, so that none stands in the way of undoing a day.
    revealed: layer(),
    route: record({ id, waypoints: list(hex, MAX.waypoints) }),
    passed: record({ route: id, count: integer(0, MAX.waypoints) }),
    /** Where the Trickster has put the party. It holds until the party's next move changes `stamp`. */
    moved: record({ hex, stamp: id }),
    stamp: id,
  },
});

export type Gear = SystemOf<typeof gear>;
export type Traveller = SystemOf<typeof traveller>;
export type Domain = SystemOf<typeof domain>;
export type Bearings = Domain["believed"];
export type Point = Value<typeof point>;

export const models = [traveller, domain, gear];
