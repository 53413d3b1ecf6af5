import type { Data } from "./objects.ts";

export const USER_ROLES = { NONE: 0, PLAYER: 1, TRUSTED: 2, ASSISTANT: 3, GAMEMASTER: 4 };
export const LEVELS = { INHERIT: -1, NONE: 0, LIMITED: 1, OBSERVER: 2, OWNER: 3 };

/** The least role that holds each permission in a new world. */
const PERMISSIONS: Record<string, number> = {
  ACTOR_CREATE: 3,
  FILES_BROWSE: 2,
  FILES_UPLOAD: 3,
  ITEM_CREATE: 3,
  JOURNAL_CREATE: 2,
  MACRO_SCRIPT: 1,
  MANUAL_ROLLS: 2,
  MESSAGE_WHISPER: 1,
  QUERY_USER: 1,
  SETTINGS_MODIFY: 3,
  TOKEN_CREATE: 3,
  TOKEN_DELETE: 3,
};

const CREATE_PERMISSIONS: Record<string, string> = {
  Actor: "ACTOR_CREATE",
  Item: "ITEM_CREATE",
  JournalEntry: "JOURNAL_CREATE",
  Macro: "MACRO_SCRIPT",
  Token: "TOKEN_CREATE",
};

export interface Member {
  _id: string;
  name: string;
  role: number;
}

export const isGM = (user: Member) => user.role >= USER_ROLES.ASSISTANT;

export function hasPermission(user: Member, permission: string): boolean {
  const role = PERMISSIONS[permission];
  if (role === undefined) throw new Error(`The stand-in has no user permission "${permission}".`);
  return user.role >= role;
}

export function mayCreate(user: Member, type: string): boolean {
  const permission = CREATE_PERMISSIONS[type];
  return permission ? hasPermission(user, permission) : type === "ChatMessage" || isGM(user);
}

/** The level that a document's own data grants: INHERIT where it leaves that to its parent. */
export function grantedLevel(user: Member, type: string, source: Data): number {
  if (type === "ChatMessage") return source.author === user._id ? LEVELS.OWNER : LEVELS.NONE;
  if (type === "User") return source._id === user._id ? LEVELS.OWNER : LEVELS.NONE;
  if (type === "Setting") return source.user === user._id ? LEVELS.OWNER : LEVELS.NONE;
  const ownership = source.ownership as Record<string, number> | undefined;
  return ownership?.[user._id] ?? ownership?.default ?? LEVELS.INHERIT;
}
