// Planning reads only what the party believes, so that it can give nothing away.
import { remembering } from "../../../kernel/remember.ts";
import { hexName } from "./hexes.ts";
import { type Domain, MAX } from "./models.ts";
import { quickest } from "./quickest.ts";
import { chartOf, costsOf, DAY, type Land, type Layer } from "./terrain.ts";

const passedCount = ({ route, passed }: Domain) => (passed.route === route.id ? passed.count : 0);

export const waypointsLeft = (domain: Domain) => domain.route.waypoints.slice(passedCount(domain));

export function passWaypoint(domain: Domain): void {
  domain.passed = { route: domain.route.id, count: passedCount(domain) + 1 };
}

/** A party that was wrong about having arrived has its destination before it again. */
export function reopenRoute(domain: Domain): void {
  const { route, believed } = domain;
  if (!waypointsLeft(domain).length && route.waypoints.at(-1) === believed.hex) domain.passed.count--;
}

export interface Course {
  path: number[];
  /** Where each day ends. */
  camps: number[];
  /** The names of waypoints to which the party knows no way. */
  cutOff: string[];
}

type Leg = [from: number, to: number, begun?: Domain["crossing"]];

const plannerOf = remembering(2, (json: string) => {
  const land = JSON.parse(json) as Land & { chart: Layer };
  const costs = costsOf(land, land.chart);
  const ways = remembering(2 * MAX.waypoints, (leg: string) => {
    const [from, to, begun] = JSON.parse(leg) as Leg;
    return quickest(land, costs, [from, to], begun);
  });
  return { costs, way: (...leg: Leg): readonly number[] | undefined => ways(JSON.stringify(leg)) };
});

/** Answers are kept: every redraw of the sheet asks for the ways ahead, and then the day's march asks again. */
export function plannerFor(domain: Domain) {
  const { cols, rows, terrain, anomalyCost } = domain;
  return plannerOf(JSON.stringify({ cols, rows, terrain, anomalyCost, chart: chartOf(domain) }));
}

/** By default, the rest of the planned route. */
export function courseOf(domain: Domain, waypoints = waypointsLeft(domain)): Course {
  const { believed, crossing } = domain;
  const course: Course = { path: [], camps: [], cutOff: [] };
  if (!waypoints.length) return course;
  const { costs, way } = plannerFor(domain);
  for (const waypoint of waypoints) {
    const from = course.path.at(-1);
    const leg = from === undefined ? way(believed.hex, waypoint, crossing) : way(from, waypoint);
    if (leg) course.path.push(...leg);
    else course.cutOff.push(hexName(waypoint));
  }
  let here = believed.hex;
  let spent = course.path[0] === crossing.hex ? -crossing.parts : 0;
  for (const hex of course.path) {
    for (spent += costs[hex] ?? 0; spent > DAY; spent -= DAY) course.camps.push(here);
    here = hex;
  }
  if (course.path.length) course.camps.push(here);
  return course;
}
