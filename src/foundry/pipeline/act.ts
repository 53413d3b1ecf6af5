// Where every click, card button and macro enters.
import type { Call } from "../../kernel/facts.ts";
import { refuse } from "../../kernel/text.ts";
import { currentMode } from "../bridge.ts";
import { cardOf } from "../documents/card-data.ts";
import { findActor } from "../states.ts";
import { commit } from "./commit.ts";
import { DiceCup } from "./dice-cup.ts";
import { inTurn } from "./queue.ts";
import { type ActRequest, resolve } from "./request.ts";
import { mayWriteAlone, submit } from "./writer.ts";

type Message = ChatMessage.Implementation;

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      "waymark.preAction": (call: Call & { actor?: Actor.Implementation }) => boolean | void;
      "waymark.action": (call: Call & { actor?: Actor.Implementation }, message: Message | null) => void;
    }
  }
}

/** The GM's answer can overtake Foundry's handling of the message that it tells of. */
async function arrived(id: string): Promise<Message | null> {
  for (let tries = 0; tries < 100 && !game.messages.get(id); tries++) await new Promise((go) => setTimeout(go, 10));
  return game.messages.get(id) ?? null;
}

/** `uuid` is the acting actor's, or empty. Gives the card, or null for an action that has none. */
export function act(uuid: string, call: Call, source: Pick<ActRequest, "from" | "offered"> = {}) {
  const mode = currentMode();
  return inTurn(uuid, async (): Promise<Message | null> => {
    const announced = { actor: findActor(uuid), action: call.action, input: call.input ?? {} };
    if (Hooks.call("waymark.preAction", announced) === false) refuse("action.vetoed");
    const { action, input } = announced;
    const id = foundry.utils.randomID();
    const request = { kind: "act", user: game.user.id, id, action, actor: uuid, input, mode, ...source } as const;

    // The dice are thrown here, where their owner sits. Only a new card that changes no state skips the writer.
    const cup = new DiceCup({ interactive: mode !== "blind" });
    const outcome = await resolve(request, cup);
    const onlyAdds = !outcome.changes.length && outcome.id === id && outcome.logEdits.every((edit) => edit.id === id);
    const cardId =
      onlyAdds && !source.offered && mayWriteAlone(outcome)
        ? await commit(outcome, cup.shown).then(() => outcome.card && id)
        : await submit({ ...request, thrown: cup.thrown });

    const message = cardId ? await arrived(cardId) : null;
    Hooks.callAll("waymark.action", announced, message);
    return message;
  });
}

export async function settle(kind: "undo" | "release", message: Message): Promise<void> {
  const { actor } = cardOf(message) ?? refuse("action.notACard");
  await inTurn(actor, () => submit({ kind, user: game.user.id, id: message.id ?? "" }));
}
