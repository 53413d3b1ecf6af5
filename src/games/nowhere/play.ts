import type { Play } from "../../foundry/game.ts";
import { addTemplates } from "../../foundry/ui/templates.ts";
import { actions } from "./rules/actions.ts";
import { odds, requests } from "./rules/test.ts";
import { domainSheet } from "./sheet/domain.ts";
import { gearSheet } from "./sheet/gear.ts";
import { travellerSheet } from "./sheet/traveller.ts";

addTemplates(import.meta.glob("/templates/nowhere/*.hbs", { eager: true }));

const DOMAIN = "nowhere.marches";
const PARTY = ["nowhere.wren", "nowhere.bram", "nowhere.isaude"];

export default {
  actions,
  odds,
  requests,
  start: {
    actors: [DOMAIN, ...PARTY],
    link: (uuids) =>
      PARTY.map((key) => ({ actor: uuids[DOMAIN] ?? "", action: "nowhere.join", input: { traveller: uuids[key] } })),
  },
  sheets: { traveller: travellerSheet, domain: domainSheet, nowhereGear: gearSheet },
} satisfies Play;
