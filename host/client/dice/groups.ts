import type { Data } from "../../common/objects.ts";
import { unsupported } from "../strict.ts";
import { keep, totalOf, type DieResult } from "./modifiers.ts";
import { Roll } from "./roll.ts";
import { RollTerm, type EvaluateOptions } from "./terms.ts";

/** A term made of whole rolls. */
abstract class GroupTerm extends RollTerm {
  rolls: Roll[];

  constructor(data: Data) {
    super(data);
    this.rolls = (data.rolls as (Roll | Data)[]).map((roll) => (roll instanceof Roll ? roll : Roll.fromData(roll)));
  }

  get formulas() {
    return this.rolls.map(({ formula }) => formula).join(",");
  }

  override get inner() {
    return this.rolls.flatMap(({ terms }) => terms);
  }

  override async _evaluate(options: EvaluateOptions) {
    for (const roll of this.rolls) if (!roll._evaluated) await roll.evaluate(options);
  }
}

export class ParentheticalTerm extends GroupTerm {
  static override SERIALIZE_ATTRIBUTES = ["rolls"];

  get expression() {
    return `(${this.formulas})`;
  }

  get total() {
    return this.rolls[0]?.total;
  }
}

export const FUNCTIONS = ["abs", "ceil", "floor", "max", "min", "round"] as const;

export class FunctionTerm extends GroupTerm {
  fn: (typeof FUNCTIONS)[number];

  static override SERIALIZE_ATTRIBUTES = ["fn", "rolls"];

  constructor(data: Data) {
    super(data);
    this.fn = FUNCTIONS.find((name) => name === data.fn) ?? unsupported(`The roll function "${String(data.fn)}"`);
  }

  get expression() {
    return `${this.fn}(${this.formulas})`;
  }

  get total() {
    return Math[this.fn](...(this.rolls.map(({ total }) => total) as [number]));
  }
}

export class PoolTerm extends GroupTerm {
  modifiers: string[];

  static override SERIALIZE_ATTRIBUTES = ["modifiers", "rolls"];

  constructor(data: Data) {
    super(data);
    this.modifiers = (data.modifiers ?? []) as string[];
  }

  static fromRolls(rolls: Roll[]) {
    return new this({ rolls, evaluated: rolls.every((roll) => roll._evaluated) });
  }

  get expression() {
    return `{${this.formulas}}${this.modifiers.join("")}`;
  }

  get results(): DieResult[] {
    const results = this.rolls.map(({ total = 0 }) => ({ result: total, active: true }));
    for (const modifier of this.modifiers) {
      keep(results, /^k[hl]?\d*$/i.test(modifier) ? modifier : unsupported(`The pool modifier "${modifier}"`));
    }
    return results;
  }

  get total() {
    return totalOf(this.results);
  }
}
