import type { Play } from "../../foundry/game.ts";
import { addTemplates } from "../../foundry/ui/templates.ts";
import { gardenPicture } from "./art/garden.ts";
import { actions } from "./rules/actions.ts";
import { odds } from "./rules/odds.ts";
import { requests } from "./rules/requests.ts";
import { gearSheet, robotSheet } from "./sheet/index.ts";

addTemplates(import.meta.glob("/templates/starseed/*.hbs", { eager: true }));

export default {
  actions,
  odds,
  requests,
  start: { actors: ["starseed.pip"] },
  sheets: { robot: robotSheet, robotGear: gearSheet },
  art: { garden: gardenPicture },
} satisfies Play;
