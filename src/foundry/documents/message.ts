import { gameOfKey, gameOfType, loadPlay } from "../game.ts";
import { findActor } from "../states.ts";
import { cardOf } from "./card-data.ts";

export class WaymarkMessage extends ChatMessage {
  override async renderHTML(options?: ChatMessage.RenderHTMLOptions) {
    const element = await super.renderHTML(options);
    const card = cardOf(this);
    if (!card) return element;
    const owner = gameOfKey(card.action) ?? gameOfType(findActor(card.actor)?.type ?? "");
    const [{ drawCard }, play] = await Promise.all([import("../ui/card.ts"), loadPlay(owner)]);
    drawCard(this, card, element, { gameId: owner?.id ?? "", play });
    return element;
  }
}
