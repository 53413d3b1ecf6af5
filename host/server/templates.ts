import { existsSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import type { System } from "./system.ts";

export function readTemplate({ directory, manifest }: System, requested: string): string {
  const path = posix.normalize(`/${requested.replaceAll("\\", "/")}`);
  if (!/\.(hbs|handlebars|html)$/.test(path)) throw new Error(`Template "${requested}" must end in .hbs or .html.`);
  const roots = { [`/systems/${manifest.id}/`]: directory, "/templates/": join(import.meta.dirname, "../templates") };
  for (const [route, root] of Object.entries(roots)) {
    const file = join(root, path.slice(route.length));
    if (path.startsWith(route) && existsSync(file)) return readFileSync(file, "utf8");
  }
  throw new Error(`Template "${requested}" does not exist.`);
}
