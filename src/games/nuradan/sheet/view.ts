import type { Controls, View } from "../../../foundry/ui/spec.ts";
import { type Base, type Being, type Character, character } from "../rules/models.ts";
import type { Role } from "../rules/open-roll.ts";

/** The pool that is being built. `stitches` is the box's text. */
export const emptyPool = { use: [] as string[], weaknesses: [] as string[], stitches: "" };
export type Draft = typeof emptyPool & { base: Base };

export const local = {
  ...emptyPool,
  base: "str" as Base,
  mode: "task" as "task" | "oppose" | "team",
  difficulty: 1,
  opponent: "",
  /** The other side's pool, as a guess for the odds until it is known. */
  guess: 4,
  role: null as Role | null,
  /** The last pool sent from this window. Until there is one, the chat supplies it. */
  last: null as Draft | null,

  amount: "1",
  traitName: "",
  traitKind: "generic",
  traitWeight: "1",
  traitTurns: "",
  gearName: "",
  gearQuantity: "1",
  /** The inventory line that is open, and how many of it to drop or give. */
  line: "",
  some: "",

  background: "",
  points: { str: 0, dex: 0, int: 0 },
  specializations: [] as string[],
  bonus: "",
  magic: "",
  gear: [] as string[],
};

export type BeingView = View<Being, typeof local>;
export type CharacterView = View<Character, typeof local>;
export type Sheet<S = Being> = Controls<S, typeof local>;

export const characterIn = ({ self }: BeingView) =>
  self.type === character.type ? (self.system as Character) : undefined;

export const isBlank = (view: BeingView) => characterIn(view)?.created === false;
