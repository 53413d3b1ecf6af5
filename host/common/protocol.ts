import type { Data } from "./objects.ts";

export type Core = 13 | 14;
export const CORE_VERSIONS = { 13: "13.351", 14: "14.363" };

export interface Source extends Data {
  _id: string;
}

interface DocumentType {
  /** The property of `game`, or of the parent document, that holds documents of this type. */
  collection: string;
  embedded?: string[];
  embeddedOnly?: true;
  /** Paths that the server sanitises. */
  html?: string[];
}

export const DOCUMENT_TYPES: Record<string, DocumentType> = {
  User: { collection: "users" },
  Setting: { collection: "settings" },
  Folder: { collection: "folders" },
  Actor: { collection: "actors", embedded: ["Item"] },
  Item: { collection: "items" },
  Scene: { collection: "scenes", embedded: ["Token"] },
  Token: { collection: "tokens", embeddedOnly: true },
  Combat: { collection: "combats", embedded: ["Combatant"] },
  Combatant: { collection: "combatants", embeddedOnly: true },
  JournalEntry: { collection: "journal", embedded: ["JournalEntryPage"] },
  JournalEntryPage: { collection: "pages", embeddedOnly: true, html: ["text.content"] },
  RollTable: { collection: "tables", embedded: ["TableResult"], html: ["description"] },
  TableResult: { collection: "results", embeddedOnly: true, html: ["description"] },
  Macro: { collection: "macros" },
  ChatMessage: { collection: "messages", html: ["content", "flavor"] },
};

export const WORLD_TYPES = Object.keys(DOCUMENT_TYPES).filter((type) => !DOCUMENT_TYPES[type]?.embeddedOnly);

export function documentType(name: string): DocumentType {
  const type = DOCUMENT_TYPES[name];
  if (!type) throw new Error(`The stand-in has no document type "${name}".`);
  return type;
}

/** Each embedded type of `name`, with the field that holds it. */
export const embeddedFields = (name: string) =>
  (documentType(name).embedded ?? []).map((type) => ({ type, field: documentType(type).collection }));

export interface PackMetadata {
  name: string;
  label: string;
  type: string;
  path?: string;
  ownership?: Record<string, string>;
}

export interface Manifest {
  id: string;
  title: string;
  version: string;
  esmodules?: string[];
  styles?: (string | { src: string; layer?: string | null })[];
  languages?: { lang: string; name?: string; path: string }[];
  packs?: PackMetadata[];
  documentTypes?: Record<string, Record<string, { htmlFields?: string[] }>>;
  initiative?: string;
  socket?: boolean;
}

/** What the page knows before its socket opens. */
export interface Boot {
  core: Core;
  prefix: string;
  user: string;
  system: Manifest;
}

export interface Snapshot {
  world: Record<string, Source[]>;
  activeUsers: string[];
  indexes: Record<string, Source[]>;
}

export interface Write {
  action: "create" | "update" | "delete";
  type: string;
  parentUuid?: string;
  pack?: string;
  /** Whole documents, changes with an `_id`, or bare `_id`s. */
  data: Source[];
  options: Data;
}

export interface Written extends Write {
  userId: string;
  /** The token's new delta, when the write was to an unlinked token's actor. */
  delta?: Data;
}

export type Request =
  | Write
  | { action: "get"; type: string; pack: string; ids?: string[]; fields?: string[] }
  | { action: "template"; path: string }
  | { action: "query"; userId: string; name: string; data: unknown; timeout?: number }
  | { action: "emit"; name: string; args: unknown[] };

export interface Reply {
  event: "reply";
  id: number;
  result?: unknown;
  error?: string;
}

export type ClientMessage = Reply | { event: "request"; id: number; request: Request };

export type ServerMessage =
  | Reply
  | { event: "snapshot"; snapshot: Snapshot }
  | { event: "written"; written: Written }
  | { event: "activity"; userId: string; active: boolean }
  | { event: "query"; id: number; name: string; data: unknown; timeout?: number }
  | { event: "emit"; name: string; args: unknown[] };
