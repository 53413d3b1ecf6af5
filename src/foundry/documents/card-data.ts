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

export function cardOf({ system }: { system: unknown }): Card | undefined {
  return system instanceof CardData && system.json ? (JSON.parse(system.json) as Card) : undefined;
}
