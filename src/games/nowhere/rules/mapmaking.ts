// The Trickster's work on the map. Brushes and secret moves are silent: a card would tell the players of them.
import { defineAction } from "../../../kernel/action.ts";
import { type Call, line, row, secret } from "../../../kernel/facts.ts";
import { choice, list, reference, text } from "../../../kernel/shape.ts";
import { t } from "../../../kernel/text.ts";
import type { Turn } from "../../../kernel/turn.ts";
import { adoptTruth, trulyEnter } from "./bearings.ts";
import { apart, hexName, hexNamed } from "./hexes.ts";
import { landscape, landscapeInput } from "./landscape.ts";
import { type Domain, domain, MAX } from "./models.ts";
import { chartsOf, codeOf, hasRoad, read, SEEN, terrainOf, TERRAINS, UNKNOWN, VISITED, write } from "./terrain.ts";

export const BRUSHES = [...TERRAINS, "road", "noRoad", "reveal", "hide"] as const;
export type Brush = (typeof BRUSHES)[number];

const MARKS = new Set([UNKNOWN, SEEN, VISITED]);

function settle(turn: Turn<Domain>, hex: number): void {
  trulyEnter(turn, hex);
  adoptTruth(turn.system);
  Object.assign(turn.system, { astray: "", crossing: { hex: 0, parts: 0 } });
}

export const generate = defineAction({
  id: "nowhere.generate",
  actor: domain,
  needs: "gm",
  input: landscapeInput,
  run(turn, input) {
    const seed = input.seed || turn.actor.name;
    const { start, ...land } = landscape({ ...input, seed });
    const { route } = turn.system;
    const passed = { route: route.id, count: route.waypoints.length };
    Object.assign(turn.system, land, {
      points: {},
      revealed: {},
      actual: { hex: start, trail: [], chart: {} },
      passed,
    });
    settle(turn, start);
    turn.say(line(t("nowhere.generate.line", { cols: land.cols, rows: land.rows }), "map"));
    turn.say(secret(row(t("field.nowhere.generate.seed"), seed)));
  },
});

const layersFor = (self: Domain, brush: Brush) =>
  brush === "reveal" ? [self.revealed] : brush === "hide" ? chartsOf(self) : [self.terrain];

function painted(brush: Brush, code: string): string {
  if (brush === "reveal" || brush === "hide") return brush === "reveal" ? SEEN : UNKNOWN;
  const isRoadwork = brush === "road" || brush === "noRoad";
  return isRoadwork ? codeOf(terrainOf(code), brush === "road") : codeOf(brush, hasRoad(code));
}

const silent = { actor: domain, needs: "gm", card: "none" } as const;
const stroke = { brush: choice(BRUSHES), hexes: list(reference, MAX.side ** 2) };

export const paint = defineAction({
  ...silent,
  id: "nowhere.paint",
  input: stroke,
  run({ system }, { brush, hexes }) {
    for (const hex of hexes.map((name) => hexNamed(system, name))) {
      for (const layer of layersFor(system, brush)) write(layer, hex, painted(brush, read(layer, hex)));
    }
  },
});

/** The call that takes back a stroke that is about to be painted; undefined if the stroke will change nothing. */
export function wayBack(self: Domain, brush: Brush, hexes: number[]): Call | undefined {
  const before = layersFor(self, brush).map((layer) => hexes.map((hex) => read(layer, hex)).join(""));
  if (before.every((codes) => codes.split("").every((code) => code === painted(brush, code)))) return undefined;
  return { action: "nowhere.unpaint", input: { brush, hexes: hexes.map(hexName), before } };
}

export const unpaint = defineAction({
  ...silent,
  id: "nowhere.unpaint",
  /** `before` has a string for each of the brush's layers, and in it a code for each hex. */
  input: { ...stroke, before: list(text(MAX.side ** 2), 3) },
  run({ system }, { brush, hexes, before }) {
    for (const [depth, layer] of layersFor(system, brush).entries()) {
      for (const [index, name] of hexes.entries()) {
        const [hex, code] = [hexNamed(system, name), before[depth]?.[index] ?? ""];
        const isCode = layer === system.terrain ? code === codeOf(terrainOf(code), hasRoad(code)) : MARKS.has(code);
        // What has changed again since the stroke stays as it is.
        if (isCode && read(layer, hex) === painted(brush, code)) write(layer, hex, code);
      }
    }
  },
});

export const place = defineAction({
  id: "nowhere.place",
  actor: domain,
  needs: "gm",
  input: { hex: reference },
  run(turn, input) {
    const { actual } = turn.system;
    const hex = hexNamed(turn.system, input.hex);
    // The party did not walk there, so no trail leads to it.
    if (apart(actual.hex, hex) > 1) actual.trail = [];
    settle(turn, hex);
    turn.say(line(t("nowhere.place.line", { hex: hexName(hex) }), "flag"));
  },
});

/** Leaves the players believing what they did. */
export const placeSecretly = defineAction({
  ...silent,
  id: "nowhere.placeSecretly",
  input: { hex: reference },
  run({ system, world }, { hex }) {
    system.moved = { hex: hexNamed(system, hex), stamp: (system.stamp ||= world.newId()) };
  },
});
