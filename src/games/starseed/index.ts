import "../../../styles/starseed.scss";
import type { Game } from "../../foundry/game.ts";
import { t } from "../../kernel/text.ts";
import { models } from "./rules/models.ts";
import { SuccessPoolRoll } from "./success-pool-roll.ts";

export default {
  id: "starseed",
  models,
  rolls: [SuccessPoolRoll],
  veils: [t("starseed.veil")],
  fonts: ["1em Fredoka", "600 1em Fredoka"],
  windows: { robot: { width: 760, height: 900 }, robotGear: { width: 420, height: 320 } },
  load: () => import("./play.ts"),
} satisfies Game;
