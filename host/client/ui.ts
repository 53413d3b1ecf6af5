import { strict } from "./strict.ts";

/** Filled in after `setup`, as in Foundry. */
export const ui = strict("ui", {}, [
  "notifications",
  "chat",
  "hotbar",
  "actors",
  "items",
  "journal",
  "tables",
  "scenes",
  "macros",
]);
