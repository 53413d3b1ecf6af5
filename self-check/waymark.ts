// Waymark as a macro sees it. Nothing is imported from src/, so the checks meet only what is installed.
import { present } from "./check.ts";

type Message = ChatMessage.Implementation;

interface Api {
  act(actor: Actor.Implementation | null, action: string, input?: object): Promise<Message | null>;
  undo(message: Message): Promise<void>;
  exportLog(actor: Actor.Implementation): Promise<string>;
}

export const api = () => (game.system as unknown as { api: Api }).api;

export const read = (from: object, path: string): unknown => foundry.utils.getProperty(from, path);

export const stored = (actor: Actor.Implementation, path: string) => read(actor.toObject(), path);

export const cardOf = (message: Message) => JSON.parse(String(read(message, "system.json"))) as { status: string };

export const ownPacks = (kind: string) =>
  game.packs.filter(({ collection }) => collection.startsWith("waymark.") && collection.endsWith(`-${kind}`));

/** The data of a game's first ready-made actor of a type. */
export async function readyMade(gameId: string, type: string): Promise<object> {
  const pack = present(game.packs.get(`waymark.${gameId}-actors`), `the pack of ${gameId}`);
  const actors = (await pack.getDocuments()) as Actor.Stored[];
  const actor = actors.toSorted((a, b) => a.sort - b.sort).find((each) => each.type === type);
  return game.actors.fromCompendium(present(actor, `a ready-made ${type}`));
}
