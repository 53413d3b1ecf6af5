import { boot } from "./boot.ts";

// The language and libraries probe any object for these.
const PROBES = ["then", "toJSON", "toHTML", "nodeType", "length", "__esModule"];

export function unsupported(name: string): never {
  throw new Error(`${name} is not in the stand-in for Foundry v${boot.core}. See docs/stand-in.md.`);
}

/** Throws when a missing member is read, unless it is one that Foundry too may leave undefined. */
export function strict<T extends object>(name: string, members: T, absent: string[] = []): T {
  return new Proxy(members, {
    get(target, key, receiver) {
      if (typeof key === "string" && !(key in target) && !absent.includes(key) && !PROBES.includes(key)) {
        unsupported(`${name}.${key}`);
      }
      return Reflect.get(target, key, receiver) as unknown;
    },
  });
}

export function deprecated(old: string, replacement: string) {
  console.error(new Error(`${old} is deprecated in Foundry v${boot.core}. Use ${replacement}.`));
}
