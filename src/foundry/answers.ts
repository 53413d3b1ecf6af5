// Which cards were called from which, so that a card can gather its answers without reading the whole chat.
import type { Card } from "../kernel/card.ts";
import { cardAt, cardOf } from "./documents/card-data.ts";

let index: Map<string, Set<string>> | undefined;

function note(message: ChatMessage.Implementation): void {
  const from = cardOf(message)?.from;
  if (from && message.id) index?.set(from, (index.get(from) ?? new Set<string>()).add(message.id));
}

export function answersTo(id: string): Card[] {
  if (!index) {
    index = new Map();
    game.messages.contents.forEach(note);
    Hooks.on("createChatMessage", note);
  }
  return [...(index.get(id) ?? [])].flatMap((answer) => cardAt(answer) ?? []);
}
