import type { Play } from "../../foundry/game.ts";
import { planetPortrait } from "./portrait.ts";
import { actions } from "./rules/actions.ts";
import { odds } from "./rules/odds.ts";
import { nomadSheet } from "./sheet/index.ts";

export default { actions, odds, sheets: { nomad: nomadSheet }, art: { planet: planetPortrait } } satisfies Play;
