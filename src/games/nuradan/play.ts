import type { Play } from "../../foundry/game.ts";
import { addTemplates } from "../../foundry/ui/templates.ts";
import { actions } from "./rules/actions.ts";
import { odds } from "./rules/odds.ts";
import { requests } from "./rules/requests.ts";
import { sheets } from "./sheet/index.ts";

export { endTurnOf, rollTyped } from "./triggers.ts";

addTemplates(import.meta.glob("/templates/nuradan/*.hbs", { eager: true }));

export default {
  actions,
  odds,
  requests,
  start: { actors: ["nuradan.maren", "nuradan.borrin", "nuradan.bandit", "nuradan.wolf"] },
  sheets,
} satisfies Play;
