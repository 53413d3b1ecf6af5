import { applyChanges, deepClone, type Data } from "./objects.ts";
import type { Source } from "./protocol.ts";

/** An unlinked token's actor: its base actor, overlaid with what the token has changed. */
export function applyDelta(base: Source, delta: Data): Source {
  const { items = [], ...changes } = deepClone(delta) as { items?: Source[] };
  const actor = applyChanges(deepClone(base), changes) as Source;
  const merged = new Map([...(actor.items as Source[]), ...items].map((item) => [item._id, item]));
  return { ...actor, _id: base._id, items: [...merged.values()].filter((item) => !item._tombstone) };
}
