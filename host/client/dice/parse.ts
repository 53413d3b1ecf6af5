import { CONFIG } from "../config.ts";
import { NumericTerm, OperatorTerm, RollTerm } from "./terms.ts";

const splitModifiers = (text = "") => text.match(/[a-z]+(?:[<>]=?|=)?\d*/gi) ?? [];

/** Reads a formula into terms. `group` makes a roll of the terms inside brackets. */
export function parseFormula(formula: string, group: (terms: RollTerm[]) => unknown): RollTerm[] {
  let rest = formula.trim();

  const fail = (): never => {
    throw new Error(`The roll formula "${formula}" is not valid.`);
  };

  function take(pattern: RegExp) {
    const match = pattern.exec(rest);
    if (match) rest = rest.slice(match[0].length).trimStart();
    return match;
  }

  function list(closing: RegExp) {
    const rolls = [group(expression())];
    while (take(/^,/)) rolls.push(group(expression()));
    return { rolls, modifiers: splitModifiers((take(closing) ?? fail())[1]) };
  }

  function operand(): RollTerm {
    const dice = take(/^(\d*)d(\d+)([a-z][a-z\d<>=]*)?/i);
    if (dice) {
      const data = { number: Number(dice[1] || 1), faces: Number(dice[2]), modifiers: splitModifiers(dice[3]) };
      return new (CONFIG.Dice.terms.d ?? fail())(data);
    }
    if (take(/^{/)) return RollTerm.fromData({ class: "PoolTerm", ...list(/^}([a-z][a-z\d<>=]*)?/i) });
    const fn = take(/^([a-z]*)\(/)?.[1];
    if (fn !== undefined)
      return RollTerm.fromData({ class: fn ? "FunctionTerm" : "ParentheticalTerm", fn, ...list(/^\)/) });
    return new NumericTerm({ number: (take(/^\d+(\.\d+)?/) ?? fail())[0] });
  }

  function expression(): RollTerm[] {
    const terms: RollTerm[] = [];
    const takeOperator = (pattern: RegExp) => {
      const operator = take(pattern)?.[0];
      return operator !== undefined && terms.push(new OperatorTerm({ operator }));
    };
    do {
      while (takeOperator(/^[+-]/));
      const term = operand();
      const flavor = take(/^\[([^\]]*)\]/)?.[1];
      if (flavor) term.options.flavor = flavor;
      terms.push(term);
    } while (takeOperator(/^[-+*/]/));
    return terms;
  }

  const terms = rest ? expression() : [];
  return rest ? fail() : terms;
}
