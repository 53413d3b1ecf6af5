// The pace follows the terrain that the party believes it crosses: any other pace would tell it that it is lost.
import { line, secret } from "../../../kernel/facts.ts";
import { content, t, type Text } from "../../../kernel/text.ts";
import type { Turn } from "../../../kernel/turn.ts";
import { enter, isLost, landmarksInSight, see, setRight, trueHex, trulyEnter } from "./bearings.ts";
import { apart, DIRECTIONS, hexName, neighbour, within } from "./hexes.ts";
import { type Domain, STRAYS } from "./models.ts";
import { openParty } from "./party.ts";
import { passWaypoint, plannerFor, waypointsLeft } from "./route.ts";
import { BARRED, DAY, partsAt, read, terrainName, UNKNOWN } from "./terrain.ts";
import { rollTest, testOf } from "./test.ts";
import { suffer } from "./traveller.ts";

export const FORCED_MARCH_TN = 12;

/** The hexes of the route, each asked for once the last is entered. Land that is worse than planned changes the way. */
function* hexesAhead(domain: Domain, remarks: Text[]): Generator<number> {
  for (let [goal] = waypointsLeft(domain); goal !== undefined; [goal] = waypointsLeft(domain)) {
    const { believed } = domain;
    const { costs, way } = plannerFor(domain);
    const path = way(believed.hex, goal, domain.crossing);
    if (!path) remarks.push(t("nowhere.refuse.noWay", { hex: hexName(goal) }));
    if (!path?.length) passWaypoint(domain);
    const isWorse = (hex: number) =>
      read(believed.chart, hex) !== UNKNOWN && (partsAt(domain, hex) || Infinity) > (costs[hex] ?? 0);
    for (const [index, next] of (path ?? []).entries()) {
      see(believed, next);
      if (!isLost(domain)) see(domain.actual, next);
      if (path?.slice(index).some(isWorse)) break;
      yield next;
      // Being set right replaces the party's bearings.
      if (domain.believed !== believed) break;
    }
  }
}

/** Critical failure: anywhere two or three hexes off, until the Trickster says otherwise. */
async function anywhere(turn: Turn<Domain>, here: number) {
  const domain = turn.system;
  const far = within(domain, here, 3).filter((hex) => apart(here, hex) > 1 && partsAt(domain, hex) !== BARRED);
  turn.say(secret(line(t("nowhere.day.lost"))));
  return far.length ? far[(await turn.dice(1, far.length, { secret: true })).total - 1] : undefined;
}

async function wrongWay(turn: Turn<Domain>, here: number, heading: number) {
  const domain = turn.system;
  let stray: string = domain.onFailure;
  if (stray === "roll") {
    const { fact, value, low } = await turn.draw("nowhere.wrongDirection", { secret: true });
    turn.say(fact);
    stray = value || (STRAYS[1 + (Math.abs(low - 1) % 6)] ?? "back");
  } else turn.say(secret(line(t(`nowhere.stray.${stray}`))));
  const turns = STRAYS.findIndex((each) => each === stray);
  if (stray !== "back" && turns > 0) return neighbour(domain, here, heading + turns);
  const previous = domain.actual.trail.findLast((hex) => hex !== here);
  // After a leap, such as a secret move, the previous hex is too far to circle back to.
  const isBehind =
    previous !== undefined && apart(previous, here) === 1 && previous !== neighbour(domain, here, heading);
  return isBehind ? previous : here;
}

/** The party truly takes the heading that it means to, from wherever it is, unless it has failed its test. */
async function step(turn: Turn<Domain>, next: number): Promise<void> {
  const domain = turn.system;
  const here = trueHex(domain);
  const heading = DIRECTIONS.findIndex((direction) => neighbour(domain, domain.believed.hex, direction) === next);
  let reached = neighbour(domain, here, heading);
  if (domain.astray) reached = await (domain.astray === "lost" ? anywhere(turn, here) : wrongWay(turn, here, heading));
  domain.astray = "";
  domain.crossing = { hex: 0, parts: 0 };
  enter(domain, domain.believed, next);
  trulyEnter(turn, reached !== undefined && partsAt(domain, reached) !== BARRED ? reached : here);
  for (const { hex, known, name } of Object.values(domain.points)) {
    if (!known && hex === domain.actual.hex) {
      turn.say(secret(line(t("nowhere.day.passes", { name: content(name), hex: hexName(hex) }))));
    }
  }
}

export async function march(turn: Turn<Domain>, forced: boolean): Promise<void> {
  const domain = turn.system;
  const destination = waypointsLeft(domain).at(-1);
  const entered: Text[] = [];
  const remarks: Text[] = [];
  const report = () => {
    const hexes = entered.splice(0);
    if (hexes.length) turn.say(line(t("nowhere.day.marched", { count: hexes.length, hexes }), "person-hiking"));
  };
  let parts = DAY;
  let pushed = false;
  for (const next of hexesAhead(domain, remarks)) {
    if (pushed) break;
    const crossed = domain.crossing.hex === next ? domain.crossing.parts : 0;
    const needed = Math.max(0, partsAt(domain, next) - crossed);
    if (needed > parts && !forced) {
      if (parts) {
        domain.crossing = { hex: next, parts: crossed + parts };
        remarks.push(t("nowhere.day.partWay", { hex: hexName(next) }));
      }
      break;
    }
    pushed = needed > parts;
    parts -= needed;
    await step(turn, next);
    entered.push(t("nowhere.day.hex", { hex: hexName(next), terrain: terrainName(read(domain.terrain, next)) }));
    if (isLost(domain) && landmarksInSight(domain)) {
      report();
      setRight(turn);
    }
  }
  report();
  turn.say(...remarks.map((remark) => line(remark, "route")));
  if (destination === domain.believed.hex && !waypointsLeft(domain).length) {
    turn.say(line(t("nowhere.day.arrived", { hex: hexName(destination) }), "flag-checkered"));
  }
  if (isLost(domain)) turn.say(secret(line(t("nowhere.day.truly", { hex: hexName(trueHex(domain)) }))));
  if (!pushed) return;
  for (const member of openParty(turn)) {
    const test = testOf(turn.world, member.system.attributes.forma, FORCED_MARCH_TN);
    const { passed } = await rollTest(turn, test, t("nowhere.day.forced", { name: member.name }));
    if (!passed) suffer(turn, member, "wounds", 1);
  }
}
