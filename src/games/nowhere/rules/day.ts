// A travel day, in one click or step by step. Either way it is one card.
import { type CardView, defineAction, type Offer } from "../../../kernel/action.ts";
import { secret, verdict } from "../../../kernel/facts.ts";
import { passOrFail } from "../../../kernel/odds.ts";
import { choice, flag, LIMITS, list, optional, reference, text } from "../../../kernel/shape.ts";
import { refuse, t } from "../../../kernel/text.ts";
import type { Turn } from "../../../kernel/turn.ts";
import type { Reader } from "../../../kernel/world.ts";
import { faceHazards } from "./hazards.ts";
import { hexNamed } from "./hexes.ts";
import { march } from "./march.ts";
import { type Domain, domain, encounterDie, MAX, STEPS } from "./models.ts";
import { chanceToKeepCourse, navigate } from "./navigation.ts";
import { checkLeader, checkPlanner, expectedDay, mayTravel, openParty } from "./party.ts";
import { makeDiscovery } from "./points.ts";
import { restocksOn, takeRest } from "./rest.ts";
import { courseOf, waypointsLeft } from "./route.ts";
import { hasEnough, needsFor, spend } from "./supplies.ts";

/** House rule: an encounter at or under the Hostility Rating. Only GMs see any of it. */
async function checkForEncounter(turn: Turn<Domain>, when: "day" | "night"): Promise<void> {
  const label = t(`nowhere.encounter.${when}`, { hostility: turn.system.hostility });
  const { total, fact } = await turn.dice(1, turn.world.setting(encounterDie), { label, secret: true });
  const met = total <= turn.system.hostility;
  turn.say(
    fact,
    secret(met ? verdict("bad", t("nowhere.encounter.met")) : verdict("good", t("nowhere.encounter.none"))),
  );
  if (met) turn.say((await turn.draw("nowhere.encounter", { secret: true })).fact);
}

async function camp(turn: Turn<Domain>): Promise<void> {
  const { rest, shelter, safe } = turn.system.camp;
  const needs = needsFor(turn.world, turn.system);
  const fed = hasEnough(turn.system, needs);
  spend(turn, needs);
  if (!safe) await checkForEncounter(turn, "night");
  if (rest !== "none") await takeRest(turn, rest, { shelter, safe, fed });
  turn.system.day++;
}

async function takeStep(turn: Turn<Domain>, forced: boolean): Promise<void> {
  const { today } = turn.system;
  // Resources that are assigned late get a card of their own, or neither day could be undone.
  if (!today.card) turn.system.restored.card = "";
  if (today.step === "navigate" || today.step === "march") {
    const moving = waypointsLeft(turn.system).length > 0;
    // A party that chooses its destination only now still owes the day's test.
    if (today.step === "march" && moving && !today.moving) await navigate(turn);
    today.moving = moving;
  }
  await {
    navigate: () => navigate(turn),
    march: () => march(turn, forced),
    hazards: () => faceHazards(turn),
    encounter: () => checkForEncounter(turn, "day"),
    discovery: () => makeDiscovery(turn),
    camp: () => camp(turn),
  }[today.step]();
  const step = STEPS[STEPS.indexOf(today.step) + 1];
  turn.system.today = step ? { ...today, step, card: turn.id } : { step: "navigate", card: "", moving: false };
}

function begin(turn: Turn<Domain>, day: number | undefined): void {
  checkLeader(turn, day);
  if (!turn.system.cols) refuse("nowhere.refuse.noMap");
  openParty(turn);
  if (turn.continues && turn.id !== turn.system.today.card) refuse("action.cardGone");
  turn.title = t("nowhere.day.title", { day: turn.system.day });
}

/** The buttons that go on with the day: all that is left of it, and its next step. */
export function dayOffers(read: Reader, system: Domain, forced = false): [Offer, Offer] {
  const { day, today, believed } = system;
  const moving = waypointsLeft(system).length > 0;
  const tests = moving && !today.moving && (today.step === "navigate" || today.step === "march");
  const whole = today.card ? t("nowhere.day.finish") : moving ? t("nowhere.travel.title") : t("nowhere.day.wait");
  return [
    {
      label: whole,
      icon: "sun",
      action: "nowhere.travel",
      input: { day, forced },
    },
    {
      label: t(`nowhere.step.${today.step}`),
      icon: "forward-step",
      action: "nowhere.step",
      input: { day, step: today.step, forced },
      odds: tests ? passOrFail(chanceToKeepCourse(read, system, [believed.hex])) : undefined,
    },
  ];
}

function offers(view: CardView<Domain>): Offer[] {
  const { system } = view.self;
  if (system.today.card !== view.id || !mayTravel(view, system)) return restocksOn(view);
  const [whole, next] = dayOffers(view, system);
  const mayForce = system.today.step === "march" && waypointsLeft(system).length > 0;
  const forced = { ...dayOffers(view, system, true)[1], label: t("field.nowhere.travel.forced"), icon: "forward-fast" };
  return mayForce ? [next, forced, whole] : [next, whole];
}

const ofTheDay = { actor: domain, needs: "observe", card: "new-or-continued", offers } as const;

export const travel = defineAction({
  ...ofTheDay,
  id: "nowhere.travel",
  input: { day: expectedDay, forced: flag() },
  async run(turn, { day, forced }) {
    begin(turn, day);
    do await takeStep(turn, forced);
    while (turn.system.today.card);
  },
});

export const step = defineAction({
  ...ofTheDay,
  id: "nowhere.step",
  input: { day: expectedDay, step: optional(choice(STEPS)), forced: flag() },
  run(turn, input) {
    begin(turn, input.day);
    if (input.step && input.step !== turn.system.today.step) refuse("action.offerGone");
    return takeStep(turn, input.forced);
  },
});

export const plan = defineAction({
  id: "nowhere.plan",
  actor: domain,
  needs: "observe",
  card: "none",
  /** Without `to`, it clears the route. */
  input: { to: text(LIMITS.name), via: list(reference, MAX.waypoints - 1) },
  run(turn, { to, via }) {
    const self = turn.system;
    checkPlanner(turn);
    const waypoints = (to ? [...via, to] : []).map((name) => hexNamed(self, name));
    const { path, cutOff } = courseOf(self, waypoints);
    if (cutOff.length) refuse("nowhere.refuse.noWay", { hex: cutOff });
    self.route = { id: turn.world.newId(), waypoints: path.length ? waypoints : [] };
  },
});
