import { facesOfRoll } from "../../foundry/rolls.ts";
import { sum } from "../../kernel/dice.ts";
import { countSuccesses, poolFormula, poolSize } from "./rules/dice.ts";

/** Its total is the number of successes. A bare pool, such as `8` or `8d6`, becomes `6d6x + 1`. */
export class ExplodingPoolRoll extends foundry.dice.Roll {
  constructor(...[formula, ...rest]: ConstructorParameters<typeof foundry.dice.Roll<Record<string, never>>>) {
    const pool = /^\s*(\d+)(d6x?)?\s*$/i.exec(formula)?.[1];
    super(pool ? poolFormula(poolSize.parse(pool, ["nuradan.pool", "dice"])) : formula, ...rest);
  }

  override get total(): number | undefined {
    const faces = facesOfRoll(this);
    // Whatever the formula adds to the dice is automatic successes.
    return faces.length ? countSuccesses(faces) + (super.total ?? 0) - sum(faces) : super.total;
  }
}
