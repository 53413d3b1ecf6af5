import { logPart, logTab } from "../../../foundry/ui/log-part.ts";
import { tabsOf, tabsPart } from "../../../foundry/ui/tabs.ts";
import { defineSheet } from "../../../foundry/ui/spec.ts";
import { t } from "../../../kernel/text.ts";
import { hazardName } from "../rules/hazards.ts";
import { domain, FAMILIARITIES, HAZARDS } from "../rules/models.ts";
import { NAVIGATION_TN } from "../rules/navigation.ts";
import { mayPlan } from "../rules/party.ts";
import { restockOffers } from "../rules/rest.ts";
import { SUPPLIES } from "../rules/supplies.ts";
import { chartHandlers, drawChart } from "./chart.ts";
import { journey, strayOptions } from "./journey.ts";
import { map, mapKey, selection, survey } from "./map.ts";
import { hazards, party, rests } from "./party.ts";
import { type DomainSheet, type DomainView, isSurveying, local, optionsOf } from "./view.ts";

function header(view: DomainView) {
  const { name, system } = view.self;
  const { day, food, water, hostility, restored } = system;
  return {
    name,
    day,
    food,
    water,
    hostility,
    active: HAZARDS.filter((id) => system.hazards[id]).map(hazardName),
    warnings: SUPPLIES.filter((kind) => !system[kind]).map((kind) => t(`nowhere.out.${kind}`)),
    restored: mayPlan(view, system) && restored.amount > 0 && { ...restored, offers: restockOffers(system) },
  };
}

function settings({ self: { system } }: DomainView) {
  const numbers = ["hostility", "sight", "anomalyCost", "exposure", "fallDamage", "day"] as const;
  return {
    numbers: numbers.map((field) => ({ field, name: t(`field.domain.${field}`), value: system[field] })),
    familiarities: optionsOf(FAMILIARITIES, system.familiarity, (id) =>
      t(`nowhere.familiarity.${id}`, { target: NAVIGATION_TN[id] }),
    ),
    strays: strayOptions(system.onFailure),
    playersTravel: system.playersTravel,
    notes: system.notes,
  };
}

const hasMap = (view: DomainView) => !isSurveying(view) && view.self.system.cols > 0;

const inMargin = (name: string, shows: (view: DomainView) => boolean, data: (view: DomainView) => object) => ({
  template: `nowhere/${name}`,
  tab: "map",
  inside: ".nw-margin",
  view: (view: DomainView) => shows(view) && data(view),
});

export const domainSheet = defineSheet(domain, {
  local,
  watchesOthers: true,
  tabs: ({ user }) => [
    ...tabsOf("nowhere.tab", { map: "map", party: "campground" }),
    logTab,
    ...(user.isGM ? tabsOf("nowhere.tab", { domain: "masks-theater" }) : []),
  ],
  parts: {
    header: { template: "nowhere/domain-header", view: header },
    tabs: tabsPart,
    map: { template: "nowhere/map", tab: "map", view: map },
    survey: inMargin("survey", isSurveying, survey),
    journey: inMargin("journey", hasMap, journey),
    hex: inMargin("hex", hasMap, selection),
    key: inMargin("key", hasMap, mapKey),
    party: { template: "nowhere/party", tab: "party", view: party },
    rests: { template: "nowhere/rests", tab: "party", view: rests },
    hazards: { template: "nowhere/hazards", tab: "party", view: hazards },
    log: logPart,
    settings: { template: "nowhere/settings", tab: "domain", view: settings },
  },
  handlers: {
    ...chartHandlers,
    /** A forced march is chosen for one day at a time. */
    async goOn(sheet: DomainSheet, { call, from }: { call: { action: string }; from: string }) {
      await sheet.act(call, { from: from || undefined });
      if (!sheet.view().self.system.today.card) sheet.set({ forced: false });
    },
  },
  drawn: drawChart,
  dropActor: (sheet, traveller) => sheet.act({ action: "nowhere.join", input: { traveller } }),
});
