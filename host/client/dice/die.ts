import type { Data } from "../../common/objects.ts";
import { CONFIG } from "../config.ts";
import { unsupported } from "../strict.ts";
import { askForFaces } from "./manual.ts";
import { condition, count, keep, totalOf, type DieResult } from "./modifiers.ts";
import { RollTerm, type EvaluateOptions } from "./terms.ts";

const MOST_DICE = 999;

export class DiceTerm extends RollTerm {
  number: number;
  faces: number;
  modifiers: string[];
  results: DieResult[];
  /** Faces that the user typed in, waiting to be used. */
  typed: (number | undefined)[] = [];

  static override SERIALIZE_ATTRIBUTES = ["number", "faces", "modifiers", "results"];
  static MODIFIERS: Record<string, string | ((modifier: string) => unknown)> = {};

  constructor(data: Data = {}) {
    const { number = 1, faces = 6, modifiers = [], results = [] } = data as Partial<DiceTerm>;
    super({ evaluated: results.length > 0, ...data });
    [this.number, this.faces, this.modifiers, this.results] = [number, faces, modifiers, results];
  }

  get denomination() {
    return `d${this.faces}`;
  }

  get expression() {
    return `${this.number}${this.denomination}${this.modifiers.join("")}`;
  }

  get total() {
    return this._evaluated ? totalOf(this.results) : undefined;
  }

  get values() {
    return this.results.filter(({ active }) => active).map(({ result }) => result);
  }

  randomFace() {
    return Math.ceil((1 - CONFIG.Dice.randomUniform()) * this.faces);
  }

  async roll(options: EvaluateOptions = {}): Promise<DieResult> {
    if (this.typed.length === 0) await askForFaces([[this, 1]], options);
    const forced = options.minimize ? 1 : options.maximize ? this.faces : undefined;
    const result = { result: forced ?? this.typed.shift() ?? this.randomFace(), active: true };
    this.results.push(result);
    return result;
  }

  override async _evaluate(options: EvaluateOptions) {
    if (this.number > MOST_DICE)
      throw new Error(`You may not evaluate a DiceTerm with more than ${MOST_DICE} requested results`);
    while (this.results.length < this.number) await this.roll(options);
    for (const modifier of this.modifiers) {
      const name = /^[a-z]+/i.exec(modifier)?.[0].toLowerCase() ?? "";
      const method =
        (this.constructor as typeof DiceTerm).MODIFIERS[name] ?? unsupported(`The dice modifier "${name}"`);
      const apply = typeof method === "string" ? (this as unknown as Data)[method] : method;
      await (apply as (modifier: string, options: EvaluateOptions) => unknown).call(this, modifier, options);
    }
  }
}

export class Die extends DiceTerm {
  static DENOMINATION = "d";
  static override MODIFIERS = {
    x: "explode",
    xo: "explode",
    k: "keep",
    kh: "keep",
    kl: "keep",
    cs: "countSuccess",
    even: "countEven",
    odd: "countOdd",
  };

  async explode(modifier: string, { allowInteractive, minimize, maximize }: EvaluateOptions = {}) {
    if (minimize || maximize) return;
    const explodes = condition(modifier, this.faces);
    // `x` walks the live list, so that the dice it adds can explode too.
    for (const result of /^xo/i.test(modifier) ? [...this.results] : this.results) {
      if (!result.active || !explodes(result.result)) continue;
      if (this.results.length > this.number + MOST_DICE)
        throw new Error("Maximum recursion depth for exploding dice roll exceeded");
      result.exploded = true;
      await this.roll({ allowInteractive });
    }
  }

  keep(modifier: string) {
    keep(this.results, modifier);
  }

  countSuccess(modifier: string) {
    count(this.results, condition(modifier, this.faces));
  }

  countEven() {
    count(this.results, (face) => face % 2 === 0);
  }

  countOdd() {
    count(this.results, (face) => face % 2 === 1);
  }
}
