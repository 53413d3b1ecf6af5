import { games } from "../game.ts";
import { attempt } from "../i18n.ts";
import { refresh } from "../refresh.ts";
import { readSetting, registerSetting } from "../settings.ts";
import { chosenGames, gamesInPlay } from "./games-in-play.ts";
import { openIfHanded } from "./handed.ts";
import { registerHotbar } from "./hotbar.ts";
import { registerLinks } from "./links.ts";
import { registerLogCommand } from "./log-command.ts";
import { announcePauses, raisePause, topics } from "./safety.ts";
import { addToolButtons, openTool } from "./tools.ts";

const onChange = () => refresh("all");

/** A game that is switched off keeps its settings, out of sight. */
function offerSettings(): void {
  const inPlay = gamesInPlay();
  for (const each of games) {
    for (const setting of each.settings ?? []) registerSetting(setting, { config: inPlay.includes(each), onChange });
  }
}

function registerKey(name: string, label: string, key: string, work: () => unknown): void {
  game.keybindings.register("waymark", name, {
    name: label,
    editable: [{ key, modifiers: ["Shift"] as never }],
    onDown() {
      void attempt(work);
      return true;
    },
  });
}

export function registerTable(): void {
  registerSetting(chosenGames, { config: false, onChange: () => (offerSettings(), onChange()) });
  registerSetting(topics, { config: false, onChange });
  offerSettings();
  registerKey("oracles", "WAYMARK.tools.oracles", "KeyO", () => openTool("oracles"));
  registerKey("pause", "WAYMARK.safety.pause.button", "KeyX", raisePause);
  registerLinks();
  registerHotbar();
  registerLogCommand();
  announcePauses();
  Hooks.on("renderActorDirectory", (_directory, element) => addToolButtons(element));
  Hooks.on("createActor", openIfHanded);
  Hooks.once("ready", () => {
    game.actors.contents.forEach(openIfHanded);
    if (game.user.isActiveGM && !game.actors.size && !readSetting(chosenGames).ids.length) openTool("welcome");
  });
}
