import { CORE_VERSIONS, documentType, WORLD_TYPES } from "../common/protocol.ts";
import { boot } from "./boot.ts";
import { Collection } from "./collection.ts";
import type { Actor } from "./documents/actor.ts";
import type { ChatMessage } from "./documents/chat-message.ts";
import type { Combat } from "./documents/combat.ts";
import type { CompendiumCollection } from "./documents/compendium.ts";
import type { Macro } from "./documents/macro.ts";
import type { User } from "./documents/user.ts";
import type { Scenes, Users, WorldCollection } from "./documents/world-collection.ts";
import { i18n } from "./i18n.ts";
import { strict } from "./strict.ts";

/** What exists only once the world has loaded, after `init`. */
interface Loaded {
  user: User;
  users: Users;
  actors: WorldCollection<Actor>;
  messages: WorldCollection<ChatMessage>;
  macros: WorldCollection<Macro>;
  scenes: Scenes;
  combats: WorldCollection<Combat>;
  packs: Collection<CompendiumCollection>;
}

const version = CORE_VERSIONS[boot.core];
const collections = new Map<string, WorldCollection>();

const members = {
  ready: false,
  view: "game",
  version,
  release: strict("game.release", { generation: boot.core, build: Number(version.split(".")[1]), version }),
  system: { ...boot.system },
  world: strict("game.world", { id: "preview", title: "Preview" }),
  modules: new Collection(),
  userId: boot.user,
  i18n,
  clipboard: strict("game.clipboard", {
    // A browser may refuse the clipboard, which is no fault of the caller's.
    copyPlainText: (text: string) => navigator.clipboard.writeText(text).catch(console.warn),
  }),
  collections,
  get combat(): Combat | null {
    return game.combats.find((combat) => combat.active) ?? game.combats.contents.at(-1) ?? null;
  },
};

const late = ["user", "packs", ...WORLD_TYPES.map((type) => documentType(type).collection)];

export const game = strict("game", members, [...late, "dice3d", "babele"]) as typeof members & Loaded;

export function worldCollection(type: string): WorldCollection {
  const collection = collections.get(type);
  if (!collection) throw new Error(`No world collection of ${type} documents exists yet.`);
  return collection;
}
