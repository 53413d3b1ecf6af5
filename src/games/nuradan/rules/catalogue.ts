// The pack's traits and gear.
import type { ItemState } from "../../../kernel/model.ts";
import { fold } from "../../../kernel/shape.ts";
import { content, refuse, t } from "../../../kernel/text.ts";
import { type Gear, gear, type Kind, type Trait, trait } from "./models.ts";
import { findNamed } from "./names.ts";

export type Catalogue = Record<string, ItemState>;
export type Entry<S = unknown> = [key: string, item: ItemState<S>];

export const traitEntries = (catalogue: Catalogue, kind: Kind) =>
  Object.entries(catalogue).filter(
    (entry): entry is Entry<Trait> => entry[1].type === trait.type && (entry[1].system as Trait).kind === kind,
  );

export const gearEntries = (catalogue: Catalogue) =>
  Object.entries(catalogue).filter((entry): entry is Entry<Gear> => entry[1].type === gear.type);

/** By name, or by key with or without `nuradan.`. */
export const findEntry = <S>(entries: Entry<S>[], word: string) =>
  findNamed(entries, ([, { name }]) => name, word) ??
  entries.find(([key]) => [key, key.replace("nuradan.", "")].some((each) => fold(each) === fold(word)));

export const entryOf = <S>(entries: Entry<S>[], word: string) =>
  findEntry(entries, word) ??
  refuse("input.choice", {
    field: t("nuradan.pick"),
    value: word,
    choices: entries.map(([, { name }]) => content(name)),
  });
