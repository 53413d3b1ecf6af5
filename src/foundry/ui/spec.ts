// A sheet or window is declared as parts, each a template and a function from state to that template's data.
import type { Call } from "../../kernel/facts.ts";
import type { ActorState, ItemState, Model } from "../../kernel/model.ts";
import type { Table } from "../../kernel/tables.ts";
import type { Text } from "../../kernel/text.ts";
import type { Reader } from "../../kernel/world.ts";

type Local = Record<string, unknown>;

export interface View<S = unknown, L = Local> extends Reader {
  /** The sheet's actor or item. Windows have none. */
  self: ActorState<S>;
  /** This user's choices in this window; never stored. */
  local: L & { tab: string };
  editable: boolean;
  /** The game's tables and pack items by key, for a part that `uses` them. */
  tables: Record<string, Table>;
  packItems: Record<string, ItemState>;
}

export interface Part<S = unknown, L = Local> {
  /** Under templates/, without the extension. */
  template: string;
  /** Shown only on this tab; if empty, only while there are no tabs. */
  tab?: string;
  /** A selector for a `data-keep` element of an earlier part, to stand in. */
  inside?: string;
  /** The pack that its view reads. */
  uses?: "tables" | "items";
  /** Loading, or work too slow for one frame, done before each redraw. Its view is given the result. */
  prepare?(view: View<S, L>): Promise<unknown>;
  /** JSON data for the template, or false to hide the part. The part is redrawn only when this changes. */
  view(view: View<S, L>, prepared: never): object | false;
}

/** What a handler can do. */
export interface Controls<S = unknown, L = Local> {
  view(): View<S, L>;
  readonly element: HTMLElement;
  /** Does an action as the sheet's actor, or as `actor`. `from` is a card's id, for actions that continue one. */
  act(call: Call, how?: { actor?: string; from?: string }): Promise<unknown>;
  /** Changes local state and redraws. */
  set(values: Partial<L & { tab: string }>): void;
}

export interface Tab {
  id: string;
  label: Text;
  icon: string;
}

export interface ScreenSpec<S = unknown, L = Local> {
  parts: Record<string, Part<S, L>>;
  /** The tabs that `tabsPart` shows. With none, no tab's parts are shown. */
  tabs?(view: View<S, L>): Tab[];
  /** The first local state. */
  local?: L;
  /** For a window: the UUID of the actor that its actions are done as. */
  actor?(): string;
  /** For a window, which has no game of its own: the tables that its views read. */
  tables?(): Promise<Table[]>;
  /** Its views read other actors, so it is redrawn when any of them changes. */
  watchesOthers?: boolean;
  /** For `{{wm-do "name" …}}`. A refusal that one throws is shown to the user. */
  handlers?: Record<string, (controls: Controls<S, L>, input: never) => unknown>;
  /** An actor is dropped on the sheet. */
  dropActor?(controls: Controls<S, L>, uuid: string): unknown;
  /** After each redraw: the place to drive a `data-keep` element, whose contents redraws leave alone. */
  drawn?(controls: Controls<S, L>): void;
  /** The words around the exported log. */
  manuscript?(self: ActorState<S>): { title?: Text; opening?: Text; closing?: Text };
}

export const defineSheet = <S, L extends Local>(_model: Model<S>, spec: ScreenSpec<S, L>) =>
  spec as unknown as ScreenSpec;

export const defineWindow = <L extends Local>(spec: ScreenSpec<never, L>) => spec as unknown as ScreenSpec;
