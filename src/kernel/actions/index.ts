import { adjust } from "./adjust.ts";
import { itemActions } from "./items.ts";
import { logActions } from "./log.ts";
import { pause } from "./pause.ts";
import { tableActions } from "./tables.ts";

/** The actions that every game has. */
export const commonActions = [adjust, ...itemActions, ...logActions, ...tableActions, pause];
