import type { Play } from "../../foundry/game.ts";
import { addTemplates } from "../../foundry/ui/templates.ts";
import { planetPortrait } from "./portrait.ts";
import { actions } from "./rules/actions.ts";
import { odds } from "./rules/odds.ts";
import { requests } from "./rules/requests.ts";
import { nomadSheet } from "./sheet/index.ts";

export { questionOracle } from "./sheet/ladders.ts";

addTemplates(import.meta.glob("/templates/nomadic/*.hbs", { eager: true }));

export default {
  actions,
  odds,
  requests,
  start: { actors: ["nomadic.ilse"] },
  sheets: { nomad: nomadSheet },
  art: { planet: planetPortrait },
} satisfies Play;
