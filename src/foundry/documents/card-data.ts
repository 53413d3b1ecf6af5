import type { Card } from "../../kernel/card.ts";
import { text } from "../../kernel/shape.ts";
import { versioned } from "./fields.ts";

/** A card is one JSON string, so that Foundry neither merges it on update nor expands dots in its keys. */
export class CardData extends foundry.abstract.TypeDataModel<
  foundry.data.fields.DataSchema,
  ChatMessage.Implementation
> {
  declare json: string;

  static override defineSchema() {
    return versioned({ json: text(Infinity) });
  }
}

const parsed = new WeakMap<CardData, { json: string; card: Card }>();

/** The card is shared between callers: never edit it. */
export function cardOf({ system }: { system: unknown }): Card | undefined {
  if (!(system instanceof CardData && system.json)) return undefined;
  const { json } = system;
  if (parsed.get(system)?.json !== json) parsed.set(system, { json, card: JSON.parse(json) as Card });
  return parsed.get(system)?.card;
}

export function cardAt(id: string): Card | undefined {
  const message = game.messages.get(id);
  return message && cardOf(message);
}
