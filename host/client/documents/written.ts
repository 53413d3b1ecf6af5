import { applyChanges, changesBetween, deepClone, isEmpty, messageOf, type Data } from "../../common/objects.ts";
import { documentType, type Source, type Written } from "../../common/protocol.ts";
import { getDocumentClass } from "../config.ts";
import { showOperators } from "../data/operators.ts";
import { game, worldCollection } from "../game.ts";
import { Hooks } from "../hooks.ts";
import type { Document } from "./document.ts";
import type { TokenDocument } from "./scene.ts";
import { fromUuidSync } from "./uuid.ts";

/** Lets the frame follow the world without listening to hooks, which belong to systems. */
export const worldChanges = new EventTarget();

export function collectionAt(type: string, parent?: Document | null): Map<string, Document> {
  if (!parent) return worldCollection(type);
  if (type !== "Actor") return parent.getEmbeddedCollection(type);
  const { actor } = parent as TokenDocument;
  return new Map(actor ? [[actor.id, actor]] : []);
}

export function logFailure(what: string, task: () => void) {
  try {
    task();
  } catch (error) {
    console.error(`${what}: ${messageOf(error)}`, error);
  }
}

function revise(document: Document, changes: Data) {
  const documentClass = document.constructor as typeof Document;
  // The server replaces arrays whole, embedded ones included.
  const replaced = Object.entries(deepClone(changes)).map(([key, value]) => [
    Array.isArray(value) ? `==${key}` : key,
    value,
  ]);
  try {
    document._commit(documentClass.revise(document._source, Object.fromEntries(replaced) as Data));
  } catch (error) {
    // Two valid writes can add up to invalid data, which the server has stored all the same.
    console.error(`${document.uuid} now holds invalid data: ${messageOf(error)}`);
    document._commit(applyChanges(document.toObject(), changes));
  }
}

function store({ action, type, data }: Written, parent: Document | null): (Document | undefined)[] {
  const collection = collectionAt(type, parent);
  const documents = data.map((source) => {
    if (action === "create") {
      const created = new (getDocumentClass(type))(source, { parent });
      collection.set(created.id, created);
      return created;
    }
    const document = collection.get(source._id);
    if (action === "delete") collection.delete(source._id);
    else if (document) revise(document, source);
    return document;
  });
  if (parent && type !== "Actor") {
    parent._commit({ [documentType(type).collection]: [...collection.values()].map(({ _source }) => _source) });
  }
  return documents;
}

function announce({ action, type, userId }: Written, document: Document, source: Source, options: Data) {
  const changed = action === "update" ? showOperators(source) : source;
  logFailure(`Error after the ${action} of ${document.uuid}`, () => {
    if (action === "create") document._onCreate(source, options, userId);
    else if (action === "update") document._onUpdate(changed, options, userId);
    else document._onDelete(options, userId);
  });
  Hooks.callAll(`${action}${type}`, document, ...(action === "update" ? [changed] : []), options, userId);
}

/** Applies a write that the server has stored, on the client that asked for it and on every other. */
export function applyWritten(written: Written): Document[] {
  const { action, type, parentUuid, data, delta } = written;
  const parent = parentUuid ? (fromUuidSync(parentUuid) as Document | null) : null;
  if (parentUuid && !parent) return [];
  const documents = store(written, parent);
  if (delta && parent) (type === "Actor" ? parent : parent.parent)?._commit({ delta });
  else refreshTokensOf(type === "Actor" ? documents : [parent]);

  const options = { ...written.options, parent };
  documents.forEach((document, index) => document && announce(written, document, data[index] as Source, options));
  if (parent && written.options.render !== false) {
    parent.render(false, { renderContext: `${action}${documentType(type).collection}`, renderData: data });
  }
  const detail = documents.filter((document) => document !== undefined);
  worldChanges.dispatchEvent(new CustomEvent(type, { detail: { action, documents: detail } }));
  return detail;
}

function refreshTokensOf(actors: (Document | null | undefined)[]) {
  for (const scene of game.scenes.values()) {
    for (const token of scene.tokens.values()) {
      if (actors.some((actor) => actor?.id === token.actorId)) token.refreshActor();
    }
  }
}

/** After a lost connection, replays what was missed as ordinary writes. */
export function catchUp(type: string, sources: Source[]) {
  const collection = worldCollection(type);
  const replay = (action: Written["action"], data: Source[]) =>
    data.length > 0 && applyWritten({ action, type, data, options: {}, userId: "" });
  const present = new Set(sources.map((source) => source._id));
  const updates = sources.flatMap((source) => {
    const known = collection.get(source._id);
    const changes = known && changesBetween(known._source, collection.documentClass.cleanData(deepClone(source)));
    return isEmpty(changes) ? [] : { ...changes, _id: source._id };
  });
  replay(
    "delete",
    [...collection.keys()].filter((id) => !present.has(id)).map((_id) => ({ _id })),
  );
  replay("update", updates);
  replay(
    "create",
    sources.filter((source) => !collection.has(source._id)),
  );
}
