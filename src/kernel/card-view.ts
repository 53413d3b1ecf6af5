import type { CardView } from "./action.ts";
import type { Card } from "./card.ts";
import type { ActorState } from "./model.ts";
import type { Reader } from "./world.ts";

/** None where the card's actor has been deleted. */
export function cardView(reader: Reader, id: string, card: Card): CardView | undefined {
  const self = reader.actor(card.actor);
  return self || !card.actor ? { ...reader, id, card, self: self as ActorState } : undefined;
}
