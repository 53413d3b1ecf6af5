import { sum } from "./dice.ts";
import type { Fact, Tone } from "./facts.ts";
import type { Chance } from "./odds.ts";
import { content, refuse } from "./text.ts";
import type { World } from "./world.ts";

export interface Row {
  low: number;
  high: number;
  name: string;
  text: string;
  /** What the row means to the rules. Empty in rows that users add. */
  value: string;
}

export interface Table {
  key: string;
  /** The key of the group that is drawn together; may be empty. */
  group: string;
  name: string;
  /** The short name beside a result. */
  label: string;
  formula: string;
  rows: Row[];
}

export interface Drawn extends Row {
  fact: Extract<Fact, { kind: "row" }>;
}

const width = (row: Row) => row.high - row.low + 1;
const rowsAt = (table: Table, total: number) => table.rows.filter(({ low, high }) => low <= total && total <= high);

/** 0 unless the formula is a single die. */
export const sidesOf = (formula: string) => Number(/^\s*1?d(\d+)\s*$/i.exec(formula)?.[1] ?? 0);

/** Where rows overlap, all are shown and the first decides. */
export function drawn(table: Table, first: Row, others: Row[] = []): Drawn {
  const rows = [first, ...others];
  const texts = rows.filter((row) => row.text).map((row) => content(row.text));
  const name = rows.map((row) => content(row.name));
  const fact = { kind: "row", table: table.key, label: content(table.label), name } as const;
  return { ...first, fact: texts.length ? { ...fact, text: texts } : fact };
}

export async function drawFrom(table: Table, roll: World["roll"], how: { secret?: boolean; bulk?: boolean } = {}) {
  const [top] = table.rows;
  if (!top) return refuse("table.empty", { table: table.name });
  const formula = table.formula.trim() || `1d${Math.max(...table.rows.map((row) => row.high))}`;
  const { total } = await roll({ formula, ...how });
  const [first, ...others] = rowsAt(table, total);
  if (first) {
    const result = drawn(table, first, others);
    return { ...result, fact: { ...result.fact, die: { sides: sidesOf(formula), face: total }, secret: how.secret } };
  }
  // A gap: one more roll over the rows alone always lands, where rolling again might never.
  let left = (await roll({ formula: `1d${sum(table.rows.map(width))}`, ...how, bulk: true })).total;
  const result = drawn(table, table.rows.find((row) => (left -= width(row)) <= 0) ?? top);
  return { ...result, fact: { ...result.fact, secret: how.secret } };
}

/** The chance of each row as `drawFrom` picks it; none for a table that rolls more than a single die. */
export function tableOdds(table: Table | undefined, toneOf: (row: Row) => Tone): Chance[] {
  const sides = table ? sidesOf(table.formula) : 0;
  if (!table || !sides || sides > 1000) return [];
  const hits = Array.from({ length: sides }, (_, i) => rowsAt(table, i + 1)[0]);
  const gaps = hits.filter((row) => !row).length;
  const span = sum(table.rows.map(width));
  return table.rows.map((row) => ({
    label: content(row.name),
    tone: toneOf(row),
    chance: (hits.filter((hit) => hit === row).length + (gaps * width(row)) / span) / sides,
  }));
}
