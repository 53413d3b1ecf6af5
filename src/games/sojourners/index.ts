import "../../../styles/sojourners.scss";
import type { Game } from "../../foundry/game.ts";
import { hardinessDie, models } from "./rules/models.ts";

const SLIP = { width: 440, height: 380 };

export default {
  id: "sojourners",
  models,
  settings: [hardinessDie],
  fonts: ["1em Patrick Hand"],
  windows: {
    sojourner: { width: 720, height: 860 },
    community: { width: 780, height: 860 },
    sojournerBackground: SLIP,
    sojournerSpell: SLIP,
    sojournerKit: SLIP,
  },
  load: () => import("./play.ts"),
} satisfies Game;
