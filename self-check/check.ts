import type { Scratch } from "./scratch.ts";

/** Checks by the assumption that each one states. A check passes unless it throws. */
export type Checks = Record<string, (scratch: Scratch) => unknown>;

export class Skipped extends Error {}

export function skip(reason: string): never {
  throw new Skipped(reason);
}

export function present<T>(value: T, what: string): NonNullable<T> {
  if (value === null || value === undefined) throw new Error(`${what} is missing`);
  return value;
}

/** Foundry may store keys in another order than they were written. */
const canonical = (value: unknown) =>
  JSON.stringify(value, (_, part: unknown) =>
    part?.constructor === Object ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1))) : part,
  ) ?? "undefined";

export const alike = (a: unknown, b: unknown) => canonical(a) === canonical(b);

export function equal(actual: unknown, expected: unknown, what: string): void {
  if (alike(actual, expected)) return;
  throw new Error(`${what}: expected ${canonical(expected).slice(0, 200)}, got ${canonical(actual).slice(0, 200)}`);
}

export async function rejects(work: () => unknown, what: string): Promise<void> {
  try {
    await work();
  } catch {
    return;
  }
  throw new Error(`${what} was accepted`);
}

export async function until<T>(look: () => T, what: string): Promise<NonNullable<T>> {
  for (const end = Date.now() + 5000; Date.now() < end; await new Promise((go) => setTimeout(go, 20))) {
    const found = look();
    if (found) return found;
  }
  throw new Error(`waited in vain for ${what}`);
}
