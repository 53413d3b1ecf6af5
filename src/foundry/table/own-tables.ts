// A GM's changes to the world's tables.
import { iconPath, TABLE_ICON } from "../../kernel/model.ts";
import { readList } from "../../kernel/pasted-list.ts";
import { content, refuse, t } from "../../kernel/text.ts";
import { gameOfKey } from "../game.ts";
import { notify, say } from "../i18n.ts";
import { flagOf, ownTable, packDocuments, worldCopy } from "../library.ts";
import { confirmed } from "../ui/confirm.ts";

const create = async (data: object) =>
  (await RollTable.create(data as RollTable.CreateData)) ?? refuse("action.notSaved");

async function copyOf(key: string) {
  const shipped = await packDocuments<RollTable.Stored>(gameOfKey(key)?.id ?? "", "tables");
  const table = shipped.find((each) => flagOf(each, "key") === key);
  return create({ ...game.tables.fromCompendium(table ?? refuse("table.unknown", { key })), folder: null });
}

/** Opens the world's version of a table, copying the shipped one first if need be. */
export async function editTable(key: string) {
  return (ownTable(key) ?? worldCopy(key) ?? (await copyOf(key))).sheet?.render(true);
}

export async function restoreTable(key: string) {
  const copy = worldCopy(key);
  if (copy && (await confirmed(t("oracles.restore"), t("oracles.restoreQuestion", { table: content(copy.name) }))))
    await copy.delete();
}

const named = (name: string) => ({ name: name.trim() || say(t("oracles.blankName")), img: iconPath(TABLE_ICON) });

export const createBlankTable = async () => (await create({ ...named(""), formula: "1d6" })).sheet?.render(true);

export async function createFromList(pasted: string, name: string): Promise<void> {
  const { title, formula, rows } = readList(pasted);
  const results = rows.map(({ low, high, name: text }) => ({
    type: "text",
    name: text,
    range: [low, high],
    weight: high - low + 1,
  }));
  const table = await create({ ...named(name.trim() || title), formula, results });
  notify("info", t("oracles.created", { table: table.name }));
}
