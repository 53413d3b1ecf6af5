import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { readJson, root } from "./sources.ts";

const BUNDLED = /^(@fontsource\/|morphdom$|handlebars$|klona$|honeycomb-grid$|simplex-noise$|flatqueue$)/;

const read = (...path: string[]) => readFileSync(join(root, ...path), "utf8");

const licenceOf = (name: string) =>
  readdirSync(join(root, "node_modules", name)).find((file) => /^license/i.test(file)) ?? "LICENSE";

/** Our licence, the credits, and the licences of all that is bundled, which ask to travel with it. */
export function notices(): string {
  const { devDependencies } = readJson<{ devDependencies: object }>("package.json");
  const bundled = Object.keys(devDependencies).filter((name) => BUNDLED.test(name));
  const theirs = bundled.map((name) => `${name}\n\n${read("node_modules", name, licenceOf(name))}`);
  return [read("LICENSE"), read("docs/credits.md"), ...theirs].join(`\n${"-".repeat(80)}\n\n`);
}
