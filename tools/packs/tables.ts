import Handlebars from "handlebars";
import { parse } from "yaml";
import { iconPath, TABLE_ICON } from "../../src/kernel/model.ts";
import { idFor, type PackDocument, packDocument, sortOf } from "./document.ts";

interface RowSource {
  name: string;
  text?: string;
  value?: string;
  faces?: number;
}

export interface TableSource {
  name: string;
  label?: string;
  group?: string;
  folder?: string;
  description?: string;
  rows: (string | RowSource)[];
}

const paragraph = (text?: string) => (text ? `<p>${Handlebars.escapeExpression(text)}</p>` : "");

export function rowFrom(source: string | RowSource): RowSource {
  if (typeof source !== "string") return source;
  const [name = "", value] = source.split(" | ");
  return { name, value };
}

export function tables(game: string, source: string): PackDocument[] {
  const entries = Object.entries(parse(source) as Record<string, TableSource>);
  const folders = [...new Set(entries.flatMap(([, table]) => table.folder ?? []))];
  const documents = entries.map(([name, table], index) => {
    const key = `${game}.${name}`;
    let top = 0;
    const results = table.rows.map(rowFrom).map(({ name: rowName, text, value, faces = 1 }, row) => {
      const range = [top + 1, (top += faces)];
      const flags = value === undefined ? {} : { waymark: { value: String(value) } };
      const data = {
        type: "text",
        name: rowName,
        description: paragraph(text),
        range,
        weight: faces,
        drawn: false,
        flags,
      };
      return packDocument("tables.results", `${key}.${row}`, data, key);
    });
    return packDocument("tables", key, {
      name: table.name,
      img: iconPath(TABLE_ICON),
      description: paragraph(table.description),
      formula: `1d${top}`,
      replacement: true,
      displayRoll: true,
      folder: table.folder ? idFor(`${game}/${table.folder}`) : null,
      sort: sortOf(index),
      flags: { waymark: { key, label: table.label, group: table.group && `${game}.${table.group}` } },
      results,
    });
  });
  const folder = (name: string, index: number) =>
    packDocument("folders", `${game}/${name}`, { name, type: "RollTable", sorting: "m", sort: sortOf(index) });
  return [...documents, ...folders.map(folder)];
}
