// What differs between Foundry v13 and v14, and who else is at the table.
import { skip } from "./check.ts";

/** v14's operator that deletes a key. */
declare const _del: unknown;

export type Mode = "public" | "gm" | "blind" | "self";

const isV13 = () => game.release.generation < 14;

export const modeKey = () => (isV13() ? "rollMode" : "messageMode") as "rollMode";

export const modeName = (mode: Mode) => (isV13() ? `${mode}roll` : mode);

export const deletion = (path: string, key: string) =>
  isV13() ? { [`${path}.-=${key}`]: null } : { [`${path}.${key}`]: _del };

export const othersOnline = () => game.users.filter((user) => user.active && !user.isSelf);

/** Otherwise another client would write the card, and the table would see a roll being made. */
export const needActiveGM = () => game.user.isActiveGM || skip("needs the active GM");

/** Foundry may activate a new scene for everyone when there is no active one. */
export const needActiveScene = () => game.scenes.active ?? skip("needs an active scene, which it does not touch");
