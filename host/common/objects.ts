export type Data = Record<string, unknown>;

export function isPlain(value: unknown): value is Data {
  if (typeof value !== "object" || value === null) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === Object.prototype || prototype === null;
}

export function mapValues<From, To>(object: Record<string, From>, map: (value: From, key: string) => To) {
  const result: Record<string, To> = {};
  for (const key of Object.keys(object)) result[key] = map(object[key] as From, key);
  return result;
}

/** Instances of classes are shared, not copied, as in Foundry. */
export function deepClone<T>(value: T): T {
  if (Array.isArray(value)) return value.map(deepClone) as T;
  if (value instanceof Date) return new Date(value) as T;
  return isPlain(value) ? (mapValues(value, deepClone) as T) : value;
}

export const duplicate = <T>(value: T) => JSON.parse(JSON.stringify(value)) as T;

export function getProperty(object: unknown, path: string): unknown {
  if (!path || !object || typeof object !== "object") return undefined;
  if (path in object) return (object as Data)[path];
  return path
    .split(".")
    .reduce<unknown>((at, key) => (at && typeof at === "object" ? (at as Data)[key] : undefined), object);
}

export const hasProperty = (object: unknown, path: string) => getProperty(object, path) !== undefined;

const UNSAFE_KEYS = new Set(["__proto__", "constructor", "prototype"]);

export function setProperty(object: object, path: string, value: unknown): boolean {
  const keys = path.split(".");
  if (keys.some((key) => UNSAFE_KEYS.has(key))) return false;
  const last = keys.pop() as string;
  const target = keys.reduce((at, key) => (at[key] ??= {}) as Data, object as Data);
  const changed = !(last in target) || target[last] !== value;
  target[last] = value;
  return changed;
}

export function expandObject<T>(value: T): T {
  if (Array.isArray(value)) return value.map(expandObject) as T;
  if (!isPlain(value)) return value;
  const expanded: Data = {};
  for (const [key, inner] of Object.entries(value)) setProperty(expanded, key, expandObject(inner));
  return expanded as T;
}

export function flattenObject(object: Data): Data {
  const flat: Data = {};
  for (const [key, value] of Object.entries(object)) {
    if (!isPlain(value) || isEmpty(value)) flat[key] = value;
    else for (const [path, leaf] of Object.entries(flattenObject(value))) flat[`${key}.${path}`] = leaf;
  }
  return flat;
}

export function isEmpty(value: unknown): boolean {
  if (value === undefined || value === null) return true;
  if (Array.isArray(value)) return value.length === 0;
  if (value instanceof Set || value instanceof Map) return value.size === 0;
  return isPlain(value) && Object.keys(value).length === 0;
}

export interface MergeOptions {
  insertKeys?: boolean;
  insertValues?: boolean;
  overwrite?: boolean;
  recursive?: boolean;
  inplace?: boolean;
  performDeletions?: boolean;
}

export function mergeObject(original: Data, other: Data = {}, options: MergeOptions = {}): Data {
  return mergeInto(options.inplace === false ? deepClone(original) : original, expandObject(other), options);
}

function mergeInto(target: Data, other: Data, options: MergeOptions): Data {
  const { insertKeys = true, insertValues = true, overwrite = true, recursive = true, performDeletions } = options;
  for (const [key, value] of Object.entries(other)) {
    const current = target[key];
    if (UNSAFE_KEYS.has(key.replace(/^[-=]=/, ""))) continue;
    if (performDeletions && key.startsWith("-=")) delete target[key.slice(2)];
    else if (performDeletions && key.startsWith("==")) target[key.slice(2)] = value;
    else if (recursive && isPlain(value) && isPlain(current))
      mergeInto(current, value, { ...options, insertKeys: insertValues });
    else if (key in target ? overwrite : insertKeys)
      target[key] = isPlain(value) ? mergeInto({}, value, { performDeletions }) : value;
  }
  return target;
}

/** Applies changes in the form that crosses the socket on both cores, where `-=key` deletes. */
export const applyChanges = (target: Data, changes: Data) => mergeInto(target, changes, { performDeletions: true });

export const sameValue = (a: unknown, b: unknown) => a === b || JSON.stringify(a) === JSON.stringify(b);

/** The least changes that turn `before` into `after`. */
export function changesBetween(before: Data, after: Data): Data {
  const changes: Data = {};
  for (const key of Object.keys(before)) {
    if (before[key] !== undefined && after[key] === undefined) changes[`-=${key}`] = null;
  }
  for (const key of Object.keys(after)) {
    const [old, value] = [before[key], after[key]];
    if (old === value || value === undefined) continue;
    if (isPlain(old) && isPlain(value)) {
      const inner = changesBetween(old, value);
      if (!isEmpty(inner)) changes[key] = inner;
    } else if (!sameValue(old, value)) changes[key] = deepClone(value);
  }
  return changes;
}

const ID_CHARACTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";

export function randomID(length = 16): string {
  const numbers = crypto.getRandomValues(new Uint32Array(length));
  return Array.from(numbers, (number) => ID_CHARACTERS[number % ID_CHARACTERS.length]).join("");
}

export const isId = (value: unknown): value is string => typeof value === "string" && /^[a-zA-Z0-9]{16}$/.test(value);

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#x27;" };

export const escapeHTML = (text: unknown) => String(text).replace(/[&<>"']/g, (character) => ENTITIES[character] ?? "");

export const messageOf = (error: unknown) => (error instanceof Error ? error.message : String(error));
