// Terrain from a seed: height makes lakes, hills and mountains; moisture makes forests and swamps.
import { createNoise2D } from "simplex-noise";
import { choice, fold, integer, LIMITS, text, type Values } from "../../../kernel/shape.ts";
import { hash } from "../../../kernel/text.ts";
import { allHexes, centreOf, hexAt, type Size } from "./hexes.ts";
import { MAX } from "./models.ts";
import { quickest } from "./quickest.ts";
import { codeOf, costsOf, type Layer, layerOf, read, type Terrain, terrainOf, write } from "./terrain.ts";

/** The shares of the map that lie below each line of height, and the share that is dry. */
const CLIMATES = {
  mixed: { water: 0.08, marsh: 0.22, lowland: 0.72, hills: 0.88, dry: 0.58 },
  plains: { water: 0.04, marsh: 0.1, lowland: 0.87, hills: 0.97, dry: 0.82 },
  woods: { water: 0.06, marsh: 0.13, lowland: 0.84, hills: 0.95, dry: 0.25 },
  highlands: { water: 0.04, marsh: 0.08, lowland: 0.4, hills: 0.72, dry: 0.55 },
  fens: { water: 0.18, marsh: 0.55, lowland: 0.92, hills: 0.99, dry: 0.4 },
};
export const CLIMATE_NAMES = Object.keys(CLIMATES) as (keyof typeof CLIMATES)[];
const ANOMALIES = 0.02;
/** A road builder's cost for a bridge. */
const BRIDGE = 30;

export const landscapeInput = {
  cols: integer(4, MAX.side, 24),
  rows: integer(4, MAX.side, 24),
  seed: text(LIMITS.name),
  climate: choice(CLIMATE_NAMES, "mixed"),
};

function randomFrom(seed: string) {
  let state = hash(seed);
  return () => (state = hash(`${state}${seed}`)) / 2 ** 32;
}

/** Smooth noise with features about `span` hex radii across, and the value below which a share of the map lies. */
function field(hexes: number[], random: () => number, span: number) {
  const noise = createNoise2D(random);
  const values = new Float32Array(MAX.side ** 2);
  for (const hex of hexes) {
    const { x, y } = centreOf(hex);
    values[hex] = noise(x / span + 0.3, y / span + 0.7) + 0.45 * noise((2.6 * x) / span + 40, (2.6 * y) / span);
  }
  const sample = hexes.length > 2000 ? hexes.filter((_, i) => i % 7 === 0) : hexes;
  const sorted = Float32Array.from(sample, (hex) => values[hex] ?? 0).sort();
  return (hex: number, share: number) => (values[hex] ?? 0) < (sorted[Math.floor(share * sorted.length)] ?? Infinity);
}

/** Roads are rare: one crosses the middle of the map, with a branch. Gives the hex where they meet. */
function layRoads(size: Size, terrain: Layer, random: () => number): number {
  const parts = costsOf({ ...size, terrain, anomalyCost: BRIDGE });
  // A little unevenness makes the road wind.
  const costs = parts.map((cost, hex) => (cost || BRIDGE) + (Math.imul(hex * hex, 0x9e3779b1) >>> 29));
  const site = (x: number, y: number) => hexAt(Math.floor(x * size.cols), Math.floor(y * size.rows));
  const nearMiddle = Array.from({ length: 12 }, () => site(0.35 + 0.3 * random(), 0.35 + 0.3 * random()));
  const junction = nearMiddle.reduce((best, hex) => ((costs[hex] ?? 0) < (costs[best] ?? 0) ? hex : best));
  const along = () => 0.2 + 0.6 * random();
  for (const end of [site(0, along()), site(0.8, along()), site(along(), random() < 0.5 ? 0.15 : 0.85)]) {
    for (const hex of [junction, ...(quickest(size, costs, [junction, end]) ?? [])]) {
      write(terrain, hex, codeOf(terrainOf(read(terrain, hex)), true));
      costs[hex] = 3;
    }
  }
  return junction;
}

export function landscape({ cols, rows, seed, climate }: Values<typeof landscapeInput>) {
  const size = { cols, rows };
  const random = randomFrom(fold(seed));
  const hexes = allHexes(size);
  const lines = CLIMATES[climate];
  // A large domain gets larger ranges and forests, and not only more of them.
  const breadth = Math.max(1, hexes.length / 800) ** 0.35;
  const lower = field(hexes, random, 22 * breadth);
  const drier = field(hexes, random, 15 * breadth);
  const tamer = field(hexes, random, 7);

  function terrainAt(hex: number): Terrain {
    if (lower(hex, lines.water)) return "water";
    if (!tamer(hex, 1 - ANOMALIES)) return "anomaly";
    if (!lower(hex, lines.lowland)) return lower(hex, lines.hills) ? "hills" : "mountains";
    if (drier(hex, lines.dry)) return "open";
    return lower(hex, lines.marsh) ? "swamp" : "forest";
  }
  const terrain = layerOf(size, (hex) => codeOf(terrainAt(hex)));
  return { ...size, terrain, start: layRoads(size, terrain, random) };
}
