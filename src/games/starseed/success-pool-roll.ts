import { facesOfRoll } from "../../foundry/rolls.ts";
import { successesIn } from "./rules/dice.ts";

/** A pool of d6 in which each 5 or 6 is a success, and nothing explodes. */
export class SuccessPoolRoll extends foundry.dice.Roll {
  /** Undefined until it is evaluated. */
  get successes(): number | undefined {
    return this._evaluated ? successesIn(facesOfRoll(this)) : undefined;
  }
}
