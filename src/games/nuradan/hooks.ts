import { typedInChat } from "../../foundry/bridge.ts";
import { attempt } from "../../foundry/i18n.ts";
import { gameOfType } from "../../foundry/game.ts";

export function listen(): void {
  Hooks.on("chatMessage", (_log, message) => {
    const typed = /^\s*\/pool(?![a-z])(.*)/is.exec(typedInChat(message))?.[1];
    if (typed === undefined) return true;
    void attempt(async () => (await import("./play.ts")).rollTyped(typed));
    return false;
  });

  // Foundry runs turn events on one GM's client only.
  class NuradanCombat extends (CONFIG.Combat.documentClass as typeof Combat) {
    protected override async _onEndTurn(...args: Parameters<Combat["_onEndTurn"]>) {
      await super._onEndTurn(...args);
      const { actor } = args[0];
      if (actor && gameOfType(actor.type)?.id === "nuradan") {
        await attempt(async () => (await import("./play.ts")).endTurnOf(actor));
      }
    }
  }
  Object.assign(CONFIG.Combat, { documentClass: NuradanCombat });
}
