import "../../../styles/nomadic.scss";
import type { Game } from "../../foundry/game.ts";
import { models, trackSize } from "./rules/models.ts";
import { StepRoll } from "./step-roll.ts";

export default {
  id: "nomadic",
  models,
  settings: [trackSize],
  rolls: [StepRoll],
  fonts: ["600 1em Chakra Petch"],
  windows: { nomad: { width: 760, height: 820 } },
  oracle: async () => (await import("./play.ts")).questionOracle,
  load: () => import("./play.ts"),
} satisfies Game;
