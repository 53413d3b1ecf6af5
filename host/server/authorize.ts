import { grantedLevel, isGM, LEVELS, mayCreate, type Member } from "../common/permissions.ts";
import type { Source, Write } from "../common/protocol.ts";
import { actorOfToken, type Place } from "./place.ts";
import type { World } from "./world.ts";

interface Attempt {
  user: Member;
  write: Write;
  place: Place;
  data: Source;
  /** The stored document, or the new one. */
  source: Source;
}

const changesOnly = (data: Source, keys: string[]) =>
  Object.keys(data).every((key) => key === "_id" || keys.includes(key));

export function isAllowed(world: World, { user, write: { action, type }, place: { parent }, data, source }: Attempt) {
  if (isGM(user)) return true;
  const owns = (kind: string, target?: Source) => !!target && grantedLevel(user, kind, target) === LEVELS.OWNER;
  const updating = action === "update";
  if (updating && ["ownership", "author", "role", "user"].some((key) => key in data)) return false;
  switch (type) {
    case "ChatMessage":
    case "Setting":
      return owns(type, source);
    case "User":
      return updating && owns(type, source);
    case "Combat":
      return updating && changesOnly(data, ["round", "turn"]);
    case "Token":
      return updating && owns("Actor", actorOfToken(world, source));
    case "Combatant":
      if (updating && !changesOnly(data, ["initiative", "defeated", "flags", "system"])) return false;
      return owns("Actor", world.collection("Actor").get(source.actorId as string));
  }
  if (!parent) return action === "create" ? mayCreate(user, type) : owns(type, source);
  const ownLevel = type === "JournalEntryPage" && action !== "create" && grantedLevel(user, type, source) >= 0;
  return ownLevel ? owns(type, source) : owns(parent.type, parent.source);
}
