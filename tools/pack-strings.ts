// The packs' text that cards and sheets show, and so that is translated. `node tools/pack-strings.ts GAME` lists it.
import { parse } from "yaml";
import { isObject } from "../src/kernel/shape.ts";
import { packSource } from "./packs/index.ts";
import { rowFrom, type TableSource } from "./packs/tables.ts";

const SHOWN = /^(name|description|notes?|text)$/;

/** Names and descriptions, however deep. */
function shownIn(value: unknown): string[] {
  if (Array.isArray(value)) return value.flatMap(shownIn);
  if (!isObject(value)) return [];
  return Object.entries(value).flatMap(([key, each]) =>
    typeof each === "string" && SHOWN.test(key) ? each : shownIn(each),
  );
}

export function packStrings(game: string): string[] {
  const read = <T>(file: string) =>
    Object.values((parse(packSource(game, file), { merge: true }) ?? {}) as Record<string, T>);
  const tables = read<TableSource>("tables.yml").flatMap(({ name, label = name, rows }) => [
    name,
    label,
    ...shownIn(rows.map(rowFrom)),
  ]);
  const held = read<{ items?: unknown }>("actors.yml").map(({ items }) => items);
  return [...new Set([...tables, ...shownIn(read("items.yml")), ...shownIn(held)])].filter(Boolean);
}

if (import.meta.main) console.log(JSON.stringify(packStrings(process.argv[2] ?? ""), null, 2));
