import type { Card } from "./card.ts";
import type { DiceRequest, Thrown } from "./dice.ts";
import type { Entry } from "./log.ts";
import type { ActorState, ItemState, Model, Setting } from "./model.ts";
import type { Table } from "./tables.ts";

export interface Viewer {
  id: string;
  isGM: boolean;
}

/** What can be read at once. The states are live data: never edit them. */
export interface Reader {
  /** The user who acts or looks. */
  user: Viewer;
  actor(uuid: string): ActorState | undefined;
  /** The world's actors of one type. */
  actors<S>(model: Model<S>): ActorState<S>[];
  may(level: "observe" | "own", uuid: string): boolean;
  /** The cards that were called from this one. */
  answers(card: string): Card[];
  model(type: string): Model;
  setting<T>(setting: Setting<T>): T;
}

/** All that rules need from outside. */
export interface World extends Reader {
  /** The table with this key, or the tables of the group with this key, or none. */
  tables(key: string): Promise<Table[]>;
  /** A game's pack items, by key. */
  packItems(game: string): Promise<Record<string, ItemState>>;
  roll(request: DiceRequest): Promise<Thrown>;
  logEntry(actor: string, id: string): Entry | undefined;
  newId(): string;
}

export function actorOf<S>(reader: Pick<Reader, "actor">, model: Model<S>, uuid: string): ActorState<S> | undefined {
  const actor = reader.actor(uuid);
  return actor?.type === model.type ? (actor as ActorState<S>) : undefined;
}
