import { documentType, WORLD_TYPES, type Snapshot } from "../common/protocol.ts";
import { boot } from "./boot.ts";
import { Collection } from "./collection.ts";
import { documentConfig } from "./config.ts";
import { CompendiumCollection } from "./documents/compendium.ts";
import { Document } from "./documents/document.ts";
import { Actors, Items, Scenes, Users, WorldCollection } from "./documents/world-collection.ts";
import { catchUp, logFailure, worldChanges } from "./documents/written.ts";
import { game } from "./game.ts";
import { Hooks } from "./hooks.ts";

const COLLECTION_CLASSES: Record<string, new (type: string) => WorldCollection> = {
  Actor: Actors,
  Item: Items,
  Scene: Scenes,
  User: Users,
};

export function loadCollection(type: string, { world }: Snapshot) {
  const collection = new (COLLECTION_CLASSES[type] ?? WorldCollection)(type);
  game.collections.set(type, collection);
  for (const source of world[type] ?? []) {
    logFailure(`Failed to initialize ${type} [${source._id}]`, () =>
      collection.set(source._id, new (documentConfig(type).documentClass)(source)),
    );
  }
  return collection;
}

export function loadWorld(snapshot: Snapshot) {
  for (const type of WORLD_TYPES.filter((name) => name !== "Setting")) {
    Object.assign(game, { [documentType(type).collection]: loadCollection(type, snapshot) });
  }
  const packs = (boot.system.packs ?? []).map((metadata) => new CompendiumCollection(metadata, snapshot.indexes));
  Object.assign(game, {
    user: game.users.get(boot.user),
    packs: new Collection(packs.map((pack) => [pack.collection, pack])),
  });
  for (const user of game.users.values()) user.active = snapshot.activeUsers.includes(user.id);
  Document.preparing = true;
  for (const collection of game.collections.values()) collection.forEach((document) => document._safePrepareData());
}

export function setActive(userId: string, active: boolean) {
  const user = game.users.get(userId);
  if (!user || user.active === active) return;
  user.active = active;
  Hooks.callAll("userConnected", user, active);
  worldChanges.dispatchEvent(new Event("activity"));
}

export function resynchronise({ world, activeUsers }: Snapshot) {
  for (const type of WORLD_TYPES) catchUp(type, world[type] ?? []);
  for (const id of game.users.keys()) setActive(id, activeUsers.includes(id));
}
