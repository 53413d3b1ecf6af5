import "../../../styles/nowhere.scss";
import type { Game } from "../../foundry/game.ts";
import { encounterDie, models, rations, testDice } from "./rules/models.ts";

export default {
  id: "nowhere",
  models,
  settings: [testDice, encounterDie, rations],
  fonts: ["1em IM Fell English SC"],
  windows: {
    traveller: { width: 660, height: 720 },
    domain: { width: 1060, height: 840 },
    nowhereGear: { width: 440, height: 540 },
  },
  load: () => import("./play.ts"),
} satisfies Game;
