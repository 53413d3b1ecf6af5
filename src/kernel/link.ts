import type { Call } from "./facts.ts";

/** `@Draw[nomadic.biome]{label}` or `@Act[nomadic.check skill=muscle]{label}`. */
export const LINK = /@(Draw|Act)\[([^\]]+)\](?:\{([^}]+)\})?/gi;

const BOOLEANS: Record<string, boolean> = { true: true, false: false };

export function callOf(kind: string, inside: string): Call {
  const [target = ""] = inside.trim().split(/\s/);
  if (kind.toLowerCase() === "draw") return { action: "table.draw", input: { table: target } };
  const pairs = [...inside.matchAll(/(\w+)\s*=\s*(?:["“]([^"”]*)["”]|([^\s,]+))/g)];
  const input = pairs.map(([, key, quoted, bare = ""]) => [key, quoted ?? BOOLEANS[bare] ?? bare]);
  return { action: target, input: Object.fromEntries(input) as Call["input"] };
}
