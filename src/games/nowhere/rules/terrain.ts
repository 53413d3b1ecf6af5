// The map's layers, and what each hex costs to enter.
import { remembering } from "../../../kernel/remember.ts";
import { t } from "../../../kernel/text.ts";
import { colOf, hexAt, rowOf, type Size } from "./hexes.ts";
import { type Domain, MAX } from "./models.ts";

export const TERRAINS = ["open", "forest", "hills", "mountains", "swamp", "anomaly", "water"] as const;
export type Terrain = (typeof TERRAINS)[number];
export type Layer = Record<string, string>;

/** House rule: twelve parts give the printed 4, 3, 2 and 1 hexes a day, and let terrains mix. */
export const DAY = 12;
export const ROAD = 3;
/** Water is a house terrain, and cannot be entered. */
export const BARRED = 0;
const PARTS = { open: 4, forest: 6, hills: 6, mountains: 12, swamp: 12, water: BARRED };

/** In a chart. */
export const UNKNOWN = ".";
export const SEEN = "s";
export const VISITED = "v";

const ROW_KEYS = Array.from({ length: MAX.side }, (_, row) => `r${row}`);
const rowKey = (row: number) => ROW_KEYS[row] ?? "";

export const read = (layer: Layer, hex: number) => layer[rowKey(rowOf(hex))]?.[colOf(hex)] ?? UNKNOWN;

export function write(layer: Layer, hex: number, code: string): void {
  if (read(layer, hex) === code) return;
  const [key, col] = [rowKey(rowOf(hex)), colOf(hex)];
  const row = (layer[key] ?? "").padEnd(col, UNKNOWN);
  layer[key] = row.slice(0, col) + code + row.slice(col + 1);
}

export function layerOf({ cols, rows }: Size, codeAt: (hex: number) => string): Layer {
  const columns = Array.from({ length: cols }, (_, col) => col);
  const line = (row: number) => columns.map((col) => codeAt(hexAt(col, row))).join("");
  return Object.fromEntries(Array.from({ length: rows }, (_, row) => [rowKey(row), line(row)]));
}

/** The hexes in which two layers differ. */
export function differing(a: Layer, b: Layer): number[] {
  return ROW_KEYS.flatMap((key, row) =>
    a[key] === b[key] ? [] : ROW_KEYS.map((_, col) => hexAt(col, row)).filter((hex) => read(a, hex) !== read(b, hex)),
  );
}

/** The players' map: what the party believes it has seen, and what the Trickster has revealed. */
export function chartOf({ believed, revealed }: Domain): Layer {
  const chart = { ...believed.chart };
  for (const [key, row] of Object.entries(revealed)) {
    const charted = (chart[key] ?? "").padEnd(row.length, UNKNOWN);
    chart[key] = charted.replace(/\./g, (_, col: number) => row[col] ?? UNKNOWN);
  }
  return chart;
}

/** Every layer that puts a hex on the players' map, now or once they are set right. */
export const chartsOf = ({ believed, actual, revealed }: Domain) => [believed.chart, actual.chart, revealed];

/** A terrain's code is its first letter, in upper case where a road runs through. */
export const codeOf = (terrain: Terrain, road = false) => (road ? terrain.toUpperCase() : terrain).charAt(0);

const BY_CODE = new Map(TERRAINS.flatMap((terrain) => [true, false].map((road) => [codeOf(terrain, road), terrain])));

export const terrainOf = (code: string): Terrain => BY_CODE.get(code) ?? "open";
export const hasRoad = (code: string) => code >= "A" && code <= "Z";
export const terrainName = (code: string) => t(`nowhere.terrain.${hasRoad(code) ? "road" : terrainOf(code)}`);

export function partsFor(code: string, anomalyCost: number): number {
  const terrain = terrainOf(code);
  return hasRoad(code) ? ROAD : terrain === "anomaly" ? anomalyCost : PARTS[terrain];
}

export interface Land extends Size {
  terrain: Layer;
  anomalyCost: number;
}

export const partsAt = (land: Land, hex: number) => partsFor(read(land.terrain, hex), land.anomalyCost);

const partsByCode = remembering(4, (anomalyCost: number) =>
  Uint8Array.from({ length: 128 }, (_, code) => partsFor(String.fromCharCode(code), anomalyCost)),
);

/** The parts for every hex. With a chart, what is not on it is taken to be open. */
export function costsOf({ cols, rows, terrain, anomalyCost }: Land, chart?: Layer): Uint8Array {
  const costs = new Uint8Array(MAX.side * rows);
  const byCode = partsByCode(anomalyCost);
  for (let row = 0; row < rows; row++) {
    const [codes = "", known = ""] = [terrain[rowKey(row)], chart?.[rowKey(row)]];
    for (let col = 0; col < cols; col++) {
      const isKnown = !chart || (known[col] ?? UNKNOWN) !== UNKNOWN;
      costs[hexAt(col, row)] = (isKnown ? byCode[codes.charCodeAt(col)] : undefined) ?? PARTS.open;
    }
  }
  return costs;
}
