import type { Action } from "../kernel/action.ts";
import { commonActions } from "../kernel/actions/index.ts";
import { requestAction } from "../kernel/actions/request.ts";
import type { Call } from "../kernel/facts.ts";
import type { Requestable } from "../kernel/requestable.ts";
import type { Model, Setting } from "../kernel/model.ts";
import type { OddsQuery } from "../kernel/odds.ts";
import { refuse, type Text } from "../kernel/text.ts";
import type { Part, ScreenSpec } from "./ui/spec.ts";

/** What Foundry must know of a game at start-up. */
export interface Game {
  id: string;
  /** The player character's type comes first. */
  models: Model[];
  settings?: Setting[];
  rolls?: (typeof foundry.dice.Roll<Record<string, never>>)[];
  /** Each type's sheet size. */
  windows: Record<string, { width: number; height: number }>;
  /** Its bundled fonts, each as the CSS `font` shorthand. */
  fonts: string[];
  /** An oracle that serves any game, for the top of the oracle browser. */
  oracle?: () => Promise<Part>;
  /** Topics that the game keeps off screen. */
  veils?: Text[];
  /** Runs in the `init` hook. */
  init?(): void;
  load(): Promise<{ default: Play }>;
}

/** The rest of it, loaded when it is first played. */
export interface Play {
  actions: Action[];
  odds?: OddsQuery[];
  /** By actor or item type. */
  sheets: Record<string, ScreenSpec>;
  /** The rolls that a GM can ask players for. */
  requests: Requestable[];
  /** The ready-made start: keys of the game's actor pack, the one to open first, then actions that join them up. */
  start: { actors: string[]; link?: (uuids: Record<string, string>) => (Call & { actor: string })[] };
  /** Draws an `art` fact as SVG, by name. */
  art?: Record<string, (data: never) => string>;
}

export const games: Game[] = [];

const byType = new Map<string, { game: Game; model: Model }>();

export function addGame(game: Game): void {
  games.push(game);
  for (const model of game.models) byType.set(model.type, { game, model });
}

export const gameOfType = (type: string) => byType.get(type)?.game;

/** Actions, odds, art and tables are all named `<game>.<name>`. */
export const gameOfKey = (key: string) => games.find(({ id }) => key.startsWith(`${id}.`));

export const findModel = (type: string) => byType.get(type)?.model;

export const modelOf = (type: string): Model => findModel(type) ?? refuse("action.unknownType", { type });

const plays = new Map<Game, Play>();

export async function loadPlay(game: Game | undefined): Promise<Play | undefined> {
  if (game && !plays.has(game)) {
    const { default: play } = await game.load();
    plays.set(game, { ...play, actions: [...play.actions, requestAction(game.id, play.requests)] });
  }
  return game && plays.get(game);
}

export const actionsAtHand = (play: Play | undefined) => [...commonActions, ...(play?.actions ?? [])];

export async function findAction(id: string): Promise<Action> {
  const actions = actionsAtHand(await loadPlay(gameOfKey(id)));
  return actions.find((action) => action.id === id) ?? refuse("action.unknown", { action: id });
}
