import { type ActorState, type ItemState, itemsOf, type Model } from "../../../kernel/model.ts";
import { own } from "../../../kernel/shape.ts";
import { content, refuse, t, type Text } from "../../../kernel/text.ts";
import type { Reader } from "../../../kernel/world.ts";
import { barredFromMagic, traitsOf } from "./kinds.ts";
import { type Base, character, type Trait } from "./models.ts";
import { findNamed } from "./names.ts";

export const baseName = (base: Base) => t(`field.nuradanCharacter.${base}`);

export const weightOf = ({ fixed, weight }: Trait) => (fixed ? 1 : weight);

export const weighted = (name: Text, weight: number) => t("nuradan.weighted", { name, weight });

/** As the rulebook writes it: a Fixed trait has no number. */
export const traitName = ({ name, system }: ItemState<Trait>) =>
  system.fixed ? content(name) : weighted(content(name), system.weight);

export const isWeakness = ({ kind }: Trait) => kind === "weakness" || kind === "injury";

/** Nobody has more than one Magic trait. An edit can still leave others on the sheet. */
export const dormantMagic = (actor: ActorState) =>
  traitsOf(actor, "magic")
    .slice(barredFromMagic(actor) ? 0 : 1)
    .map(([id]) => id);

export const partyOf = (reader: Reader) =>
  reader.actors(character).filter(({ system }) => system.created && system.inParty);

/** One of an actor's items, by its id or its name. */
export function held<S>(actor: ActorState, model: Model<S>, word: string): [string, ItemState<S>] {
  const items = itemsOf(actor, model);
  const found = items.find(([id]) => id === word) ?? findNamed(items, ([, { name }]) => name, word);
  return found ?? refuse("item.unknown", { item: own(actor.items, word)?.name ?? word });
}
