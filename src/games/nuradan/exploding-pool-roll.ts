import { facesOfRoll } from "../../foundry/rolls.ts";
import { countSuccesses, poolFormula, poolSize } from "./rules/dice.ts";

/** Its total is the number of successes. A bare pool, such as `8` or `8d6`, becomes `6d6x + 1`. */
export class ExplodingPoolRoll extends foundry.dice.Roll {
  constructor(...[formula, ...rest]: ConstructorParameters<typeof foundry.dice.Roll<Record<string, never>>>) {
    const pool = /^\s*(\d+)(d6x?)?\s*$/i.exec(formula)?.[1];
    super(pool ? poolFormula(poolSize.parse(pool, ["nuradan.pool", "dice"])) : formula, ...rest);
  }

  override get total(): number | undefined {
    const faces = facesOfRoll(this);
    const automatic = Number(/\+\s*(\d+)\s*$/.exec(this.formula)?.[1] ?? 0);
    return faces.length ? countSuccesses(faces) + automatic : super.total;
  }

  /** A rebuilt roll takes the stored total for the sum of its terms, so the count must not be stored. */
  override toJSON() {
    return { ...super.toJSON(), total: super.total };
  }
}
