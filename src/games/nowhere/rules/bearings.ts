// The party is in two places: where it believes it is, and where it is. What players see follows from the first alone.
import { line } from "../../../kernel/facts.ts";
import { t } from "../../../kernel/text.ts";
import type { Turn } from "../../../kernel/turn.ts";
import { apart, hexName, within } from "./hexes.ts";
import { type Bearings, type Domain, MAX } from "./models.ts";
import { reopenRoute } from "./route.ts";
import { read, SEEN, UNKNOWN, VISITED, write } from "./terrain.ts";

export const trueHex = ({ moved, stamp, actual }: Domain) => (stamp && moved.stamp === stamp ? moved.hex : actual.hex);

export const isLost = (domain: Domain) => trueHex(domain) !== domain.believed.hex;

export function see({ chart }: Bearings, hex: number): void {
  if (read(chart, hex) === UNKNOWN) write(chart, hex, SEEN);
}

export function enter(domain: Domain, bearings: Bearings, hex: number): void {
  bearings.hex = hex;
  if (bearings.trail.at(-1) !== hex) bearings.trail = [...bearings.trail, hex].slice(-MAX.trail);
  for (const near of within(domain, hex, domain.sight)) see(bearings, near);
  write(bearings.chart, hex, VISITED);
}

export function trulyEnter({ system, world }: Turn<Domain>, hex: number): void {
  enter(system, system.actual, hex);
  system.stamp = world.newId();
}

/** The players' map becomes the true one. */
export function adoptTruth(domain: Domain): void {
  domain.believed = structuredClone(domain.actual);
  for (const point of Object.values(domain.points)) point.shown = point.hex;
}

export function setRight(turn: Turn<Domain>): void {
  const domain = turn.system;
  const hex = trueHex(domain);
  if (isLost(domain)) {
    const values = { believed: hexName(domain.believed.hex), actual: hexName(hex) };
    turn.say(line(t("nowhere.day.setRight", values), "location-crosshairs"));
    reopenRoute(domain);
    domain.crossing = { hex: 0, parts: 0 };
  }
  if (hex !== domain.actual.hex) trulyEnter(turn, hex);
  // Even a party that has blundered back on course has errors on its map.
  adoptTruth(domain);
}

const landmarks = ({ points }: Domain) =>
  Object.values(points).filter(({ kind, known }) => known && kind === "landmark");

/** How many landmarks the players' map puts in sight of a hex. */
export function landmarksExpected(domain: Domain) {
  const all = landmarks(domain);
  return (hex: number) => all.filter(({ shown }) => apart(shown, hex) <= domain.sight).length;
}

/** A landmark that was pinned in the wrong place is no help. */
export const landmarksInSight = (domain: Domain) =>
  landmarks(domain).filter(({ hex, shown }) => hex === shown && apart(hex, trueHex(domain)) <= domain.sight).length;
