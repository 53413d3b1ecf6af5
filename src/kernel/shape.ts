// A shape describes a value once. From it come the TypeScript type, the check of input, Foundry's data field and
// template.json.
import { fieldName, refuse, type Text } from "./text.ts";

export type Layout =
  | { kind: "integer"; min: number; max: number }
  | { kind: "text"; max: number }
  | { kind: "choice"; choices: readonly string[] }
  | { kind: "flag" | "opaque" }
  | { kind: "record"; fields: Fields }
  | { kind: "keyed" | "list"; element: Shape };

export interface Shape<T = unknown> {
  layout: Layout;
  initial: T;
  /** Whether input may leave it out, and so get `initial`. */
  defaulted: boolean;
  /** `at` is the scope and path that name the value in a refusal. */
  parse(value: unknown, at: string[]): T;
}

export type Fields = Record<string, Shape>;
export type Value<S> = S extends Shape<infer T> ? T : never;
export type Values<F extends Fields> = { [K in keyof F]: Value<F[K]> };

export const LIMITS = { name: 120, line: 500, note: 10_000 };

export const clamp = (value: number, low: number, high: number) => Math.min(Math.max(value, low), high);

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

function reject(key: string, value: unknown, at: string[], values: Record<string, Text> = {}): never {
  const given = typeof value === "string" || typeof value === "number" ? String(value) : JSON.stringify(value);
  return refuse(key, { field: fieldName(at), value: (given ?? "").slice(0, 40), ...values });
}

export function integer(min: number, max: number, initial?: number): Shape<number> {
  return {
    layout: { kind: "integer", min, max },
    initial: initial ?? clamp(0, min, max),
    defaulted: initial !== undefined,
    parse(value, at) {
      const number = typeof value === "string" && /^\s*[+-]?\d+\s*$/.test(value) ? Number(value) : value;
      if (typeof number === "number" && Number.isInteger(number) && number >= min && number <= max) return number || 0;
      return reject("input.integer", value, at, { min, max });
    },
  };
}

/** A die's number of sides, given as 8 or "d8". */
export function die(sizes: readonly number[], initial?: number): Shape<number> {
  return {
    ...integer(Math.min(...sizes), Math.max(...sizes), initial),
    parse: (value, at) =>
      sizes.find((sides) => String(sides) === String(value).trim().replace(/^1?d/i, "")) ??
      reject("input.choice", value, at, { choices: sizes.map((sides) => `d${sides}`) }),
  };
}

export function text(max: number, { required = false } = {}): Shape<string> {
  return {
    layout: { kind: "text", max },
    initial: "",
    defaulted: !required,
    parse(value, at) {
      if (typeof value !== "string") return reject("input.text", value, at);
      if (value.length > max) return reject("input.tooLong", value, at, { max });
      return required && !value.trim() ? reject("input.missing", value, at) : value.trim();
    },
  };
}

/** Ignores case, spaces and separators, as people type them. */
export const fold = (word: string) => word.toLowerCase().replace(/[\s_-]+/g, "");

export function choice<const C extends string>(choices: readonly C[], initial?: NoInfer<C>): Shape<C> {
  return {
    layout: { kind: "choice", choices },
    initial: initial ?? (choices[0] as C),
    defaulted: initial !== undefined,
    parse: (value, at) =>
      choices.find((option) => typeof value === "string" && fold(option) === fold(value)) ??
      reject("input.choice", value, at, { choices: choices.filter(Boolean) }),
  };
}

export function flag(initial = false): Shape<boolean> {
  return {
    layout: { kind: "flag" },
    initial,
    defaulted: true,
    parse: (value, at) =>
      typeof value === "boolean" ? value : reject("input.choice", value, at, { choices: ["true", "false"] }),
  };
}

/** A JSON object that only our own code writes. */
export function opaque<T extends object>(): Shape<T> {
  return {
    layout: { kind: "opaque" },
    initial: {} as T,
    defaulted: false,
    parse: (value, at) => (isObject(value) ? (value as T) : reject("input.object", value, at)),
  };
}

export function record<F extends Fields>(fields: F): Shape<Values<F>> {
  const entries = Object.entries(fields);
  return {
    layout: { kind: "record", fields },
    initial: Object.fromEntries(entries.map(([key, shape]) => [key, shape.initial])) as Values<F>,
    defaulted: entries.every(([, shape]) => shape.defaulted),
    parse(value, at) {
      if (!isObject(value)) return reject("input.object", value, at);
      const stray = Object.keys(value).find((key) => !Object.hasOwn(fields, key));
      if (stray !== undefined) reject("input.unknown", stray, at, { choices: Object.keys(fields).join(", ") || "–" });
      const parsed = entries.map(([key, shape]) => {
        if (value[key] !== undefined) return [key, shape.parse(value[key], [...at, key])];
        return [key, shape.defaulted ? structuredClone(shape.initial) : reject("input.missing", "", [...at, key])];
      });
      return Object.fromEntries(parsed) as Values<F>;
    },
  };
}

/** An object with one entry for each key. */
export const each = <K extends string, T>(keys: readonly K[], make: (key: K) => T) =>
  Object.fromEntries(keys.map((key) => [key, make(key)])) as Record<K, T>;

/** Foundry reads dots and a leading "-=" or "==" in keys as instructions. */
export const isKey = (key: string) => /^\w[\w-]{0,63}$/.test(key) && !(key in Object.prototype);

/** A map that merges per key, for collections that two people edit. */
export function keyed<T>(element: Shape<T>): Shape<Record<string, T>> {
  return {
    layout: { kind: "keyed", element },
    initial: {},
    defaulted: true,
    parse(value, at) {
      if (!isObject(value)) return reject("input.object", value, at);
      const parsed = Object.entries(value).map(([key, entry]) =>
        isKey(key) ? [key, element.parse(entry, [...at, key])] : reject("input.key", key, at),
      );
      return Object.fromEntries(parsed) as Record<string, T>;
    },
  };
}

/** An array, always written whole. */
export function list<T>(element: Shape<T>, max: number): Shape<T[]> {
  return {
    layout: { kind: "list", element },
    initial: [],
    defaulted: true,
    parse(value, at) {
      if (!Array.isArray(value)) return reject("input.list", value, at);
      if (value.length > max) return reject("input.tooMany", "", at, { max });
      return value.map((entry) => element.parse(entry, at));
    },
  };
}

/** For action input only: stored data always has a value. */
export const optional = <T>(shape: Shape<T>): Shape<T | undefined> => ({
  ...shape,
  initial: undefined,
  defaulted: true,
});

/** The id of an item, card or keyed entry, or a document's UUID. */
export const reference = text(200, { required: true });

export function shapeAt(shape: Shape | undefined, [key, ...rest]: string[]): Shape | undefined {
  if (!shape || key === undefined) return shape;
  const { layout } = shape;
  if (layout.kind === "record" && Object.hasOwn(layout.fields, key)) return shapeAt(layout.fields[key], rest);
  return layout.kind === "keyed" && isKey(key) ? shapeAt(layout.element, rest) : undefined;
}

/** An entry of a keyed map, by a key that came from outside. */
export const own = <T>(map: Record<string, T>, key: string): T | undefined =>
  Object.hasOwn(map, key) ? map[key] : undefined;
