import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { ClassicLevel } from "classic-level";
import { getProperty, setProperty, type Data } from "../common/objects.ts";
import { embeddedFields, type Manifest, type Source } from "../common/protocol.ts";

export interface System {
  directory: string;
  manifest: Manifest;
  /** Documents by pack id, such as `system.tables`. */
  packs: Map<string, Source[]>;
}

const INDEX_FIELDS = ["_id", "name", "img", "type", "sort", "folder"];
const packCache = new Map<string, Promise<Source[]>>();

export async function loadSystem(directory: string): Promise<System> {
  const file = join(directory, "system.json");
  if (!existsSync(file)) throw new Error(`There is no system.json in ${directory}. Build the system first.`);
  const manifest = JSON.parse(readFileSync(file, "utf8")) as Manifest;
  for (const key of ["id", "title", "version"] as const) {
    if (!manifest[key]) throw new Error(`${file} has no "${key}".`);
  }
  addTemplateTypes(manifest, join(directory, "template.json"));
  const packs = new Map<string, Source[]>();
  for (const { name, type, path = `packs/${name}` } of manifest.packs ?? []) {
    packs.set(`${manifest.id}.${name}`, await cachedPack(join(directory, path), type));
  }
  return { directory, manifest, packs };
}

/** The older way to declare types. Its default values are not read: data models supply those. */
function addTemplateTypes(manifest: Manifest, file: string) {
  if (!existsSync(file)) return;
  const template = JSON.parse(readFileSync(file, "utf8")) as Record<string, { types?: string[] } & Data>;
  for (const [documentName, { types = [], ...details }] of Object.entries(template)) {
    const declared = ((manifest.documentTypes ??= {})[documentName] ??= {});
    for (const type of types)
      declared[type] ??= { htmlFields: getProperty(details[type], "htmlFields") as string[] | undefined };
  }
}

async function cachedPack(directory: string, type: string): Promise<Source[]> {
  const stats = statSync(join(directory, "CURRENT"), { throwIfNoEntry: false });
  // Foundry opens a pack that has no database as an empty one.
  if (!stats) return [];
  const key = `${directory}@${stats.mtimeMs}`;
  const pack = packCache.get(key) ?? readPack(directory, type);
  packCache.set(key, pack);
  return pack;
}

async function readPack(directory: string, type: string): Promise<Source[]> {
  // Opening a LevelDB locks and rewrites it, so open a copy.
  const copy = mkdtempSync(join(tmpdir(), "stand-in-pack-"));
  cpSync(directory, copy, { recursive: true, filter: (path) => basename(path) !== "LOCK" });
  const database = new ClassicLevel<string, Source>(copy, { valueEncoding: "json" });
  try {
    const entries = new Map(await database.iterator().all());
    const assemble = (source: Source, kind: string, level: string, path: string): Source => {
      for (const { type: child, field } of embeddedFields(kind)) {
        source[field] = ((source[field] ?? []) as string[]).flatMap((id) => {
          const found = entries.get(`!${level}.${field}!${path}.${id}`);
          return found ? assemble(found, child, `${level}.${field}`, `${path}.${id}`) : [];
        });
      }
      return source;
    };
    return [...entries].flatMap(([key, source]) => {
      const level = key.split("!")[1] ?? "";
      return level === "folders" || level.includes(".") ? [] : assemble(source, type, level, source._id);
    });
  } finally {
    await database.close();
    rmSync(copy, { recursive: true, force: true });
  }
}

export function indexOf(documents: Source[], fields: string[] = []): Source[] {
  return documents.map((source) => {
    const entry = { _id: source._id };
    for (const path of [...INDEX_FIELDS, ...fields]) {
      const value = getProperty(source, path);
      if (value !== undefined) setProperty(entry, path, value);
    }
    return entry;
  });
}
