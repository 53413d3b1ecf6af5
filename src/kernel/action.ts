import type { Card } from "./card.ts";
import type { Call, Fact } from "./facts.ts";
import type { ActorState, Model } from "./model.ts";
import type { Chance } from "./odds.ts";
import { type Fields, record, type Shape, type Values } from "./shape.ts";
import type { Text } from "./text.ts";
import type { Turn } from "./turn.ts";
import type { Reader } from "./world.ts";

/** A button on a card. */
export type Offer = {
  label: Text;
  icon?: string;
  /** A die drawn on the button, by its sides. */
  die?: number;
  odds?: Chance[];
  /** Who acts, if not the card's actor. Only users who may act for them see the button. */
  actor?: string;
} & (
  | Call
  /** Opens the actor's sheet with these values in its local state. */
  | { sheet: Record<string, unknown> }
);

export interface CardView<S = unknown> extends Reader {
  id: string;
  card: Card;
  self: ActorState<S>;
}

interface Traits {
  /** `<game>.<name>`; the card's title is the phrase `<id>.title`. */
  id: string;
  /** Who may do it. The default is the actor's owners. */
  needs?: "observe" | "own" | "gm";
  /** `none` posts nothing and cannot be undone; `continued` adds to the card that it is called from. */
  card?: "none" | "continued" | "new-or-continued";
  /** Whether the actor's log records it. By default, each action with a card. */
  logged?: boolean;
  /** It speaks to the table, whatever the roll mode; `anonymously` also leaves out who spoke. */
  announces?: "openly" | "anonymously";
}

export interface Action extends Traits {
  /** The actor types that can do it; `any` for all, `none` where it also works without an actor. */
  actor: Model[] | "any" | "none";
  input: Shape;
  run(turn: Turn, input: unknown): void | Promise<void>;
  /** The buttons of this action's card. They mirror the present state, so they go once they are used. */
  offers?(view: CardView): Offer[];
  /** Facts that follow the present state, shown under the card's own. */
  live?(view: CardView): Fact[];
}

interface Spec<S, F extends Fields> extends Traits {
  actor: Model<S> | Model<S>[] | "any" | "none";
  input: F;
  run(turn: Turn<S>, input: Values<F>): void | Promise<void>;
  offers?(view: CardView<S>): Offer[];
  live?(view: CardView<S>): Fact[];
}

export function defineAction<S, F extends Fields>(spec: Spec<S, F>): Action {
  const actor = typeof spec.actor === "string" ? spec.actor : [spec.actor].flat();
  return { ...spec, actor, input: record(spec.input) } as Action;
}

export function mayDo(action: Action, reader: Reader, uuid: string): boolean {
  if (action.needs === "gm") return reader.user.isGM;
  return !uuid || reader.may(action.needs ?? "own", uuid);
}
