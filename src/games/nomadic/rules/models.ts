import { defineModel, defineSetting, type SystemOf } from "../../../kernel/model.ts";
import { choice, die, each, flag, integer, keyed, LIMITS, record, text, type Value } from "../../../kernel/shape.ts";
import { DICE } from "./dice.ts";

export const SKILLS = ["muscle", "skulk", "dash", "learn", "tinker", "finesse"] as const;
export const TRACKS = ["body", "mind", "gear", "ship"] as const;
export type Skill = (typeof SKILLS)[number];
export type Track = (typeof TRACKS)[number];

export const MAX_BOXES = 10;
export const MAX_RESOURCES = 999;
const COUNT = integer(0, 1_000_000);

/** House rule: the rulebook gives no size. */
export const trackSize = defineSetting("nomadic.trackSize", integer(1, MAX_BOXES, 4));

const planet = record({
  name: text(LIMITS.name, { required: true }),
  notes: text(LIMITS.note),
  /** Its place in the atlas, from 1. */
  number: COUNT,
  systemName: text(LIMITS.name),
  /** The nomad's `jumps` when it was scanned. */
  jumps: COUNT,
  /** The row drawn for each line of the scan. */
  lines: keyed(record({ name: text(LIMITS.note), value: text(LIMITS.name) })),
  scavenged: flag(),
});

export const nomad = defineModel({
  type: "nomad",
  document: "Actor",
  icon: "astronaut-helmet",
  fields: {
    pronouns: text(LIMITS.name),
    skills: record(each(SKILLS, () => record({ initial: die(DICE, 4), current: die(DICE, 4) }))),
    /** Whether it is ready to use. */
    determination: flag(true),
    /** Boxes marked. */
    tracks: record(each(TRACKS, () => integer(0, MAX_BOXES))),
    lastTrack: choice(["", ...TRACKS]),
    resources: integer(0, MAX_RESOURCES),
    currentSystem: text(LIMITS.name),
    /** How often the nomad has pushed forward. */
    jumps: COUNT,
    /** The check that the risk oracle has asked for, and that oracle's card. */
    risk: record({ level: choice(["", "risky", "perilous"]), card: text(LIMITS.name) }),
    /** Boxes still to mark, by the id of the card that caused them. `card` is the one that now offers the tracks. */
    owed: keyed(record({ boxes: integer(1, 2), order: COUNT, complicated: flag(), card: text(LIMITS.name) })),
    abandoned: flag(),
    /** Make a Choice has asked for a log entry. */
    entryDue: flag(),
    atlas: keyed(planet),
  },
});

export type Nomad = SystemOf<typeof nomad>;
export type Planet = Value<typeof planet>;

export const models = [nomad];
