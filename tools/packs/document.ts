import { createHash } from "node:crypto";
import { readJson } from "../sources.ts";

export interface PackDocument {
  _id: string;
  _key: string;
  name: string;
  [field: string]: unknown;
}

const coreVersion = readJson<{ compatibility: { minimum: string } }>("system.json").compatibility.minimum;

/** Ids follow from keys, so links into the packs survive a rebuild. */
export const idFor = (key: string) => createHash("sha256").update(key).digest("base64").replace(/\W/g, "").slice(0, 16);

/** `collection` is a LevelDB sublevel such as `tables` or `tables.results`; an embedded document names its parent. */
export function packDocument(
  collection: string,
  key: string,
  data: { name: string; [field: string]: unknown },
  parent?: string,
): PackDocument {
  const _id = idFor(key);
  return { _id, _key: `!${collection}!${parent ? `${idFor(parent)}.` : ""}${_id}`, ...data, _stats: { coreVersion } };
}

export const sortOf = (index: number) => (index + 1) * 1000;
