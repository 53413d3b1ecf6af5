// The only place where an action writes.
import type { Card } from "../../kernel/card.ts";
import { invert, same } from "../../kernel/changes.ts";
import type { Outcome } from "../../kernel/outcome.ts";
import { refuse, t } from "../../kernel/text.ts";
import { publicOption } from "../bridge.ts";
import { isOffline } from "../connection.ts";
import { cardOf } from "../documents/card-data.ts";
import { escapeEnriched, say } from "../i18n.ts";
import { findActor } from "../states.ts";
import { hasLanded, holds } from "./landed.ts";
import { optionsWith, type Receipt } from "./receipts.ts";
import { logChanges, writesFor } from "./writes.ts";

function audience({ mode, by }: Card) {
  const gms = game.users.filter((user) => user.isGM).map((user) => user.id);
  const whisper = { public: [], gm: [...new Set([...gms, by])], blind: gms, self: [by] }[mode];
  return { whisper, blind: mode === "blind" };
}

async function post(id: string, card: Card, rolls: string[]): Promise<boolean> {
  const actor = findActor(card.actor);
  const data = {
    _id: id,
    type: "card",
    author: card.by,
    speaker: actor
      ? ChatMessage.getSpeaker({ actor })
      : { alias: card.anonymous ? say(t("safety.someone")) : game.users.get(card.by)?.name },
    content: `<p>${escapeEnriched(say(card.title))}</p>`,
    system: { json: JSON.stringify(card) },
    rolls,
    sound: rolls.length ? CONFIG.sounds.dice : null,
    ...audience(card),
  };
  const options = { keepId: true, ...(card.mode === "public" && publicOption()) };
  return !!(await ChatMessage.implementation.create(data as ChatMessage.CreateData, options));
}

function amendment(
  message: ChatMessage.Implementation,
  card: Card,
  rolls: string[] = [],
  receipt?: Receipt,
): () => Promise<boolean> {
  const before = cardOf(message);
  const data = {
    system: { json: JSON.stringify(card) },
    ...(rolls.length > 0 && { rolls: [...message._source.rolls, ...rolls] }),
    ...((card.mode !== before?.mode || card.by !== before.by) && audience(card)),
  };
  const changesNothing = same(before, card) && !rolls.length;
  return async () =>
    changesNothing || !!(await message.update(structuredClone(data) as ChatMessage.UpdateData, optionsWith(receipt)));
}

const tookEffect = (write: Promise<boolean>) => write.catch(() => false);

/** Sends the card and every write at once. If one fails, the others are taken back. */
export async function commit(
  { id, card, changes, logEdits }: Outcome,
  rolls: string[],
  receipt?: Receipt,
): Promise<void> {
  // Foundry would hold the writes back and send them later, over whatever has happened meanwhile.
  if (isOffline()) refuse("action.offline");
  const message = game.messages.get(id);
  const before = message && cardOf(message);
  const known = game.messages.size;
  const writes = writesFor([...changes, ...logChanges(logEdits, message ? undefined : id)], receipt);
  const sendCard = card && (message ? amendment(message, card, rolls, receipt) : () => post(id, card, rolls));
  // The card goes last, so that its buttons find the state that they mirror.
  const [written, posted] = await Promise.all([
    Promise.all(writes.map((write) => tookEffect(write.send()))),
    !sendCard || tookEffect(sendCard()),
  ]);
  if (posted && written.every(Boolean)) return;

  // When the connection drops, a write that got no answer may have landed all the same. Sending the card again is
  // harmless and ends only once this client has caught up. Then the world itself says what happened.
  const dropped = isOffline();
  if (dropped) await tookEffect((sendCard ?? refuse("action.unconfirmed"))());
  const shown = card && game.messages.get(id);
  const isPosted = !card || (!!shown && same(cardOf(shown), card));
  const since = game.messages.contents.slice(known).flatMap((each) => (each.id !== id && cardOf(each)?.changes) || []);
  // While connected, a write fails harmlessly if the same GM's other tab has just made it.
  const landed = writes.filter(
    (write, i) => written[i] || (dropped ? hasLanded(write, writes, since) : holds(write.changes)),
  );
  if (isPosted && landed.length === writes.length) return;

  const restored = await Promise.all([
    !shown || !isPosted || tookEffect(amendment(shown, before ?? { ...card, status: "failed" })()),
    ...writesFor(invert(landed.flatMap((write) => write.changes))).map((write) => tookEffect(write.send())),
  ]);
  refuse(restored.every(Boolean) ? "action.notSaved" : "action.halfSaved");
}
