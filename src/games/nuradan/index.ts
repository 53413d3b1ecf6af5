import "../../../styles/nuradan.scss";
import type { Game } from "../../foundry/game.ts";
import { ExplodingPoolRoll } from "./exploding-pool-roll.ts";
import { listen } from "./hooks.ts";
import { models, settings } from "./rules/models.ts";

const ITEM_WINDOW = { width: 460, height: 600 };

export default {
  id: "nuradan",
  models,
  settings: Object.values(settings),
  rolls: [ExplodingPoolRoll],
  fonts: ["1em Alegreya", "600 1em Alegreya"],
  windows: {
    nuradanCharacter: { width: 780, height: 860 },
    nuradanNpc: { width: 560, height: 760 },
    nuradanTrait: ITEM_WINDOW,
    nuradanGear: ITEM_WINDOW,
  },
  init: listen,
  load: () => import("./play.ts"),
} satisfies Game;
