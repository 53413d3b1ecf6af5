import { sum } from "../../../kernel/dice.ts";
import { type ActorState, itemsOf } from "../../../kernel/model.ts";
import { type Being, character, conOf, type Gear, gear } from "./models.ts";

export const slotsOf = ({ petty, quantity, stack, bulk }: Gear) => (petty ? 0 : Math.ceil(quantity / stack) * bulk);

export function loadOf(actor: ActorState<Being>) {
  const carried = itemsOf(actor, gear).flatMap(([, { system }]) => (system.quantity ? [system] : []));
  const load = sum(carried.map(slotsOf));
  const capacity = conOf(actor.system).value + sum(carried.map((each) => each.capacity * each.quantity));
  // Reaching CC is already Encumbered (0). The rule is for PCs only.
  const encumbered = actor.type === character.type && load >= capacity;
  return { load, capacity, encumbered, excess: encumbered ? load - capacity : 0 };
}
