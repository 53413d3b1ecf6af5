import { readFileSync } from "node:fs";
import { join } from "node:path";
import { readJson, root } from "./sources.ts";

const BUNDLED = /^(@fontsource\/|morphdom$|handlebars$|honeycomb-grid$|simplex-noise$|flatqueue$)/;

const read = (...path: string[]) => readFileSync(join(root, ...path), "utf8");

/** Our licence, the credits, and the licences of all that is bundled, which ask to travel with it. */
export function notices(): string {
  const { devDependencies } = readJson<{ devDependencies: object }>("package.json");
  const bundled = Object.keys(devDependencies).filter((name) => BUNDLED.test(name));
  const theirs = bundled.map((name) => `${name}\n\n${read("node_modules", name, "LICENSE")}`);
  return [read("LICENSE"), read("docs/credits.md"), ...theirs].join(`\n${"-".repeat(80)}\n\n`);
}
