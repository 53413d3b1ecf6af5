// Foundry's documents as the plain data that rules read.
import type { Log } from "../kernel/log.ts";
import type { ActorState, ItemState, Model } from "../kernel/model.ts";
import type { Reader } from "../kernel/world.ts";
import { answersTo } from "./answers.ts";
import { findModel, modelOf } from "./game.ts";
import { readSetting } from "./settings.ts";

export function itemState(item: Item.Implementation): ItemState {
  const { version: _, ...system } = item._source.system as Record<string, unknown>;
  return { type: item.type, name: item.name, img: item.img ?? "", sort: item.sort, system };
}

/** Dropped whenever Foundry prepares the actor or one of its items anew, which it does after any change. */
const heldItems = new WeakMap<object, ActorState["items"]>();

export const forgetItems = (actor: object) => heldItems.delete(actor);

function itemsHeldBy(actor: Actor.Implementation): ActorState["items"] {
  const items =
    heldItems.get(actor) ??
    Object.fromEntries(actor.items.filter((item) => !!findModel(item.type)).map((item) => [item.id, itemState(item)]));
  heldItems.set(actor, Object.freeze(items));
  return items;
}

export const stateOf = (document: Actor.Implementation | Item.Implementation): ActorState => ({
  uuid: document.uuid,
  type: document.type,
  name: document.name,
  img: document.img ?? "",
  system: document._source.system,
  get items() {
    return document instanceof Actor ? itemsHeldBy(document as Actor.Implementation) : {};
  },
});

export const logOf = (actor: Actor.Implementation) => (actor._source.system as unknown as { log: Log }).log;

/** By UUID, so that each unlinked token's actor is its own. */
export function findActor(uuid: string): Actor.Implementation | undefined {
  const found: unknown = /^(Actor|Scene)\.\w+(\.Token\.\w+\.Actor\.\w+)?$/.test(uuid) && fromUuidSync(uuid);
  return found instanceof Actor && findModel(found.type) ? (found as Actor.Implementation) : undefined;
}

export const readerFor = (user: User.Stored): Reader => ({
  user: { id: user.id, isGM: user.isGM },
  actor(uuid) {
    const actor = findActor(uuid);
    return actor && stateOf(actor);
  },
  actors: <S>({ type }: Model<S>) => game.actors.filter((actor) => actor.type === type).map(stateOf) as ActorState<S>[],
  may: (level, uuid) => !!findActor(uuid)?.testUserPermission(user, level === "own" ? "OWNER" : "OBSERVER"),
  answers: answersTo,
  model: modelOf,
  setting: readSetting,
});
