import { type Checks, equal, present } from "../check.ts";
import { ownPacks, read } from "../waymark.ts";

const rowsOf = (table: RollTable.Implementation) =>
  table.results.contents.map(({ name, range }) => `${range.join("-")} ${name}`).sort();

const load = async <D>(kind: string) =>
  (await Promise.all(ownPacks(kind).map((pack) => pack.getDocuments()))).flat() as D[];

export const packs: Checks = {
  async "every document in every pack loads"() {
    for (const pack of ["rules", "tables", "items", "actors"].flatMap(ownPacks)) {
      const { length } = await pack.getDocuments();
      equal([length > 0, length], [true, pack.index.size], `documents in ${pack.collection}`);
    }
  },

  async "every table keeps its key, its rows' names and its ranges"() {
    const tables = await load<RollTable.Implementation>("tables");
    present(tables[0], "a table");
    for (const table of tables) {
      const rows = table.results.contents;
      const top = Math.max(...rows.flatMap(({ range }) => range as unknown as number[]));
      const found = [typeof read(table, "flags.waymark.key"), table.formula, rows.every(({ name }) => !!name)];
      equal(found, ["string", `1d${top}`, true], `key, formula and names of ${table.name}`);
    }
  },

  async "a copy of a table in the world keeps its rows and flags"(scratch) {
    const table = present((await load<RollTable.Stored>("tables"))[0], "a table");
    const data = game.tables.fromCompendium(table);
    equal(read(data, "flags.waymark"), read(table, "flags.waymark"), "flags");
    // With its key, the copy would take the shipped table's place for everyone.
    const copy = await scratch.create("RollTable", { ...data, flags: {}, folder: null });
    equal(rowsOf(copy), rowsOf(table), "rows");
  },
};
