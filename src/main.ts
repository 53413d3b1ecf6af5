import "../styles/waymark.scss";
import type { Game } from "./foundry/game.ts";
import { register } from "./foundry/register.ts";

register(Object.values(import.meta.glob<Game>("./games/*/index.ts", { eager: true, import: "default" })));
