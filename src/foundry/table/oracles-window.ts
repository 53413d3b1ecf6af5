import { readList } from "../../kernel/pasted-list.ts";
import { type Table, tableOdds } from "../../kernel/tables.ts";
import { content, t, type Text, tried } from "../../kernel/text.ts";
import { gameOfKey, games } from "../game.ts";
import { say } from "../i18n.ts";
import { flagOf, gameTables, worldCopy, worldTable } from "../library.ts";
import { matcher, searchable } from "../ui/search.ts";
import { tabsPart } from "../ui/tabs.ts";
import { defineWindow, type Part, type View } from "../ui/spec.ts";
import { unhurried } from "../unhurried.ts";
import { characterFor } from "./character.ts";
import { gamesInPlay } from "./games-in-play.ts";
import { createBlankTable, createFromList, editTable, restoreTable } from "./own-tables.ts";

const local = { search: "", open: "", pasted: "", name: "" };
type OraclesView = View<never, typeof local>;

const PREVIEW_ROWS = 8;

const range = ({ low, high }: { low: number; high: number }) => (low === high ? low : `${low}–${high}`);

function entry(table: Table, { local: { open } }: OraclesView) {
  const { key, name, formula } = table;
  const odds = key === open ? tableOdds(table, () => "good") : [];
  const rows =
    key === open &&
    table.rows.map((row, i) => ({ row: i + 1, range: range(row), name: content(row.name), chance: odds[i]?.chance }));
  return {
    key,
    name: content(name),
    formula,
    rows,
    open: key === open,
    own: !gameOfKey(key),
    overridden: !!worldCopy(key),
  };
}

/** The first reading of a world's tables parses every row's HTML. */
function readOwnTables() {
  const own = game.tables.filter((table) => !flagOf(table, "key") && table.testUserPermission(game.user, "OBSERVER"));
  return unhurried(own.values().map(worldTable));
}

function list(view: OraclesView, own: Table[]) {
  const { search } = view.local;
  const matches = matcher(search);
  const section = (title: Text, tables: Table[]) => {
    const words = (table: Table) =>
      say([
        title,
        content(table.name),
        table.group && t(`group.${table.group}`),
        table.rows.map((row) => content(row.name)),
      ]);
    const found = tables.filter((table) => !search.trim() || matches(searchable(words(table))));
    const groups = [...Map.groupBy(found, ({ group }) => group)].map(([key, members]) => ({
      key,
      label: key && t(`group.${key}`),
      tables: members.map((table) => entry(table, view)),
    }));
    return groups.length ? [{ title, groups }] : [];
  };
  const shipped = Object.values(view.tables);
  const sections = [
    ...section(t("oracles.own"), own),
    ...gamesInPlay().flatMap((each) =>
      section(
        t(`${each.id}.name`),
        shipped.filter(({ key }) => gameOfKey(key) === each),
      ),
    ),
  ];
  return { sections, isGM: view.user.isGM };
}

function paste({ user, local: { pasted, name } }: OraclesView) {
  if (!user.isGM) return false;
  const { value: list, problem } = tried(() => readList(pasted));
  if (!list) return { pasted, name, problem: pasted.trim() && problem };
  const rows = list.rows.slice(0, PREVIEW_ROWS).map((row) => ({ range: range(row), name: row.name }));
  return { ...list, pasted, name, count: list.rows.length, rows };
}

export async function spec() {
  const oracles = await Promise.all(games.flatMap((each) => each.oracle?.() ?? []));
  const whenNotSearching = (part: Part, i: number): [string, Part<never, typeof local>] => [
    `oracle${i}`,
    { ...part, tab: "draw", view: (view, prepared) => !view.local.search.trim() && part.view(view, prepared) },
  ];
  return defineWindow({
    local,
    actor: () => characterFor() ?? "",
    async tables() {
      const needed = games.filter((each) => each.oracle || gamesInPlay().includes(each));
      return (await Promise.all(needed.map(({ id }) => gameTables(id)))).flat();
    },
    tabs: ({ user }) => [
      { id: "draw", label: t("tools.oracles"), icon: "dice" },
      ...(user.isGM ? [{ id: "paste", label: t("oracles.paste"), icon: "paste" }] : []),
    ],
    parts: {
      tabs: tabsPart,
      search: { template: "table/search", tab: "draw", view: ({ local: { search } }) => ({ search }) },
      ...Object.fromEntries(oracles.map(whenNotSearching)),
      list: { template: "table/oracles", tab: "draw", uses: "tables", prepare: readOwnTables, view: list },
      paste: { template: "table/paste", tab: "paste", view: paste },
    },
    handlers: {
      edit: (_, { table }: { table: string }) => editTable(table),
      restore: (_, { table }: { table: string }) => restoreTable(table),
      blank: createBlankTable,
      create: (_, input: { pasted: string; name: string }) => createFromList(input.pasted, input.name),
    },
  });
}
