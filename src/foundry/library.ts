// Tables and items by key. A world table with a shipped table's key takes its place.
import { valueAt } from "../kernel/changes.ts";
import type { ItemState } from "../kernel/model.ts";
import { fold } from "../kernel/shape.ts";
import type { Row, Table } from "../kernel/tables.ts";
import { refuse } from "../kernel/text.ts";
import { isOffline } from "./connection.ts";
import { gameOfKey } from "./game.ts";
import { plainText } from "./plain-text.ts";
import { itemState } from "./states.ts";

export function flagOf(document: { flags: unknown }, name: string): string {
  const value = valueAt(document.flags, ["waymark", name]);
  return typeof value === "string" ? value : "";
}

function readRow(result: TableResult.Implementation): Row {
  const [low = 1, high = low] = result.range as unknown as number[];
  const text = result.description ? plainText(result.description) : "";
  return { low, high, name: result.name || text, text: result.name ? text : "", value: flagOf(result, "value") };
}

const readTable = (table: RollTable.Implementation, key = flagOf(table, "key")): Table => ({
  key,
  group: flagOf(table, "group"),
  name: table.name,
  label: flagOf(table, "label") || table.name,
  formula: table.formula ?? "",
  rows: table.results.contents.map(readRow).sort((a, b) => a.low - b.low),
});

export async function packDocuments<D>(gameId: string, kind: string): Promise<D[]> {
  try {
    return ((await game.packs.get(`waymark.${gameId}-${kind}`)?.getDocuments()) ?? []) as D[];
  } catch (error) {
    if (isOffline()) refuse("action.offline");
    throw error;
  }
}

/** Loads each pack once. A load that fails is tried again the next time. */
function packReader<D extends { sort: number }, T>(kind: string, read: (documents: D[]) => T) {
  const loaded = new Map<string, Promise<T>>();
  return (gameId: string): Promise<T> => {
    const load = async () => read((await packDocuments<D>(gameId, kind)).toSorted((a, b) => a.sort - b.sort));
    const result = loaded.get(gameId) ?? load();
    loaded.set(gameId, result);
    result.catch(() => loaded.delete(gameId));
    return result;
  };
}

const shippedTables = packReader("tables", (tables: RollTable.Implementation[]) =>
  tables.map((table) => readTable(table)),
);

export const packItems = packReader("items", (items: Item.Implementation[]): Record<string, ItemState> =>
  Object.fromEntries(items.map((item) => [flagOf(item, "key"), itemState(item)])),
);

/** What has been read of the world's tables, until any of them changes. */
let world: { copies: Map<string, RollTable.Stored>; read: Map<object, Table> } | undefined;

export function forgetTables(): void {
  world = undefined;
}

const worldTables = () =>
  (world ??= {
    // Of two copies, the first counts.
    copies: new Map(game.tables.contents.map((table) => [flagOf(table, "key"), table] as const).reverse()),
    read: new Map(),
  });

function readOnce(document: object, read: () => Table): Table {
  const table = worldTables().read.get(document) ?? read();
  worldTables().read.set(document, table);
  return table;
}

export const worldCopy = (key: string) => worldTables().copies.get(key);

function overridden(shipped: Table): Table {
  const copy = worldCopy(shipped.key);
  if (!copy) return shipped;
  const table = readOnce(copy, () => readTable(copy));
  // A row that is renamed to another row's name takes on that row's meaning.
  const meaning = (row: Row) => shipped.rows.find(({ name }) => fold(name) === fold(row.name))?.value ?? row.value;
  return { ...table, group: shipped.group, rows: table.rows.map((row) => ({ ...row, value: meaning(row) })) };
}

export const gameTables = async (gameId: string) => (await shippedTables(gameId)).map(overridden);

/** The world's own tables have the key `world.<id>`. */
export const worldTable = (table: RollTable.Implementation) =>
  readOnce(table, () => readTable(table, `world.${table.id}`));

export const ownTable = (key: string) =>
  key.startsWith("world.") ? game.tables.get(key.slice("world.".length)) : undefined;

export async function findTables(wanted: string, user: User.Stored): Promise<Table[]> {
  const own = ownTable(wanted);
  if (own) return own.testUserPermission(user, "OBSERVER") ? [worldTable(own)] : [];
  const shipped = await shippedTables(gameOfKey(wanted)?.id ?? "");
  return shipped.filter(({ key, group }) => key === wanted || group === wanted).map(overridden);
}
