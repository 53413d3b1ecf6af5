import type { Controls, View } from "../../../foundry/ui/spec.ts";
import type { Call } from "../../../kernel/facts.ts";
import type { Text } from "../../../kernel/text.ts";
import { landscapeInput } from "../rules/landscape.ts";
import type { Domain } from "../rules/models.ts";

export const local = {
  tool: "route",
  /** The selected hex; below 0, the party's. */
  hex: -1,
  /** The calls that take back this window's brush strokes, the newest last. */
  strokes: [] as Call[],
  /** The Trickster looks at the players' map. */
  asPlayers: false,
  forced: false,
  /** The generator is open over an existing map. */
  surveying: false,
  cols: String(landscapeInput.cols.initial),
  rows: String(landscapeInput.rows.initial),
  seed: "",
  climate: "mixed",
  pointName: "",
  pointKind: "note",
  hours: "1",
  tended: false,
};

export type DomainView = View<Domain, typeof local>;
export type DomainSheet = Controls<Domain, typeof local>;

export const seesAll = ({ user, local: { asPlayers } }: DomainView) => user.isGM && !asPlayers;

export const isSurveying = ({ user, self, local: { surveying } }: DomainView) =>
  user.isGM && (surveying || !self.system.cols);

/** For the `select` partial. */
export const optionsOf = <C extends string>(choices: readonly C[], chosen: string, name: (choice: C) => Text) =>
  choices.map((value) => ({ value, name: name(value), selected: value === chosen }));
