import { applyDelta } from "../common/delta.ts";
import { applyChanges, type Data } from "../common/objects.ts";
import { documentType, type Source, type Write } from "../common/protocol.ts";
import type { World } from "./world.ts";

/** The collection that a write goes to. */
export interface Place {
  documents: Map<string, Source>;
  parent?: { type: string; source: Source };
  /** Stores what was done to `documents`, and returns the new delta if an unlinked token holds them. */
  commit(data: Source[]): Data | void;
}

const byId = (sources: unknown) => new Map(((sources ?? []) as Source[]).map((source) => [source._id, source]));

export function find(documents: Map<string, Source>, type: string, id = ""): Source {
  const source = documents.get(id);
  if (!source) throw new Error(`${type} "${id}" does not exist!`);
  return source;
}

export function actorOfToken(world: World, token: Source): Source | undefined {
  const base = world.collection("Actor").get(token.actorId as string);
  return base && !token.actorLink ? applyDelta(base, (token.delta ?? {}) as Data) : base;
}

export function locate(world: World, { type, parentUuid }: Write): Place {
  if (!parentUuid) return { documents: world.collection(type), commit: () => world.saveSoon(type) };
  const [rootType = "", rootId, , tokenId] = parentUuid.split(".");
  const root = find(world.collection(rootType), rootType, rootId);
  if (tokenId) return insideToken(world, find(byId(root.tokens), "Token", tokenId), type);
  if (!documentType(rootType).embedded?.includes(type)) throw new Error(`A ${rootType} cannot hold a ${type}.`);
  const field = documentType(type).collection;
  const documents = byId(root[field]);
  const commit = () => {
    root[field] = [...documents.values()];
    world.saveSoon(rootType);
  };
  return { documents, parent: { type: rootType, source: root }, commit };
}

function insideToken(world: World, token: Source, type: string): Place {
  const actor = actorOfToken(world, token);
  if (!actor) throw new Error(`Token "${token._id}" has no actor.`);
  const documents = byId(type === "Actor" ? [actor] : actor.items);
  const commit = (data: Source[]) => {
    const delta = (token.delta ??= {}) as Data;
    for (const { _id, ...changes } of data) {
      if (type === "Actor") applyChanges(delta, changes);
      else
        delta.items = [
          ...byId(delta.items)
            .set(_id, documents.get(_id) ?? { _id, _tombstone: true })
            .values(),
        ];
    }
    world.saveSoon("Scene");
    return delta;
  };
  return { documents, parent: { type: "Actor", source: actor }, commit };
}
