import { type Fields, keyed, LIMITS, record, type Shape, text, type Values } from "./shape.ts";

/** The version of the stored format, kept in `system.version` of every actor, item and card. */
export const FORMAT = 1;

/** An actor or item type. */
export interface Model<S = unknown> {
  type: string;
  document: "Actor" | "Item";
  shape: Shape<S>;
  /** Default art: the name of a picture in the game-icons set. */
  icon: string;
  /** The item types that this actor holds. */
  carries?: Model[];
  /** Refuses an item that this actor may not gain, however it arrives. */
  admit?(actor: ActorState, item: ItemState): void;
  /** It belongs to the table: everyone sees it, and it changes only while a GM is online. */
  shared?: boolean;
  /** Each token is its own copy. */
  unlinked?: boolean;
  /** The `{ value, max }` paths that token bars show. */
  bars?: string[];
  /** Values that Foundry's own interface reads, such as a bar's `max`. Merged into `system`, never stored. */
  derive?(system: S): object;
  /** The combat tracker's roll formula. */
  initiative?(system: S): string;
}

export function defineModel<F extends Fields>(spec: Omit<Model<Values<F>>, "shape"> & { fields: F }): Model<Values<F>> {
  const { fields, ...rest } = spec;
  return { ...rest, shape: record(fields) };
}

const logFields = record({ recent: keyed(text(Infinity)), pages: keyed(text(Infinity)) });

/** A model's own fields, and the log that every actor has. */
export function storedFields({ document, shape: { layout } }: Model): Fields {
  return { ...(layout.kind === "record" && layout.fields), ...(document === "Actor" && { log: logFields }) };
}

export type SystemOf<M> = M extends Model<infer S> ? S : never;

export interface ItemState<S = unknown> {
  type: string;
  name: string;
  img: string;
  sort: number;
  system: S;
}

export interface ActorState<S = unknown> {
  readonly uuid: string;
  readonly type: string;
  name: string;
  img: string;
  system: S;
  items: Record<string, ItemState>;
}

export const documentName = text(LIMITS.name, { required: true });

/** For work that reads only an actor's items. Frozen items are the world's own and cannot change, so it is done once. */
export function perItems<T>(work: (actor: ActorState) => T): (actor: ActorState) => T {
  const results = new WeakMap<object, T>();
  return (actor) => {
    const result = results.get(actor.items) ?? work(actor);
    if (Object.isFrozen(actor.items)) results.set(actor.items, result);
    return result;
  };
}

const ordered = perItems(({ items }) => Object.entries(items).sort((a, b) => a[1].sort - b[1].sort));

/** An actor's items of one type, as `[id, item]` in the order that the sheet shows. */
export function itemsOf<S>(
  actor: ActorState,
  model: Pick<Model<S>, "type"> & Partial<Model<S>>,
): [string, ItemState<S>][] {
  return ordered(actor).filter((entry): entry is [string, ItemState<S>] => entry[1].type === model.type);
}

/** A world setting, labelled by `<key>.name` and `<key>.hint`; a choice's options by `<key>.<choice>`. */
export interface Setting<T = unknown> {
  key: string;
  shape: Shape<T>;
}

export const defineSetting = <T>(key: string, shape: Shape<T>): Setting<T> => ({ key, shape });

export const TABLE_ICON = "rolling-dices";

export const iconPath = (icon: string) => `systems/waymark/icons/${icon}.svg`;

/** Friendly (1) or hostile (-1); the name shows on hover (30) and bars show to owners (40). */
export const tokenDefaults = ({ unlinked = false, bars = [] }: Model) => ({
  actorLink: !unlinked,
  disposition: unlinked ? -1 : 1,
  displayName: 30,
  displayBars: 40,
  bar1: { attribute: bars[0] ?? null },
});
