import { findModel } from "../game.ts";

export class WaymarkCombatant extends Combatant {
  override getInitiativeRoll(formula?: string) {
    const { actor } = this;
    const own = actor && findModel(actor.type)?.initiative?.(actor._source.system);
    return super.getInitiativeRoll(formula || own || undefined);
  }
}
