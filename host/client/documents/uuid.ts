import type { Data } from "../../common/objects.ts";
import { game } from "../game.ts";
import type { Document } from "./document.ts";
import type { TokenDocument } from "./scene.ts";

function parse(uuid: unknown) {
  const parts = typeof uuid === "string" ? uuid.split(".") : [];
  const packId = parts[0] === "Compendium" ? parts.splice(0, 3).slice(1).join(".") : undefined;
  const [type = "", id = "", ...embedded] = parts;
  const pack = packId === undefined ? undefined : game.packs.get(packId);
  return { pack, id, embedded, collection: packId === undefined ? game.collections.get(type) : pack };
}

function descend(document: Document | null | undefined, [type, id = "", ...rest]: string[]): Document | null {
  if (!document || type === undefined) return document ?? null;
  if (type === "Actor") return descend((document as TokenDocument).actor, rest);
  return descend(
    Object.values(document.collections)
      .find(({ documentName }) => documentName === type)
      ?.get(id),
    rest,
  );
}

export async function fromUuid(uuid: unknown): Promise<Document | null> {
  const { pack, collection, id, embedded } = parse(uuid);
  return descend(pack ? await pack.getDocument(id) : collection?.get(id), embedded);
}

/** For a compendium document that has not been loaded, this gives only its index entry. */
export function fromUuidSync(uuid: unknown, { strict = true } = {}): Document | Data | null {
  const { pack, collection, id, embedded } = parse(uuid);
  if (!pack || pack.has(id)) return descend(collection?.get(id), embedded);
  if (embedded.length === 0) return pack.index.get(id) ?? null;
  if (strict) throw new Error(`fromUuidSync cannot reach the embedded compendium document "${String(uuid)}".`);
  return null;
}
