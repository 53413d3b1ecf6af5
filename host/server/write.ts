import { applyChanges, isId, isPlain, randomID } from "../common/objects.ts";
import { LEVELS, type Member } from "../common/permissions.ts";
import type { Manifest, Write, Written } from "../common/protocol.ts";
import { isAllowed } from "./authorize.ts";
import { find, locate } from "./place.ts";
import { sanitize } from "./sanitize.ts";
import type { World } from "./world.ts";

/** Checks every document of a write before storing any, so that a refusal changes nothing. */
export function performWrite(world: World, manifest: Manifest, user: Member, write: Write): Written {
  const { action, type, options } = write;
  if (write.pack) throw new Error(`You may not ${action} documents in the locked compendium "${write.pack}".`);
  const place = locate(world, write);
  const { documents } = place;
  const seen = new Set<string>();

  for (const data of write.data) {
    if (action === "create") {
      if (!options.keepId || !isId(data._id)) data._id = randomID();
      if (documents.has(data._id) || seen.has(data._id)) {
        throw new Error(`The _id [${data._id}] already exists within the ${type} collection.`);
      }
      seen.add(data._id);
    }
    const source = action === "create" ? data : find(documents, type, data._id);
    if (!isAllowed(world, { user, write, place, data, source })) {
      throw new Error(`User ${user.name} lacks permission to ${action} ${type} [${data._id}]`);
    }
    sanitize(data, type, source.type, manifest);
  }

  for (const data of write.data) {
    if (action === "delete") documents.delete(data._id);
    else if (action === "update") applyChanges(find(documents, type, data._id), data);
    else {
      if (isPlain(data.ownership) && !place.parent) data.ownership[user._id] ??= LEVELS.OWNER;
      documents.set(data._id, data);
    }
  }
  return { ...write, userId: user._id, delta: place.commit(write.data) ?? undefined };
}
