import type { Play } from "../../foundry/game.ts";
import { gardenPicture } from "./art/garden.ts";
import { actions } from "./rules/actions.ts";
import { odds } from "./rules/odds.ts";
import { requests } from "./rules/requests.ts";
import { gearSheet, robotSheet } from "./sheet/index.ts";

export default {
  actions,
  odds,
  requests,
  start: { actors: ["starseed.pip"] },
  sheets: { robot: robotSheet, robotGear: gearSheet },
  art: { garden: gardenPicture },
} satisfies Play;
