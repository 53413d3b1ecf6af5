// Actions that start from Foundry's own chat box and combat tracker.
import { act } from "../../foundry/pipeline/act.ts";
import { stateOf } from "../../foundry/states.ts";
import { readTypedPool } from "./rules/task.ts";
import { temporaryTraits } from "./rules/traits.ts";

export const rollTyped = (typed: string) => act("", { action: "nuradan.pool", input: readTypedPool(typed) });

export async function endTurnOf(actor: Actor.Implementation): Promise<void> {
  if (temporaryTraits(stateOf(actor)).length) await act(actor.uuid, { action: "nuradan.endTurn" });
}
