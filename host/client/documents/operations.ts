import {
  changesBetween,
  expandObject,
  isEmpty,
  isPlain,
  mergeObject,
  messageOf,
  type Data,
} from "../../common/objects.ts";
import { CORE_VERSIONS, type Source, type Write, type Written } from "../../common/protocol.ts";
import { boot } from "../boot.ts";
import { DataModelValidationError } from "../data/data-field.ts";
import { readOperators } from "../data/operators.ts";
import { game } from "../game.ts";
import { Hooks } from "../hooks.ts";
import { notifications } from "../notifications.ts";
import { request } from "../socket.ts";
import type { Document } from "./document.ts";
import { applyWritten, collectionAt } from "./written.ts";

export interface Operation extends Data {
  parent?: Document | null;
  pack?: string | null;
}

async function send(action: Write["action"], type: string, data: Data[], { parent, pack, ...options }: Operation) {
  if (data.length === 0) return [];
  const write = { action, type, parentUuid: parent?.uuid, pack: pack ?? undefined, data: data as Source[], options };
  try {
    return await request(write, (written) => applyWritten(written as Written));
  } catch (error) {
    notifications.error(error);
    throw error;
  }
}

function checkUnlocked({ pack }: Operation) {
  if (pack) throw new Error(`You may not modify documents in the locked compendium "${pack}".`);
}

/** As in Foundry, invalid data is logged and shown, and the call still resolves. */
function unlessInvalid<Result>(type: string, attempt: () => Result): Result | undefined {
  try {
    return attempt();
  } catch (error) {
    if (!(error instanceof DataModelValidationError)) throw error;
    const message = `${type} validation errors: ${messageOf(error)}`;
    console.error(message);
    notifications.error(message);
    return undefined;
  }
}

function existing(type: string, id: unknown, { parent }: Operation): Document {
  const document = collectionAt(type, parent).get(id as string);
  if (!document) throw new Error(`${type} "${String(id)}" does not exist!`);
  return document;
}

export async function createDocuments(documentClass: typeof Document, list: (Data | Document)[], operation: Operation) {
  checkUnlocked(operation);
  const type = documentClass.documentName;
  const options: Operation = { render: true, ...operation };
  const sources: Data[] = [];
  for (const given of list) {
    const data = isPlain(given) ? expandObject(given) : given.toObject();
    if (!options.keepId) delete data._id;
    const document = unlessInvalid(type, () => new documentClass(data, { parent: options.parent }));
    if (!document || (await document._preCreate(data, options, game.user)) === false) continue;
    if (!options.noHook && !Hooks.call(`preCreate${type}`, document, data, options, game.user.id)) continue;
    const stamps = {
      coreVersion: CORE_VERSIONS[boot.core],
      systemId: boot.system.id,
      systemVersion: boot.system.version,
    };
    sources.push(mergeObject(document.toObject(), { _stats: { ...stamps, createdTime: Date.now() } }));
  }
  return send("create", type, sources, options);
}

/** The cleaned value of every key that `changes` names, whether or not it differs. */
function restated(changes: Data, next: Data): Data {
  const result: Data = {};
  for (const [written, change] of Object.entries(changes)) {
    const value = next[written.replace(/^==/, "")];
    if (written.startsWith("-=")) result[written] = null;
    else if (isPlain(change) && isPlain(value) && written in next) result[written] = restated(change, value);
    else if (value !== undefined) result[written] = value;
  }
  return result;
}

function changesToSend(document: Document, given: Data, { diff, recursive }: Operation): Data {
  let changes = readOperators(expandObject(given));
  if (!recursive) changes = Object.fromEntries(Object.entries(changes).map(([key, value]) => [`==${key}`, value]));
  if (changes.type !== undefined && changes.type !== document.type && document.system !== undefined) {
    throw new Error("The stand-in cannot change a document's type.");
  }
  const next = (document.constructor as typeof Document).revise(document._source, changes);
  const difference = changesBetween(document._source, next);
  return diff || !recursive ? difference : mergeObject(difference, restated(changes, next));
}

export async function updateDocuments(type: string, updates: Data[], operation: Operation) {
  checkUnlocked(operation);
  const options: Operation = { diff: true, recursive: true, render: true, ...operation };
  const sent: Data[] = [];
  for (const update of updates) {
    const document = existing(type, update._id, options);
    const changes = expandObject(update);
    if ((await document._preUpdate(changes, options, game.user)) === false) continue;
    if (!options.noHook && !Hooks.call(`preUpdate${type}`, document, changes, options, game.user.id)) continue;
    const difference = unlessInvalid(type, () => changesToSend(document, changes, options));
    if (difference && !(options.diff && isEmpty(difference))) sent.push({ ...difference, _id: document.id });
  }
  return send("update", type, sent, options);
}

export async function deleteDocuments(type: string, ids: string[], operation: Operation) {
  checkUnlocked(operation);
  const options: Operation = { render: true, ...operation };
  const sent: Data[] = [];
  for (const id of options.deleteAll ? [...collectionAt(type, options.parent).keys()] : ids) {
    const document = existing(type, id, options);
    if ((await document._preDelete(options, game.user)) === false) continue;
    if (options.noHook || Hooks.call(`preDelete${type}`, document, options, game.user.id)) sent.push({ _id: id });
  }
  return send("delete", type, sent, options);
}
