// The kinds of trait, and which of them an actor can have only once.
import { type ActorState, type ItemState, itemsOf } from "../../../kernel/model.ts";
import { refuse, t } from "../../../kernel/text.ts";
import type { Kind, Trait } from "./models.ts";

export const TRAIT_TYPE = "nuradanTrait";

export const kindName = (kind: Kind) => t(`nuradan.kind.${kind}`);

export const traitsOf = (actor: ActorState, kind: Kind) =>
  itemsOf<Trait>(actor, { type: TRAIT_TYPE }).filter(([, { system }]) => system.kind === kind);

export const barredFromMagic = (actor: ActorState) =>
  traitsOf(actor, "background").some(([, { system }]) => system.grants.noMagic);

export function admit(actor: ActorState, item: ItemState): void {
  const kind = item.type === TRAIT_TYPE && (item.system as Trait).kind;
  if (kind === "magic" && barredFromMagic(actor)) refuse("nuradan.refuse.noMagic", { name: actor.name });
  if ((kind === "magic" || kind === "background") && traitsOf(actor, kind).length) {
    refuse("nuradan.refuse.onlyOne", { name: actor.name, kind: kindName(kind) });
  }
}
