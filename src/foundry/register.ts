import { api } from "./api.ts";
import { registerServices } from "./ask-gm.ts";
import { WaymarkActor } from "./documents/actor.ts";
import { CardData } from "./documents/card-data.ts";
import { WaymarkCombatant } from "./documents/combatant.ts";
import { dataModelFor } from "./documents/data-model.ts";
import { WaymarkItem } from "./documents/item.ts";
import { WaymarkMessage } from "./documents/message.ts";
import { addGame, type Game, games } from "./game.ts";
import { collectReceipts } from "./pipeline/receipts.ts";
import { watchWorld } from "./refresh.ts";
import { TargetRoll } from "./rolls.ts";
import { registerTable } from "./table/register.ts";
import { WaymarkActorSheet, WaymarkItemSheet } from "./ui/sheets.ts";
import { warmUp } from "./warm-up.ts";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface AssumeHookRan {
    ready: never;
  }
}

function registerGame({ models, rolls = [] }: Game): void {
  const { Actors, Items } = foundry.documents.collections;
  for (const model of models) {
    const { type, document, bars = [] } = model;
    Object.assign(CONFIG[document].dataModels, { [type]: dataModelFor(model) });
    const options = { types: [type], makeDefault: true, label: "WAYMARK.sheet.label" };
    if (document === "Item") Items.registerSheet("waymark", WaymarkItemSheet as never, options as never);
    else {
      Actors.registerSheet("waymark", WaymarkActorSheet as never, options as never);
      CONFIG.Actor.trackableAttributes[type] = { bar: bars, value: [] };
    }
  }
  CONFIG.Dice.rolls.push(...rolls);
}

export function register(list: Game[]): void {
  list.forEach(addGame);
  Hooks.once("init", () => {
    Object.assign(CONFIG.Actor, { documentClass: WaymarkActor });
    Object.assign(CONFIG.Item, { documentClass: WaymarkItem });
    Object.assign(CONFIG.Combatant, { documentClass: WaymarkCombatant });
    Object.assign(CONFIG.ChatMessage, { documentClass: WaymarkMessage });
    Object.assign(CONFIG.ChatMessage.dataModels, { card: CardData });
    Object.assign(game.system, { api });
    CONFIG.Dice.rolls.push(TargetRoll);
    registerServices();
    watchWorld();
    collectReceipts();
    for (const each of games) {
      registerGame(each);
      each.init?.();
    }
    // Last: if a core refuses a key binding or a setting, actors must still have their data models.
    registerTable();
  });
  Hooks.once("ready", () => void warmUp());
}
