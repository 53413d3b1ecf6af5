import type { Controls, View } from "../../../foundry/ui/spec.ts";
import { each } from "../../../kernel/shape.ts";
import { t } from "../../../kernel/text.ts";
import { ATTRIBUTES, type Origin, type Robot, type Vocation } from "../rules/models.ts";
import type { Task } from "../rules/odds.ts";
import { attributeName } from "../rules/state.ts";

export const local = {
  scores: each(ATTRIBUTES, () => 1),
  origin: "random" as Origin | "random",
  vocation: "random" as Vocation | "random",
  task: "simple" as Task,
  logLine: "",
  found: "",
};

export type RobotView = View<Robot, typeof local>;
export type RobotSheet = Controls<Robot, typeof local>;

const ICONS = { pincers: "hand-scissors", sensors: "eye", circuits: "microchip", spark: "heart" };

/** What creation and play both show of the attributes. */
export const tiles = ATTRIBUTES.map((id) => ({
  id,
  icon: ICONS[id],
  name: attributeName(id),
  uses: t(`starseed.uses.${id}`),
}));
