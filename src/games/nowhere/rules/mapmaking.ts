// The Trickster's work on the map. All but a new survey is silent: a card would tell the players that something changed.
import { defineAction } from "../../../kernel/action.ts";
import { line, row, secret } from "../../../kernel/facts.ts";
import { choice, flag, list, reference } from "../../../kernel/shape.ts";
import { t } from "../../../kernel/text.ts";
import type { Turn } from "../../../kernel/turn.ts";
import { adoptTruth, see, trulyEnter } from "./bearings.ts";
import { hexNamed } from "./hexes.ts";
import { landscape, landscapeInput } from "./landscape.ts";
import { type Domain, domain, MAX } from "./models.ts";
import { codeOf, hasRoad, read, terrainOf, TERRAINS, UNKNOWN, write } from "./terrain.ts";

export const BRUSHES = [...TERRAINS, "road", "noRoad", "reveal", "hide"] as const;
export type Brush = (typeof BRUSHES)[number];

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
    Object.assign(turn.system, land, { points: {}, actual: { hex: start, trail: [], chart: {} }, passed });
    settle(turn, start);
    turn.say(line(t("nowhere.generate.line", { cols: land.cols, rows: land.rows }), "map"));
    turn.say(secret(row(t("field.nowhere.generate.seed"), seed)));
  },
});

function dab(self: Domain, brush: Brush, hex: number): void {
  if (brush === "reveal") for (const bearings of [self.believed, self.actual]) see(bearings, hex);
  else if (brush === "hide") for (const { chart } of [self.believed, self.actual]) write(chart, hex, UNKNOWN);
  else {
    const code = read(self.terrain, hex);
    const isRoadwork = brush === "road" || brush === "noRoad";
    write(self.terrain, hex, isRoadwork ? codeOf(terrainOf(code), brush === "road") : codeOf(brush, hasRoad(code)));
  }
}

export const paint = defineAction({
  id: "nowhere.paint",
  actor: domain,
  needs: "gm",
  card: "none",
  input: { brush: choice(BRUSHES), hexes: list(reference, MAX.side ** 2) },
  run({ system }, { brush, hexes }) {
    for (const name of hexes) dab(system, brush, hexNamed(system, name));
  },
});

export const place = defineAction({
  id: "nowhere.place",
  actor: domain,
  needs: "gm",
  card: "none",
  /** `secretly` leaves the players believing what they did. */
  input: { hex: reference, secretly: flag() },
  run(turn, { secretly, ...input }) {
    const self = turn.system;
    const hex = hexNamed(self, input.hex);
    if (secretly) self.moved = { hex, stamp: (self.stamp ||= turn.world.newId()) };
    else settle(turn, hex);
  },
});
