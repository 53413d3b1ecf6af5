import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { valueAt } from "../../src/kernel/changes.ts";
import { interfaceText } from "../languages.ts";
import { gameIds, root } from "../sources.ts";
import { rules } from "./rules.ts";
import { selfCheckPack } from "./self-check.ts";
import { tables } from "./tables.ts";
import { actors, items } from "./things.ts";

const KINDS = [
  { kind: "rules", file: "rules.md", label: "Rules", type: "JournalEntry", read: rules },
  { kind: "tables", file: "tables.yml", label: "Tables", type: "RollTable", read: tables },
  { kind: "items", file: "items.yml", label: "Items", type: "Item", read: items },
  { kind: "actors", file: "actors.yml", label: "Ready-made", type: "Actor", read: actors },
];

export const gameName = (id: string) => String(valueAt(interfaceText("en"), ["WAYMARK", id, "name"]));

export function packSource(game: string, file: string): string {
  const path = join(root, "packs", game, file);
  return existsSync(path) ? readFileSync(path, "utf8") : "";
}

export const packs = gameIds.flatMap((game) =>
  KINDS.filter(({ file }) => packSource(game, file)).map(({ kind, file, label, type, read }) => ({
    game,
    type,
    name: `${game}-${kind}`,
    label: `${gameName(game)}: ${label}`,
    ownership: { PLAYER: "OBSERVER", ASSISTANT: "OWNER" },
    documents: () => read(game, packSource(game, file), packSource(game, "items.yml")),
  })),
);

export const allPacks = [...packs, selfCheckPack];
