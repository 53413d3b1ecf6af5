import type { Data } from "../../common/objects.ts";
import { CONFIG } from "../config.ts";

export interface EvaluateOptions {
  minimize?: boolean;
  maximize?: boolean;
  allowInteractive?: boolean;
}

export abstract class RollTerm {
  options: Data;
  _evaluated: boolean;

  static SERIALIZE_ATTRIBUTES: string[] = [];

  constructor({ options = {}, evaluated = false }: Data = {}) {
    this.options = options as Data;
    this._evaluated = evaluated as boolean;
  }

  static fromData(data: Data): RollTerm {
    const classes = [...Object.values(CONFIG.Dice.terms), ...Object.values(CONFIG.Dice.termTypes)];
    const Term = classes.find(({ name }) => name === data.class);
    if (!Term) throw new Error(`The roll term class "${String(data.class)}" is not registered.`);
    return new Term(data);
  }

  abstract get expression(): string;
  abstract get total(): number | string | undefined;

  get flavor() {
    return (this.options.flavor ?? "") as string;
  }

  get formula() {
    return this.flavor ? `${this.expression}[${this.flavor}]` : this.expression;
  }

  /** The terms nested inside this one. */
  get inner(): RollTerm[] {
    return [];
  }

  async evaluate(options: EvaluateOptions = {}) {
    if (this._evaluated)
      throw new Error(`The ${this.constructor.name} has already been evaluated and is now immutable`);
    this._evaluated = true;
    await this._evaluate(options);
    return this;
  }

  async _evaluate(_options: EvaluateOptions) {}

  toJSON(): Data {
    const { name, SERIALIZE_ATTRIBUTES } = this.constructor as typeof RollTerm;
    const attributes = SERIALIZE_ATTRIBUTES.map((key) => [key, (this as unknown as Data)[key]]);
    return {
      class: name,
      options: this.options,
      evaluated: this._evaluated,
      ...(Object.fromEntries(attributes) as Data),
    };
  }
}

export class NumericTerm extends RollTerm {
  number: number;

  static override SERIALIZE_ATTRIBUTES = ["number"];

  constructor(data: Data) {
    super(data);
    this.number = Number(data.number);
  }

  get expression() {
    return String(this.number);
  }

  get total() {
    return this.number;
  }
}

export class OperatorTerm extends RollTerm {
  operator: string;

  static override SERIALIZE_ATTRIBUTES = ["operator"];

  constructor(data: Data) {
    super({ ...data, evaluated: true });
    this.operator = data.operator as string;
  }

  get expression() {
    return ` ${this.operator} `;
  }

  get total() {
    return this.operator;
  }
}

/** The value of alternating operands and operators, with the usual precedence. */
export function arithmetic(terms: RollTerm[]): number {
  let [sum, product, operator] = [0, 1, "*"];
  let afterOperand = false;
  for (const term of terms) {
    if (!(term instanceof OperatorTerm))
      product = operator === "/" ? product / Number(term.total) : product * Number(term.total);
    else if ("*/".includes(term.operator)) operator = term.operator;
    else {
      if (afterOperand) [sum, product, operator] = [sum + product, 1, "*"];
      if (term.operator === "-") product = -product;
    }
    afterOperand = !(term instanceof OperatorTerm);
  }
  return sum + product;
}
