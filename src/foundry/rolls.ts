import { meets } from "../kernel/target.ts";

export const facesOfRoll = (roll: foundry.dice.Roll) =>
  roll.dice.flatMap((die) => die.results.map(({ result }) => result));

/** Dice plus a modifier against `options.target`. */
export class TargetRoll extends foundry.dice.Roll {
  /** Undefined until it is evaluated, or without a target. */
  get success(): boolean | undefined {
    const { target } = this.options as { target?: number };
    return this._evaluated && target !== undefined ? meets(this.total ?? 0, target) : undefined;
  }
}
