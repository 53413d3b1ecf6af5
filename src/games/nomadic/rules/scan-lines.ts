// The lines of a planet scan. Each is the table `nomadic.<line>`.
import type { Planet } from "./models.ts";

export const SCANNERS = {
  region: ["biome", "weather", "terrain"],
  analysis: ["gravity", "temperature"],
  wildlife: ["wildlifeSize", "wildlifeDiet", "wildlifeBehavior", "wildlifeType", "wildlifeTrait"],
  flora: ["floraSize", "floraType"],
} as const;

export type Scanner = keyof typeof SCANNERS;
export const SCANNER_NAMES = Object.keys(SCANNERS) as Scanner[];
export const LINES = ["planet", ...Object.values(SCANNERS).flat()] as const;

export const hasLife = (planet: Planet) => planet.lines.planet?.value === "life";

/** Advanced Analysis suits any planet; the others need life. */
export const scannersOf = (planet: Planet): Scanner[] => (hasLife(planet) ? SCANNER_NAMES : ["analysis"]);

export const linesOf = (planet: Planet): string[] => [
  "planet",
  ...scannersOf(planet).flatMap((name) => SCANNERS[name]),
];

/** What a portrait is drawn from. */
export interface Looks {
  seed: string;
  values: Record<string, string>;
}

export const looksOf = (id: string, { lines }: Planet): Looks => ({
  seed: id,
  values: Object.fromEntries(Object.entries(lines).flatMap(([line, { value }]) => (value ? [[line, value]] : []))),
});
