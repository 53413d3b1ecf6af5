// What can be stitched into a pool, and what that adds up to.
import { sum } from "../../../kernel/dice.ts";
import { type ActorState, documentName, itemsOf, perItems } from "../../../kernel/model.ts";
import { choice, fold, list, reference, type Values } from "../../../kernel/shape.ts";
import { content, refuse, t, type Text } from "../../../kernel/text.ts";
import { loadOf } from "./load.ts";
import { BASES, type Being, gear, trait } from "./models.ts";
import { barredFromMagic } from "./kinds.ts";
import { findNamed } from "./names.ts";
import { baseName, dormantMagic, isWeakness, weightOf } from "./state.ts";

export interface Chip {
  /** The item's id; for a trait that gear carries, followed by `:trait` or `:weakness`. */
  id: string;
  name: string;
  dice: number;
  group: "traits" | "gear" | "weaknesses";
  /** How many are left of a consumable. */
  left?: number;
}

export interface Source {
  label: Text;
  dice: number;
}

/** What one actor brings to a pool. */
export interface Share {
  actor: string;
  name: string;
  sources: Source[];
  encumbered: number;
  /** Own weaknesses, which raise the DS. */
  hindrances: Source[];
}

const MAX_PICKS = 30;

/** `use` and `weaknesses` hold chips' ids or names. */
export const picksInput = {
  base: choice(BASES),
  use: list(reference, MAX_PICKS),
  stitches: list(documentName, MAX_PICKS),
  weaknesses: list(reference, MAX_PICKS),
};
export type Picks = Values<typeof picksInput>;

const chipsOf = perItems((actor): readonly Chip[] => {
  const barred = barredFromMagic(actor);
  const dormant = dormantMagic(actor);
  const traits = itemsOf(actor, trait)
    .filter(([id]) => !dormant.includes(id))
    .map(([id, { name, system }]): Chip => {
      return { id, name, dice: weightOf(system), group: isWeakness(system) ? "weaknesses" : "traits" };
    });
  const carried = itemsOf(actor, gear).flatMap(([id, { name, system }]) => {
    const { weight, quantity, consumable, magical, trait: boon, weakness } = system;
    if (!quantity) return [];
    const usable: Chip[] = [
      { id, name, dice: weight, group: "gear", left: consumable ? quantity : undefined },
      { id: `${id}:trait`, name: boon.name, dice: boon.weight, group: "gear" },
    ];
    const flaw: Chip = { id: `${id}:weakness`, name: weakness.name, dice: weakness.weight, group: "weaknesses" };
    return barred && magical ? [flaw] : [...usable, flaw];
  });
  return [...traits, ...carried].filter(({ name, dice }) => name && dice);
});

export const assetsOf = (actor: ActorState) => chipsOf(actor).filter(({ group }) => group !== "weaknesses");

export const weaknessesOf = (actor?: ActorState) =>
  actor ? chipsOf(actor).filter(({ group }) => group === "weaknesses") : [];

/** Each chip counts once, however often it is named. */
export function chosen(chips: Chip[], words: string[]): Chip[] {
  const find = (word: string) =>
    chips.find(({ id }) => id === word) ??
    findNamed(chips, ({ name }) => name, word) ??
    refuse("nuradan.refuse.noChip", { name: word });
  return [...new Set(words.map(find))];
}

const sourceOf = ({ name, dice }: Chip): Source => ({ label: content(name), dice });

export const diceIn = (sources: Source[]) => sum(sources.map(({ dice }) => dice));

/** With `against`, the picked weaknesses are the other side's and add dice. Without, they are one's own. */
export function shareOf(actor: ActorState<Being>, picks: Picks, against?: Chip[]): Share {
  const weaknesses = chosen(against ?? weaknessesOf(actor), picks.weaknesses).map(sourceOf);
  const stitches = picks.stitches.filter((each, i, all) => all.findIndex((other) => fold(other) === fold(each)) === i);
  const sources = [
    { label: baseName(picks.base), dice: actor.system[picks.base] },
    ...chosen(assetsOf(actor), picks.use).map(sourceOf),
    ...(against ? weaknesses : []),
    ...stitches.map((label) => ({ label, dice: 1 })),
  ];
  const hindrances = against ? [] : weaknesses;
  return { actor: actor.uuid, name: actor.name, sources, encumbered: loadOf(actor).excess, hindrances };
}

/** A side has one free die, however many share in it. */
export const sourcesOf = (shares: Share[]): Source[] => [
  { label: t("nuradan.freeDie"), dice: 1 },
  ...shares.flatMap(({ sources }) => sources),
];

export const poolOf = (shares: Share[]) =>
  Math.max(1, diceIn(sourcesOf(shares)) - sum(shares.map(({ encumbered }) => encumbered)));

/** Where each die comes from. Encumbered takes from the end. */
export const originsOf = (shares: Share[]): Text[] =>
  sourcesOf(shares)
    .flatMap(({ label, dice }) => Array.from({ length: dice }, () => label))
    .slice(0, poolOf(shares));

export const raisedDifficulty = (difficulty: number, shares: Share[]) =>
  difficulty + diceIn(shares.flatMap(({ hindrances }) => hindrances));
