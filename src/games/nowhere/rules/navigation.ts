// Anima + Survival once a day, rolled blind.
import { sum } from "../../../kernel/dice.ts";
import { line, secret } from "../../../kernel/facts.ts";
import { targetChance } from "../../../kernel/target.ts";
import { t } from "../../../kernel/text.ts";
import type { Turn } from "../../../kernel/turn.ts";
import type { Reader } from "../../../kernel/world.ts";
import { landmarksExpected, landmarksInSight, setRight } from "./bearings.ts";
import type { Domain } from "./models.ts";
import { gearOf, type Member, partyOf } from "./party.ts";
import { waypointsLeft } from "./route.ts";
import { resultOf, rollTest, testOf } from "./test.ts";

export const NAVIGATION_TN = { mapped: 8, known: 12, unexplored: 16, hostile: 20 };
export const AID_BONUS = { map: 2, guide: 3, compass: 1 };

export const wayfinding = ({ system }: Member) => system.attributes.anima + system.skills.survival;

/** Without an appointed navigator, the best one leads. Aids stack, one of each kind. */
export function navigationOf(read: Reader, domain: Domain) {
  const party = partyOf(read, domain);
  const navigator =
    party.find(({ uuid }) => uuid === domain.navigator) ?? party.toSorted((a, b) => wayfinding(b) - wayfinding(a))[0];
  if (!navigator) return undefined;
  const aids = [...new Set(party.flatMap(gearOf).flatMap(({ system }) => system.aid || []))];
  const bonus = wayfinding(navigator) + sum(aids.map((aid) => AID_BONUS[aid]));
  const test = (landmarks: number) => testOf(read, bonus + landmarks, NAVIGATION_TN[domain.familiarity]);
  return { navigator, aids, test };
}

/** The chance of passing every test, for days that start in these hexes, as the party would reckon it. */
export function chanceToKeepCourse(read: Reader, domain: Domain, starts: number[]): number {
  const navigation = navigationOf(read, domain);
  if (!navigation) return 0;
  const days = Map.groupBy(starts, landmarksExpected(domain));
  return [...days].reduce((chance, [seen, { length }]) => chance * targetChance(navigation.test(seen)) ** length, 1);
}

export async function navigate(turn: Turn<Domain>): Promise<void> {
  const domain = turn.system;
  const navigation = navigationOf(turn.world, domain);
  if (!navigation || !waypointsLeft(domain).length) return turn.say(line(t("nowhere.day.stay"), "location-dot"));
  turn.say(line(t("nowhere.day.course", { name: navigation.navigator.name }), "compass"));
  const { passed, critical } = await rollTest(turn, navigation.test(landmarksInSight(domain)), undefined, true);
  const saved = critical && navigation.aids.includes("compass");
  turn.say(secret(resultOf({ passed, critical: critical && !saved })));
  if (saved) turn.say(secret(line(t("nowhere.day.compass"))));
  domain.astray = passed ? "" : critical && !saved ? "lost" : "wrong";
  if (passed) setRight(turn);
}
