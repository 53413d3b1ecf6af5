// The map tab: tools, the journey and the selected hex.
import { say } from "../../../foundry/i18n.ts";
import { targetChance } from "../../../kernel/target.ts";
import { content, t } from "../../../kernel/text.ts";
import { POINT_SIGNS, ROAD_SIGN, TERRAIN_SIGNS } from "../chart/symbols.ts";
import { isLost, landmarksExpected, trueHex } from "../rules/bearings.ts";
import { dayOffers } from "../rules/day.ts";
import { colOf, hexName, hexOn, rowOf } from "../rules/hexes.ts";
import { CLIMATE_NAMES } from "../rules/landscape.ts";
import { FORCED_MARCH_TN } from "../rules/march.ts";
import { MAX, POINTS, STEPS, STRAYS } from "../rules/models.ts";
import { AID_BONUS, chanceToKeepCourse, navigationOf } from "../rules/navigation.ts";
import { mayPlan, mayTravel, partyOf } from "../rules/party.ts";
import { courseOf, waypointsLeft } from "../rules/route.ts";
import { pointsFor } from "../rules/scene.ts";
import { needsFor } from "../rules/supplies.ts";
import { chartOf, DAY, partsAt, read, SEEN, terrainName, TERRAINS, UNKNOWN } from "../rules/terrain.ts";
import { testOf } from "../rules/test.ts";
import { surveyOf } from "./chart.ts";
import { type DomainView, isSurveying, optionsOf, seesAll } from "./view.ts";

const TOOLS = { route: "route", waypoint: "location-dot", inspect: "magnifying-glass" };
const TRICKSTER_TOOLS = { party: "flag", truth: "user-secret", reveal: "eye", hide: "eye-slash", noRoad: "eraser" };

const KEY = [
  ...TERRAINS.map((key) => ({ key, wash: TERRAIN_SIGNS[key].wash, sign: TERRAIN_SIGNS[key].drawings[0]?.flat() })),
  { key: "road", wash: TERRAIN_SIGNS.open.wash, sign: ROAD_SIGN },
].map((entry) => ({ ...entry, name: t(`nowhere.terrain.${entry.key}`) }));

export const strayOptions = (chosen: string) => optionsOf(STRAYS, chosen, (stray) => t(`nowhere.stray.${stray}`));

function plan(view: DomainView) {
  const { system } = view.self;
  const stops = waypointsLeft(system).map(hexName);
  if (!stops.length) return undefined;
  const { path, camps, cutOff } = courseOf(system);
  const needs = needsFor(view, system, camps.length);
  return {
    ...needs,
    to: stops.at(-1),
    via: stops.length > 1 && stops.slice(0, -1),
    cutOff: cutOff.length > 0 && cutOff,
    hexes: path.length,
    days: camps.length,
    short: needs.food > system.food || needs.water > system.water,
    astray: 1 - chanceToKeepCourse(view, system, [system.believed.hex, ...camps].slice(0, -1)),
  };
}

function journey(view: DomainView) {
  const { system } = view.self;
  const navigation = navigationOf(view, system);
  if (!navigation) return undefined;
  const landmarks = landmarksExpected(system)(system.believed.hex);
  const aids = navigation.aids.map((aid) => ({ name: t(`nowhere.aid.${aid}`), bonus: AID_BONUS[aid] }));
  const [whole, next] = dayOffers(view, system, view.local.forced);
  const done = STEPS.indexOf(system.today.step);
  const endurance = partyOf(view, system).map(({ name, system: { attributes } }) => ({
    name,
    chance: targetChance(testOf(view, attributes.forma, FORCED_MARCH_TN)),
  }));
  return {
    navigator: navigation.navigator.name,
    test: navigation.test(landmarks),
    aids: landmarks ? [...aids, { name: t("nowhere.aid.landmarks"), bonus: landmarks }] : aids,
    buttons: mayTravel(view, system) && { whole, next, card: system.today.card },
    forced: view.local.forced && endurance,
    steps: STEPS.map((step, index) => ({ name: t(`nowhere.step.${step}`), done: index < done, now: index === done })),
  };
}

function selection(view: DomainView) {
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

export function map(view: DomainView) {
  const { self, local, user } = view;
  const { system } = self;
  if (isSurveying(view)) {
    const { cols, rows, seed } = local;
    const climates = optionsOf(CLIMATE_NAMES, local.climate, (climate) => t(`nowhere.climate.${climate}`));
    const { problem } = surveyOf(view);
    const survey = { cols, rows, seed, climates, problem, name: self.name, max: MAX.side, replaces: system.cols };
    return { survey: { ...survey, noStrokes: [] } };
  }
  if (!system.cols) return { blank: true };
  const plans = mayPlan(view, system);
  const tools = Object.entries({ ...(plans && TOOLS), ...(user.isGM && TRICKSTER_TOOLS) });
  return {
    isGM: user.isGM,
    asPlayers: local.asPlayers,
    painted: local.strokes.length > 0,
    plans,
    tools: tools.map(([key, icon]) => ({ key, icon, name: t(`nowhere.tool.${key}`), active: key === local.tool })),
    legend: KEY.map((entry) => ({ ...entry, paints: user.isGM, active: entry.key === local.tool })),
    plan: plan(view),
    journey: journey(view),
    lost: seesAll(view) &&
      isLost(system) && { believed: hexName(system.believed.hex), actual: hexName(trueHex(system)) },
    strays: seesAll(view) && system.astray === "wrong" && strayOptions(system.onFailure),
    selection: selection(view),
  };
}
