import type { View } from "../../../foundry/ui/spec.ts";
import type { Shape } from "../../../kernel/shape.ts";
import { tried } from "../../../kernel/text.ts";
import type { Community, Sojourner } from "../rules/models.ts";

export const scoutLocal = {
  /** Creation, and the choice at every third level. */
  newBackground: "",
  gear: "light",
  method: "half",
  /** Creation: a community's UUID, or empty for none. Until one is picked, the first. */
  home: null as string | null,
  transport: "",
  pasted: "",
  /** The next check. */
  background: "",
  modifier: "",
  tally: true,
  effect: "",
  found: "",
};

export const homeLocal = { encounter: "", successes: "4", failures: "3", hazard: 1, discovery: "", gift: "", gp: "" };

export type ScoutView = View<Sojourner, typeof scoutLocal>;
export type HomeView = View<Community, typeof homeLocal>;

/** A number as it is being typed; none while the action would refuse it. */
export const typed = (shape: Shape<number>, value: string) => tried(() => shape.parse(value, [])).value;
