import { type Result, resultOf } from "./rules/dice.ts";

/** One die of the step-down ladder. */
export class StepRoll extends foundry.dice.Roll {
  /** Undefined until it is evaluated. */
  get outcome(): Result | undefined {
    return this._evaluated ? resultOf(this.total ?? 0) : undefined;
  }
}
