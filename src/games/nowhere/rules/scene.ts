// All that the chart is given to draw. The players' scene holds nothing that they may not know.
import { content, type Text } from "../../../kernel/text.ts";
import { isLost, trueHex } from "./bearings.ts";
import type { Size } from "./hexes.ts";
import type { Domain, Point } from "./models.ts";
import { courseOf, waypointsLeft } from "./route.ts";
import { chartOf, type Layer, UNKNOWN } from "./terrain.ts";

export interface Scene extends Size {
  terrain: Layer;
  /** Without one, nothing is veiled. */
  chart?: Layer;
  points: { hex: number; kind: Point["kind"]; name: Text; known: boolean }[];
  party: number;
  trail: number[];
  path: number[];
  camps: number[];
  waypoints: number[];
  /** Where a lost party really is and has been. */
  truth?: { hex: number; trail: number[] };
}

const masked = (terrain: Layer, chart: Layer): Layer =>
  Object.fromEntries(
    Object.entries(chart).map(([key, row]) => [
      key,
      row.replace(/[^.]/g, (_, col: number) => terrain[key]?.[col] ?? UNKNOWN),
    ]),
  );

/** As `[id, point]`, each with `hex` where this viewer's map has it. */
export const pointsFor = ({ points }: Domain, trickster: boolean) =>
  Object.entries(points)
    .filter(([, { known }]) => trickster || known)
    .map(([id, point]): [string, Point] => [id, trickster ? point : { ...point, hex: point.shown, notes: "" }]);

export function sceneOf(domain: Domain, trickster: boolean): Scene {
  const { cols, rows, terrain, believed, actual } = domain;
  const { path, camps } = courseOf(domain);
  const chart = chartOf(domain);
  return {
    cols,
    rows,
    // Copies: the chart compares each scene with the last, and Foundry edits its data in place.
    terrain: trickster ? { ...terrain } : masked(terrain, chart),
    chart,
    points: pointsFor(domain, trickster).map(([, { hex, kind, name, known }]) => ({
      hex,
      kind,
      name: content(name),
      known,
    })),
    party: believed.hex,
    trail: [...believed.trail],
    path,
    camps,
    waypoints: waypointsLeft(domain),
    truth: trickster && isLost(domain) ? { hex: trueHex(domain), trail: [...actual.trail] } : undefined,
  };
}
