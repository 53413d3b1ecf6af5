import { isObject } from "./shape.ts";

/** One field of one actor, before and after. A side is left out where the field does not exist. */
export interface Change {
  actor: string;
  path: string[];
  before?: unknown;
  after?: unknown;
}

type Difference = Omit<Change, "actor">;

/** Objects are compared key by key; arrays are single values, as they are to Foundry. */
export function diff(before: unknown, after: unknown, path: string[] = []): Difference[] {
  if (!isObject(before) || !isObject(after)) return same(before, after) ? [] : [{ path, before, after }];
  const changed = Object.keys({ ...before, ...after }).filter((key) => !same(before[key], after[key]));
  return changed.flatMap((key) => diff(before[key], after[key], [...path, key]));
}

/** Runs over whole atlases and maps, so it allocates nothing. */
export function same(a: unknown, b: unknown): boolean {
  if (Array.isArray(a) && Array.isArray(b)) return a.length === b.length && a.every((entry, i) => same(entry, b[i]));
  if (!isObject(a) || !isObject(b)) return a === b;
  for (const key in a) if (!same(a[key], b[key])) return false;
  for (const key in b) if (a[key] === undefined && b[key] !== undefined) return false;
  return true;
}

export const invert = (changes: Change[]): Change[] =>
  changes.map(({ before, after, ...rest }) => ({ ...rest, before: after, after: before })).reverse();

export const valueAt = (root: unknown, path: string[]): unknown =>
  path.reduce((value, key) => (isObject(value) ? value[key] : undefined), root);

/** Sets a field, or removes it when `value` is undefined. False where the field's parent is gone. */
export function setAt(root: unknown, path: string[], value: unknown): boolean {
  const parent = valueAt(root, path.slice(0, -1));
  const key = path.at(-1);
  if (!isObject(parent) || key === undefined) return false;
  if (value === undefined) delete parent[key];
  else parent[key] = structuredClone(value);
  return true;
}
