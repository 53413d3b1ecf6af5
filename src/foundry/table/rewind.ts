import { mayUndo } from "../../kernel/outcome.ts";
import { Refusal } from "../../kernel/text.ts";
import { cardOf } from "../documents/card-data.ts";
import { settle } from "../pipeline/act.ts";
import { readerFor } from "../states.ts";

const STEPS = 10;
const LOOK_BACK = 200;

/** The latest cards that this user can undo, newest first. */
export function latestSteps() {
  const reader = readerFor(game.user);
  return game.messages.contents
    .slice(-LOOK_BACK)
    .sort((a, b) => b.timestamp - a.timestamp)
    .values()
    .flatMap((message) => {
      const card = cardOf(message);
      return card && !card.anonymous && mayUndo(card, reader) ? [{ message, card }] : [];
    })
    .take(STEPS)
    .toArray();
}

/** Undoes a card and every later one. Where a refusal stops it, what was undone so far stays undone. */
export async function rewind(to: string): Promise<void> {
  const steps = latestSteps().map(({ message }) => message);
  let left = steps.slice(0, steps.findIndex(({ id }) => id === to) + 1);
  // An older card may have been continued since, so one that is refused gets another try after the rest.
  while (left.length) {
    const refused = new Map<(typeof left)[number], Refusal>();
    for (const message of left) {
      await settle("undo", message).catch((error: unknown) => {
        if (!(error instanceof Refusal)) throw error;
        refused.set(message, error);
      });
    }
    if (refused.size === left.length) throw refused.values().next().value as Refusal;
    left = [...refused.keys()];
  }
}
