import { getProperty, type Data } from "../../common/objects.ts";
import { renderTemplate } from "../applications/templates.ts";
import { boot } from "../boot.ts";
import { CHAT_MODES, CONFIG, getDocumentClass, MODE_KEY } from "../config.ts";
import { chatMode, applyMode } from "../documents/chat-mode.ts";
import { DiceTerm } from "./die.ts";
import { askForFaces } from "./manual.ts";
import { parseFormula } from "./parse.ts";
import { arithmetic, RollTerm, type EvaluateOptions } from "./terms.ts";

interface RenderOptions {
  flavor?: string;
  template?: string;
  isPrivate?: boolean;
}

const diceIn = (terms: RollTerm[]): DiceTerm[] =>
  terms.flatMap((term) => (term instanceof DiceTerm ? term : diceIn(term.inner)));

export class Roll {
  data: Data;
  options: Data;
  terms: RollTerm[];
  _formula: string;
  _total: number | undefined;
  _evaluated = false;

  static CHAT_TEMPLATE = "templates/dice/roll.hbs";
  static TOOLTIP_TEMPLATE = "templates/dice/tooltip.hbs";

  constructor(formula = "", data: Data = {}, options: Data = {}) {
    if (typeof formula !== "string") throw new Error("A roll formula must be a string.");
    this.data = data;
    this.options = options;
    this.terms = (this.constructor as typeof Roll).parse(formula, data);
    this._formula = this.formula;
  }

  static get defaultImplementation() {
    return CONFIG.Dice.rolls[0] ?? Roll;
  }

  static create(formula: string, data?: Data, options?: Data): Roll {
    return new this.defaultImplementation(formula, data, options);
  }

  static replaceFormulaData(formula: string, data: Data, { missing }: { missing?: string } = {}) {
    return formula.replace(
      /@([\w.-]+)/g,
      (match, path: string) => `${(getProperty(data, path) as string) ?? missing ?? match}`,
    );
  }

  static parse(formula: string, data: Data = {}) {
    return parseFormula(this.replaceFormulaData(formula, data, { missing: "0" }), (terms) => Roll.fromTerms(terms));
  }

  static getFormula(terms: RollTerm[]) {
    return terms
      .map(({ formula }) => formula)
      .join("")
      .replace(/ +/g, " ")
      .trim();
  }

  static validate(formula: string) {
    try {
      return this.parse(formula).length > 0;
    } catch {
      return false;
    }
  }

  static fromTerms(terms: RollTerm[], options?: Data) {
    const roll = Object.assign(new this(this.getFormula(terms), {}, options), { terms });
    if (terms.every((term) => term._evaluated))
      Object.assign(roll, { _evaluated: true, _total: roll._evaluateTotal() });
    return roll;
  }

  static fromData(data: Data): Roll {
    if (data.class && data.class !== this.name) {
      const named = [...CONFIG.Dice.rolls, Roll].find(({ name }) => name === data.class);
      if (!named) throw new Error(`Unable to recreate ${data.class as string} instance from provided data`);
      return named.fromData(data);
    }
    const roll = new this(data.formula as string, data.data as Data | undefined, data.options as Data | undefined);
    roll.terms = (data.terms as Data[]).map((term) => (term instanceof RollTerm ? term : RollTerm.fromData(term)));
    if (data.evaluated ?? true) Object.assign(roll, { _evaluated: true, _total: data.total });
    return roll;
  }

  static fromJSON(json: string) {
    return this.fromData(JSON.parse(json) as Data);
  }

  get formula() {
    return Roll.getFormula(this.terms);
  }

  get total() {
    return this._total;
  }

  get result() {
    return this.terms.map(({ total }) => total).join(" ");
  }

  get dice() {
    return diceIn(this.terms);
  }

  get isDeterministic() {
    return this.dice.length === 0;
  }

  clone(): Roll {
    return new (this.constructor as typeof Roll)(this._formula, this.data, this.options);
  }

  reroll(options?: EvaluateOptions) {
    return this.clone().evaluate(options);
  }

  roll(options?: EvaluateOptions) {
    return this.evaluate(options);
  }

  async evaluate(options: EvaluateOptions = {}) {
    if (this._evaluated)
      throw new Error(`The ${this.constructor.name} has already been evaluated and is now immutable`);
    this._evaluated = true;
    return this._evaluate(options);
  }

  async _evaluate(options: EvaluateOptions) {
    const unrolled = this.dice.filter((die) => !die._evaluated && die.typed.length === 0);
    await askForFaces(
      unrolled.map((die) => [die, die.number]),
      options,
    );
    for (const term of this.terms) if (!term._evaluated) await term.evaluate(options);
    this._total = this._evaluateTotal();
    return this;
  }

  _evaluateTotal() {
    const total = this.terms.length > 0 ? arithmetic(this.terms) : 0;
    if (!Number.isFinite(total)) throw new Error(`The roll formula "${this.formula}" does not give a number.`);
    return total;
  }

  getTooltip() {
    return renderTemplate((this.constructor as typeof Roll).TOOLTIP_TEMPLATE, { dice: this.dice });
  }

  async _prepareChatRenderContext({ flavor, isPrivate }: RenderOptions = {}): Promise<Data> {
    if (isPrivate) return { formula: "???", flavor: null, user: boot.user, tooltip: "", total: "?" };
    const total = Math.round((this.total ?? 0) * 100) / 100;
    return {
      formula: this._formula,
      flavor: flavor ?? this.options.flavor,
      user: boot.user,
      tooltip: await this.getTooltip(),
      total,
    };
  }

  async render({
    template = (this.constructor as typeof Roll).CHAT_TEMPLATE,
    isPrivate = false,
    ...options
  }: RenderOptions = {}) {
    if (!this._evaluated) await this.evaluate({ allowInteractive: !isPrivate });
    return renderTemplate(template, await this._prepareChatRenderContext({ ...options, isPrivate }));
  }

  async toMessage(messageData: Data = {}, options: Data = {}) {
    const mode = chatMode(options);
    if (!this._evaluated) await this.evaluate({ allowInteractive: CHAT_MODES[mode]?.audience !== "blind" });
    const data = {
      author: boot.user,
      content: String(this.total),
      sound: CONFIG.sounds.dice,
      ...messageData,
      rolls: [this],
    };
    const messageClass = getDocumentClass("ChatMessage");
    if (options.create === false) return applyMode(new messageClass(data).toObject(), mode);
    return messageClass.create(data, { [MODE_KEY]: mode });
  }

  toJSON(): Data {
    const { options, _formula: formula, total, _evaluated: evaluated } = this;
    return {
      class: this.constructor.name,
      options,
      dice: [],
      formula,
      terms: this.terms.map((term) => term.toJSON()),
      total,
      evaluated,
    };
  }
}
