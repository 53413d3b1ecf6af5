// Planning reads only what the party believes, so that it can give nothing away.
import { hexName } from "./hexes.ts";
import type { Domain } from "./models.ts";
import { quickest } from "./quickest.ts";
import { chartOf, costsOf, DAY } from "./terrain.ts";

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

export function courseThrough(domain: Domain, waypoints: number[]): Course {
  const { believed, crossing } = domain;
  const costs = costsOf(domain, chartOf(domain));
  const course: Course = { path: [], camps: [], cutOff: [] };
  for (const waypoint of waypoints) {
    const from = course.path.at(-1);
    const leg = quickest(domain, costs, [from ?? believed.hex, waypoint], from === undefined ? crossing : undefined);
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

let last: { key: string; course: Course } | undefined;

/** The rest of the planned route. Every redraw of the sheet asks, so the last answer is kept. */
export function courseOf(domain: Domain): Course {
  const waypoints = waypointsLeft(domain);
  const { believed, revealed, crossing, anomalyCost, terrain } = domain;
  const key = JSON.stringify([waypoints, believed, revealed, crossing, anomalyCost, terrain]);
  if (last?.key !== key) last = { key, course: courseThrough(domain, waypoints) };
  return last.course;
}
