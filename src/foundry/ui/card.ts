// Draws a card for whoever is looking, and keeps its buttons in step with the state that they mirror.
import { type Action, mayDo, type Offer } from "../../kernel/action.ts";
import { cardView } from "../../kernel/card-view.ts";
import { canSee, type Card, factsFor } from "../../kernel/card.ts";
import type { Call, Fact } from "../../kernel/facts.ts";
import { mayUndo } from "../../kernel/outcome.ts";
import { cardOf } from "../documents/card-data.ts";
import { actionsAtHand, gameOfKey, gameOfType, loadPlay, type Play } from "../game.ts";
import { attempt } from "../i18n.ts";
import { act, settle } from "../pipeline/act.ts";
import { findActor, readerFor } from "../states.ts";
import { keepControlKeys } from "./control-keys.ts";
import { svgAddress } from "./helpers.ts";
import { openSheet } from "./open.ts";
import { cardTemplate } from "./templates.ts";

type Message = ChatMessage.Implementation;

/** Older cards keep the buttons that they had; the pipeline refuses any that no longer hold. */
const MAX_FOLLOWED = 100;
const followed = new Map<HTMLElement, () => void>();
const busy = new Set<string | null>();

export function refreshCards(): void {
  for (const refresh of followed.values()) refresh();
}

function isShown(message: Message, card: Card): boolean {
  // Foundry's own "reveal" and "make private" change the message alone.
  const revealed = card.mode === "public" || !message.whisper.length;
  return message.isContentVisible && (revealed || canSee(card, game.user));
}

function contextOf(id: string, card: Card, play: Play | undefined) {
  const reader = readerFor(game.user);
  const actions = new Map(actionsAtHand(play).map((action): [string, Action] => [action.id, action]));
  const opener = actions.get(card.action);
  const view = card.status === "done" && cardView(reader, id, card);
  const allowed = (offer: Offer | Call, actor: string) => {
    const action = "action" in offer && actions.get(offer.action);
    return action ? mayDo(action, reader, actor) : reader.may("own", actor);
  };
  const present = (fact: Fact) => ({
    ...fact,
    again: view && fact.again && allowed(fact.again, card.actor) ? fact.again : undefined,
    src: fact.kind === "art" ? svgAddress(play?.art?.[fact.art]?.(fact.data as never) ?? "") : undefined,
  });
  return {
    title: card.title,
    status: card.status,
    facts: factsFor([...card.facts, ...((view && opener?.live?.(view)) || [])], reader.user).map(present),
    offers: ((view && opener?.offers?.(view)) || []).filter((offer) => allowed(offer, offer.actor ?? card.actor)),
    undo: mayUndo(card, reader) && card.changes.length + card.held.length + card.logs.length > 0,
    release: card.status === "held" && reader.user.isGM,
  };
}

function press(message: Message, card: Card, { dataset }: HTMLElement, offers: Offer[]): Promise<unknown> {
  const from = message.id ?? "";
  const offer = offers[Number(dataset.offer)];
  const actor = offer?.actor ?? card.actor;
  if (offer) return "sheet" in offer ? openSheet(actor, offer.sheet) : act(actor, offer, { from, offered: true });
  if (dataset.act) return act(actor, { action: dataset.act, input: JSON.parse(dataset.input ?? "{}") }, { from });
  return settle(dataset.settle === "release" ? "release" : "undo", message);
}

export async function drawCard(message: Message, element: HTMLElement): Promise<void> {
  const card = cardOf(message);
  const content = element.querySelector<HTMLElement>(".message-content");
  if (!card || !content) return;
  const owner = gameOfKey(card.action) ?? gameOfType(findActor(card.actor)?.type ?? "");
  const root = Object.assign(document.createElement("div"), { className: "waymark wm-card" });
  content.replaceChildren(root);
  keepControlKeys(root);
  // Foundry borders a message in its author's colour.
  if (card.anonymous) element.style.removeProperty("border-color");
  const [template, play] = await Promise.all([cardTemplate(), loadPlay(owner)]);
  if (!isShown(message, card)) {
    root.innerHTML = template({ masked: true });
    return;
  }

  root.dataset.game = owner?.id ?? "";
  let drawn = "";
  let offers: Offer[] = [];
  const refresh = () => {
    const context = contextOf(message.id ?? "", card, play);
    const json = JSON.stringify(context);
    if (json !== drawn) root.innerHTML = template(context);
    [drawn, offers] = [json, context.offers];
  };
  refresh();
  const opener = actionsAtHand(play).find(({ id }) => id === card.action);
  if (opener?.offers || opener?.live) followed.set(root, refresh);
  if (followed.size > MAX_FOLLOWED) followed.delete(followed.keys().next().value as HTMLElement);

  root.addEventListener("click", (event) => {
    const button = (event.target as HTMLElement).closest("button");
    if (!button || event.detail > 1 || busy.has(message.id)) return;
    busy.add(message.id);
    void attempt(() => press(message, card, button, offers)).then(() => busy.delete(message.id));
  });
}
