import { isPlain, type Data } from "../../common/objects.ts";
import { saveDataToFile } from "../utils.ts";
import type { Document } from "./document.ts";

/** A document's data without what ties it to one place in one world. */
export function portable({ _id, folder: _folder, sort: _sort, ownership: _ownership, ...data }: Data): Data {
  return data;
}

export function exportToJSON(document: Document) {
  const filename = `fvtt-${document.documentName}-${document.name.toLowerCase().replace(/\W+/g, "-")}.json`;
  saveDataToFile(JSON.stringify(portable(document.toObject()), null, 2), "application/json", filename);
}

export async function importFromJSON(document: Document, json: string) {
  const data: unknown = JSON.parse(json);
  if (!isPlain(data)) throw new Error(`That file does not hold a ${document.documentName}.`);
  const imported = new (document.constructor as typeof Document)(data);
  if (imported.type !== document.type) throw new Error(`That file holds a ${imported.type}, not a ${document.type}.`);
  await document.update(portable(imported.toObject()), { diff: false, recursive: false });
  return document;
}
