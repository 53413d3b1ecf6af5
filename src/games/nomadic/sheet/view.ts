import type { View } from "../../../foundry/ui/spec.ts";
import type { Nomad, Skill } from "../rules/models.ts";

export const local = {
  /** Creation: the skills picked so far, best first. */
  picks: [] as Skill[],
  question: "",
  attempt: "",
  planetName: "",
  entry: "",
  /** The atlas page that is open. */
  planet: "",
  planetsShown: 18,
};

export type NomadView = View<Nomad, typeof local>;
