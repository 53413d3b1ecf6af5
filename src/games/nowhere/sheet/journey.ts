// Beside the map: the planned route, and the day of travel.
import { targetChance } from "../../../kernel/target.ts";
import { t } from "../../../kernel/text.ts";
import { isLost, landmarksExpected, trueHex } from "../rules/bearings.ts";
import { dayOffers } from "../rules/day.ts";
import { hexName } from "../rules/hexes.ts";
import { FORCED_MARCH_TN } from "../rules/march.ts";
import { STEPS, STRAYS } from "../rules/models.ts";
import { AID_BONUS, chanceToKeepCourse, navigationOf } from "../rules/navigation.ts";
import { mayPlan, mayTravel, partyOf } from "../rules/party.ts";
import { courseOf, waypointsLeft } from "../rules/route.ts";
import { needsFor } from "../rules/supplies.ts";
import { testOf } from "../rules/test.ts";
import { type DomainView, optionsOf, seesAll } from "./view.ts";

export const strayOptions = (chosen: string) => optionsOf(STRAYS, chosen, (stray) => t(`nowhere.stray.${stray}`));

function plan(view: DomainView) {
  const { system } = view.self;
  const stops = waypointsLeft(system).map(hexName);
  if (!stops.length) return undefined;
  const { camps, cutOff } = courseOf(system);
  const needs = needsFor(view, system, camps.length);
  return {
    ...needs,
    to: stops.at(-1),
    via: stops.length > 1 && stops.slice(0, -1),
    cutOff: cutOff.length > 0 && cutOff,
    days: camps.length,
    short: needs.food > system.food || needs.water > system.water,
    astray: 1 - chanceToKeepCourse(view, system, [system.believed.hex, ...camps].slice(0, -1)),
  };
}

const endurance = (view: DomainView) =>
  partyOf(view, view.self.system).map(({ name, system: { attributes } }) => ({
    name,
    chance: targetChance(testOf(view, attributes.forma, FORCED_MARCH_TN)),
  }));

function today(view: DomainView) {
  const { system } = view.self;
  const navigation = navigationOf(view, system);
  if (!navigation) return undefined;
  const landmarks = landmarksExpected(system)(system.believed.hex);
  const aids = navigation.aids.map((aid) => ({ name: t(`nowhere.aid.${aid}`), bonus: AID_BONUS[aid] }));
  const [whole, next] = dayOffers(view, system, view.local.forced);
  const done = STEPS.indexOf(system.today.step);
  return {
    navigator: navigation.navigator.name,
    test: navigation.test(landmarks),
    aids: landmarks ? [...aids, { name: t("nowhere.aid.landmarks"), bonus: landmarks }] : aids,
    buttons: mayTravel(view, system) && { whole, next, card: system.today.card },
    forced: view.local.forced && endurance(view),
    steps: STEPS.map((step, index) => ({ name: t(`nowhere.step.${step}`), done: index < done, now: index === done })),
  };
}

export function journey(view: DomainView) {
  const { system } = view.self;
  return {
    plans: mayPlan(view, system),
    plan: plan(view),
    today: today(view),
    lost: seesAll(view) &&
      isLost(system) && { believed: hexName(system.believed.hex), actual: hexName(trueHex(system)) },
    strays: seesAll(view) && system.astray === "wrong" && strayOptions(system.onFailure),
  };
}
