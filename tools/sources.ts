// Where the build finds things. Each game is a folder of src/games, packs and lang.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Model } from "../src/kernel/model.ts";

export const root = join(import.meta.dirname, "..");
export const dist = join(root, "dist");

export const gameIds = readdirSync(join(root, "src/games")).filter((id) =>
  existsSync(join(root, "src/games", id, "index.ts")),
);

export const models: Model[] = [];
for (const id of gameIds) {
  const file = pathToFileURL(join(root, "src/games", id, "rules/models.ts")).href;
  models.push(...((await import(file)) as { models: Model[] }).models);
}

export const readJson = <T = Record<string, unknown>>(...path: string[]) =>
  JSON.parse(readFileSync(join(root, ...path), "utf8")) as T;

export function write(file: string, data: string | Uint8Array): void {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, data);
}
