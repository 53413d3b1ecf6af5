import type { Data } from "../../common/objects.ts";
import { boot, isV14 } from "../boot.ts";
import { CHAT_MODES, MODE_KEY } from "../config.ts";
import { game } from "../game.ts";
import { settings } from "../settings.ts";
import { deprecated } from "../strict.ts";

/** The mode that options name in this core's way, or else the user's current one. */
export function chatMode(options: object): string {
  const given = options as Data;
  if (isV14 && given.rollMode) deprecated("The rollMode option", "messageMode");
  return (given[MODE_KEY] ?? settings.get("core", MODE_KEY)) as string;
}

export function applyMode(data: Data, mode?: string): Data {
  const { audience } = CHAT_MODES[!mode || mode === "roll" ? chatMode({}) : mode] ?? {};
  if (!audience) throw new Error(`"${mode}" is not a chat mode in Foundry v${boot.core}.`);
  const named = data.whisper as string[] | undefined;
  const gms = named?.length ? named : game.users.filter((user) => user.isGM).map(({ id }) => id);
  const whisper = { public: [], self: [boot.user], gm: gms, blind: gms }[audience];
  return Object.assign(data, { whisper, blind: audience === "blind" });
}
