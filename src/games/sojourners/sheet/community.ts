import { inOrder } from "../../../kernel/lists.ts";
import { itemsOf } from "../../../kernel/model.ts";
import { passOrFail } from "../../../kernel/odds.ts";
import { goal } from "../rules/encounter.ts";
import { levelAt, unreported, worthOf, xpFor } from "../rules/experience.ts";
import { halfOf, HAZARDS } from "../rules/hardiness.ts";
import { findName } from "../rules/homecoming.ts";
import { background, type Encounter, hardinessDie, hardinessOf, sojourner, TRANSPORTS } from "../rules/models.ts";
import { chanceOfZero, partyChance } from "../rules/odds.ts";
import { CHECKS, choicesOwed, isCreated, modifierOf, partyOf, RATES, type Scout } from "../rules/state.ts";
import { openEncounter } from "../rules/tally.ts";
import { tracker } from "./tracker.ts";
import { type HomeView, typed } from "./view.ts";

export function header({ self: { name, img, system } }: HomeView) {
  const level = levelAt(system.xp);
  const { xp } = system;
  return {
    name,
    img,
    level,
    xp,
    next: xpFor(level + 1),
    gained: xp - xpFor(level),
    span: xpFor(level + 1) - xpFor(level),
  };
}

export function party(view: HomeView) {
  const { uuid: home, system: self } = view.self;
  return {
    home,
    members: partyOf(view, view.self).map((scout) => ({
      uuid: scout.uuid,
      name: scout.name,
      img: scout.img,
      visible: view.may("observe", scout.uuid),
      ...RATES[scout.system.gear],
      ...hardinessOf(scout.system),
      owed: choicesOwed(scout) > 0,
    })),
    strays: view
      .actors(sojourner)
      .filter(({ uuid, system }) => isCreated(system) && !view.actor(system.community) && view.may("own", uuid))
      .map(({ uuid, name }) => ({ uuid, name })),
    transports: TRANSPORTS.map((id) => ({ id, picked: id === self.transport })),
    transportName: self.transportName,
  };
}

const APPROACHES = {
  survival: (scout: Scout) => modifierOf(scout.system, "survival"),
  movement: (scout: Scout) => modifierOf(scout.system, "movement"),
  best: (scout: Scout) =>
    Math.max(...CHECKS.map((check) => modifierOf(scout.system, check))) +
    Math.max(0, ...itemsOf(scout, background).map(([, { system }]) => system.bonus)),
};

function planned({ local }: HomeView): Encounter | undefined {
  const [successes, failures] = [typed(goal, local.successes), typed(goal, local.failures)];
  return successes && failures ? { name: "", successes, failures, results: {} } : undefined;
}

export function encounter(view: HomeView) {
  const open = openEncounter(view.self.system);
  const plans = view.user.isGM && !open;
  const subject = plans ? planned(view) : open;
  const scouts = partyOf(view, view.self);
  const { encounter: name, successes, failures } = view.local;
  return {
    tracker: tracker(view, view.self),
    referee: view.user.isGM,
    plan: plans && { name, successes, failures },
    chances:
      subject &&
      scouts.length > 0 &&
      Object.entries(APPROACHES).map(([id, modifier]) => ({
        id,
        odds: passOrFail(partyChance(subject, scouts, modifier)),
      })),
  };
}

export function hazards(view: HomeView) {
  const dice = view.local.hazard;
  const sides = view.setting(hardinessDie);
  const half = dice * halfOf(sides);
  const preview = partyOf(view, view.self).map(({ name, system }) => {
    const { value } = hardinessOf(system);
    const [low, high, flat] = [dice * sides, dice, half].map((loss) => Math.max(0, value - loss));
    return { name, value, low, high, flat, zero: chanceOfZero(dice, sides, value) };
  });
  const sizes = HAZARDS.map((id) => ({ id, picked: id === dice }));
  return view.user.isGM && preview.length > 0 && { sizes, dice, sides, half, preview };
}

export function finds({ self: { system }, local, user }: HomeView) {
  const gain = unreported(system);
  return {
    finds: inOrder(system.finds).map(([id, find]) => ({ id, name: findName(find), xp: worthOf(find), gp: find.gp })),
    discovery: local.discovery,
    gift: local.gift,
    gp: local.gp,
    gain,
    level: levelAt(system.xp + gain),
    referee: user.isGM,
    xp: system.xp,
    notes: system.notes,
  };
}
