import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";

export const gzipped = (file) => gzipSync(readFileSync(file), { level: 9 }).length;

/** A module and all that it imports statically. */
function modules(file, found = new Set()) {
  found.add(file);
  for (const [, path] of readFileSync(file, "utf8").matchAll(/(?:from|import)\s*"(\.[^"]+)"/g)) {
    if (!found.has(join(dirname(file), path))) modules(join(dirname(file), path), found);
  }
  return [...found];
}

/** What Foundry loads before any sheet or card is shown, in bytes, each file gzipped alone. */
export function startUpSize(system) {
  const js = modules(join(system, "waymark.mjs")).reduce((sum, file) => sum + gzipped(file), 0);
  const [css, english] = ["waymark.css", "lang/en.json"].map((file) => gzipped(join(system, file)));
  return { js, css, english, total: js + css + english };
}
