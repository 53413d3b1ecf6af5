import { same } from "../../kernel/changes.ts";
import type { DiceRequest, Thrown } from "../../kernel/dice.ts";
import { refuse } from "../../kernel/text.ts";
import { facesOfRoll } from "../rolls.ts";

export interface Throw extends Thrown {
  request: DiceRequest;
  /** The Roll, as a message stores it. */
  json: string;
}

/** Throws an action's dice and remembers them, so that the writer can play the action again with the same faces. */
export class DiceCup {
  readonly thrown: Throw[] = [];
  readonly #earlier: Throw[];
  readonly #interactive: boolean;

  constructor(how: { interactive: boolean; earlier?: Throw[] }) {
    this.#earlier = [...(how.earlier ?? [])];
    this.#interactive = how.interactive;
  }

  async roll(request: DiceRequest): Promise<Thrown> {
    const index = this.#earlier.findIndex((earlier) => same(earlier.request, request));
    const result = (index >= 0 && this.#earlier.splice(index, 1)[0]) || (await this.#throw(request));
    this.thrown.push(result);
    return { faces: [...result.faces], total: result.total };
  }

  /** The rolls that ride on the message. */
  get shown(): string[] {
    return this.thrown.filter(({ request }) => !request.secret).map(({ json }) => json);
  }

  async #throw(request: DiceRequest): Promise<Throw> {
    const { formula, options, secret, bulk } = request;
    const Roll = CONFIG.Dice.rolls.find(({ name }) => name === request.roll) ?? foundry.dice.Roll;
    let roll: foundry.dice.Roll;
    try {
      roll = new (Roll as typeof foundry.dice.Roll)(formula, {}, { ...options });
      await roll.evaluate({ allowInteractive: this.#interactive && !secret && !bulk });
    } catch {
      // Users' tables bring their own formulas.
      return refuse("action.badFormula", { formula });
    }
    return { request, faces: facesOfRoll(roll), total: roll.total ?? 0, json: JSON.stringify(roll) };
  }
}
