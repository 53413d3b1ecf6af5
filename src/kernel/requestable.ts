import type { Call } from "./facts.ts";
import type { ActorState, Model } from "./model.ts";
import type { Chance } from "./odds.ts";
import type { Text } from "./text.ts";
import type { Reader } from "./world.ts";

/** A roll that a GM can ask for, and that a player answers with one click. */
export interface Requestable<S = unknown> {
  /** Unique in its game. */
  id: string;
  label: Text;
  actor: Model<S>;
  /** A number that the GM sets, such as a difficulty. */
  number?: { label: Text; min: number; max: number; initial: number };
  answer(actor: ActorState<S>, number: number, read: Reader): Call & { odds: Chance[] };
}

export const defineRequest = <S>(request: Requestable<S>) => request as Requestable;
