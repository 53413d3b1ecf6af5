// Every difference between Foundry v13 and v14 that Waymark meets.
import type { Mode } from "../kernel/card.ts";
import { plainText } from "./plain-text.ts";

/** v14's operator that deletes a key. */
declare const _del: unknown;

const isV13 = () => game.release.generation < 14;

const MODE_NAMES: Record<string, Mode> = {
  publicroll: "public",
  public: "public",
  ic: "public",
  blindroll: "blind",
  blind: "blind",
  selfroll: "self",
  self: "self",
};

/** A mode that we do not know, such as a module's, counts as private. */
export function currentMode(): Mode {
  const name = game.settings.get("core", (isV13() ? "rollMode" : "messageMode") as "rollMode");
  return MODE_NAMES[String(name)] ?? "gm";
}

/** Keeps the roll mode of the GM who writes a player's public card from applying to it. */
export const publicOption = (): object => (isV13() ? { rollMode: "publicroll" } : { messageMode: "public" });

/** v14 hands the `chatMessage` hook HTML. */
export const typedInChat = (message: string) => (isV13() ? message : plainText(message));

export function markDeleted(parent: Record<string, unknown>, key: string): void {
  if (isV13()) parent[`-=${key}`] = null;
  else parent[key] = _del;
}
