import { strict } from "./strict.ts";

/** Filled in after `setup`, as in Foundry. */
export const ui = strict("ui", {}, [
  "notifications",
  "chat",
  "actors",
  "items",
  "journal",
  "tables",
  "hotbar",
  "combat",
]);
