// What differs between Foundry v13 and v14, and who else is at the table.

/** v14's operator that deletes a key. */
declare const _del: unknown;

export type Mode = "public" | "gm" | "blind" | "self";

const isV13 = () => game.release.generation < 14;

export const modeKey = () => (isV13() ? "rollMode" : "messageMode") as "rollMode";

export const modeName = (mode: Mode) => (isV13() ? `${mode}roll` : mode);

export const deletion = (path: string, key: string) =>
  isV13() ? { [`${path}.-=${key}`]: null } : { [`${path}.${key}`]: _del };

export const othersOnline = () => game.users.filter((user) => user.active && !user.isSelf);
