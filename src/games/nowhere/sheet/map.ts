// The map tab: its tools, the generator and the selected hex.
import { say } from "../../../foundry/i18n.ts";
import { content, t } from "../../../kernel/text.ts";
import { POINT_SIGNS, ROAD_SIGN, TERRAIN_SIGNS } from "../chart/symbols.ts";
import { colOf, hexName, hexOn, rowOf } from "../rules/hexes.ts";
import { CLIMATE_NAMES } from "../rules/landscape.ts";
import { MAX, POINTS } from "../rules/models.ts";
import { mayPlan } from "../rules/party.ts";
import { pointsFor } from "../rules/scene.ts";
import { chartOf, DAY, partsAt, read, SEEN, terrainName, TERRAINS, UNKNOWN } from "../rules/terrain.ts";
import { surveyOf } from "./chart.ts";
import { type DomainView, isSurveying, optionsOf, seesAll } from "./view.ts";

const TOOLS = { route: "route", waypoint: "location-dot", inspect: "magnifying-glass" };
const TRICKSTER_TOOLS = { party: "flag", truth: "user-secret", reveal: "eye", hide: "eye-slash", noRoad: "eraser" };

const KEY = [
  ...TERRAINS.map((key) => ({ key, wash: TERRAIN_SIGNS[key].wash, sign: TERRAIN_SIGNS[key].drawings[0]?.flat() })),
  { key: "road", wash: TERRAIN_SIGNS.open.wash, sign: ROAD_SIGN },
].map((entry) => ({ ...entry, name: t(`nowhere.terrain.${entry.key}`) }));

export function selection(view: DomainView) {
  const { system } = view.self;
  const trickster = seesAll(view);
  const hex = hexOn(system, colOf(view.local.hex), rowOf(view.local.hex)) ?? system.believed.hex;
  const mark = read(chartOf(system), hex);
  const shown = trickster || mark !== UNKNOWN;
  const parts = partsAt(system, hex);
  const kinds = (chosen: string) => optionsOf(POINTS, chosen, (kind) => t(`nowhere.point.${kind}`));
  return {
    name: hexName(hex),
    status: t(`nowhere.known.${mark === UNKNOWN ? "unknown" : mark === SEEN ? "seen" : "visited"}`),
    terrain: shown && terrainName(read(system.terrain, hex)),
    cost: shown && (parts ? t("nowhere.map.cost", { parts, day: DAY }) : t("nowhere.map.barred")),
    points: pointsFor(system, trickster)
      .filter(([, point]) => point.hex === hex)
      .map(([id, { name, kind, notes, known }]) => {
        return { id, name: say(content(name)), notes, known, sign: POINT_SIGNS[kind], kinds: trickster && kinds(kind) };
      }),
    draft: trickster && { name: view.local.pointName, kinds: kinds(view.local.pointKind) },
  };
}

export function survey(view: DomainView) {
  const { self, local } = view;
  const { cols, rows, seed } = local;
  const climates = optionsOf(CLIMATE_NAMES, local.climate, (climate) => t(`nowhere.climate.${climate}`));
  const { problem } = surveyOf(view);
  const replaces = self.system.cols;
  return { cols, rows, seed, climates, problem, name: self.name, max: MAX.side, replaces, noStrokes: [] };
}

export const mapKey = ({ user, local }: DomainView) => ({ isGM: user.isGM, asPlayers: local.asPlayers });

export function map(view: DomainView) {
  const { self, local, user } = view;
  if (isSurveying(view)) return { surveying: true };
  if (!self.system.cols) return { blank: true };
  const tools = Object.entries({ ...(mayPlan(view, self.system) && TOOLS), ...(user.isGM && TRICKSTER_TOOLS) });
  return {
    painted: local.strokes.length > 0,
    tools: tools.map(([key, icon]) => ({ key, icon, name: t(`nowhere.tool.${key}`), active: key === local.tool })),
    legend: KEY.map((entry) => ({ ...entry, paints: user.isGM, active: entry.key === local.tool })),
  };
}
