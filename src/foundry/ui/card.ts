// Draws a card for whoever is looking, and keeps its buttons in step with the state that they mirror.
import { type Action, mayDo, type Offer } from "../../kernel/action.ts";
import { cardView } from "../../kernel/card-view.ts";
import { canSee, type Card, factsFor } from "../../kernel/card.ts";
import type { Fact } from "../../kernel/facts.ts";
import { mayUndo } from "../../kernel/outcome.ts";
import type { Reader } from "../../kernel/world.ts";
import { actionsAtHand, type Play } from "../game.ts";
import { attempt } from "../i18n.ts";
import { act, settle } from "../pipeline/act.ts";
import { readerFor } from "../states.ts";
import { inputOf } from "./button-input.ts";
import { keepControlKeys } from "./control-keys.ts";
import { follow } from "./follow.ts";
import { svgAddress } from "./helpers.ts";
import { openSheet } from "./open.ts";
import { fill } from "./templates.ts";

type Message = ChatMessage.Implementation;

const busy = new Set<string | null>();

function isShown(message: Message, card: Card): boolean {
  // Foundry's own "reveal" and "make private" change the message alone.
  const revealed = card.mode === "public" || !message.whisper.length;
  return message.isContentVisible && (revealed || canSee(card, game.user));
}

/** The part of a card that mirrors the present state. */
function mirrorOf(id: string, card: Card, actions: Action[], reader: Reader) {
  const actionOf = (wanted: string) => actions.find((action) => action.id === wanted);
  const opener = actionOf(card.action);
  const view = card.status === "done" && cardView(reader, id, card);
  const allowed = (offer: Offer) => {
    const action = "action" in offer && actionOf(offer.action);
    const actor = offer.actor ?? card.actor;
    return action ? mayDo(action, reader, actor) : reader.may("own", actor);
  };
  const reroll = card.facts.find(({ again }) => again)?.again;
  return {
    live: (view && opener?.live?.(view)) || [],
    offers: ((view && opener?.offers?.(view)) || []).filter(allowed),
    rerolls: !!view && !!reroll && allowed({ ...reroll, label: "" }),
    undo: mayUndo(card, reader) && card.changes.length + card.held.length + card.logs.length > 0,
  };
}

type Mirror = ReturnType<typeof mirrorOf>;

function factsOf(card: Card, mirror: Mirror, play: Play | undefined) {
  const present = (fact: Fact) => ({
    ...fact,
    again: mirror.rerolls && fact.again,
    src: fact.kind === "art" && svgAddress(play?.art?.[fact.art]?.(fact.data as never) ?? ""),
  });
  return factsFor([...card.facts, ...mirror.live], game.user).map(present);
}

function press(message: Message, card: Card, button: HTMLElement, offers: Offer[]): Promise<unknown> {
  const { dataset } = button;
  const from = message.id ?? "";
  const offer = offers[Number(dataset.offer)];
  const actor = offer?.actor ?? card.actor;
  if (offer) return "sheet" in offer ? openSheet(actor, offer.sheet) : act(actor, offer, { from, offered: true });
  if (dataset.act) return act(actor, { action: dataset.act, input: inputOf(button) }, { from });
  return settle(dataset.settle === "release" ? "release" : "undo", message);
}

export function drawCard(
  message: Message,
  card: Card,
  element: HTMLElement,
  { gameId, play }: { gameId: string; play?: Play },
): void {
  const root = Object.assign(document.createElement("div"), { className: "waymark wm-card" });
  element.querySelector(".message-content")?.replaceChildren(root);
  keepControlKeys(root);
  // Foundry borders a message in its author's colour.
  if (card.anonymous) element.style.removeProperty("border-color");
  if (!isShown(message, card)) {
    root.innerHTML = fill("card", { masked: true });
    return;
  }

  root.tabIndex = -1;
  root.dataset.game = gameId;
  let drawn = { story: "", buttons: "" };
  let offers: Offer[] = [];
  const actions = actionsAtHand(play);
  const refresh = (reader: Reader) => {
    const mirror = mirrorOf(message.id ?? "", card, actions, reader);
    const story = JSON.stringify([mirror.live, mirror.rerolls]);
    const buttons = JSON.stringify([mirror.offers, mirror.undo]);
    if (story === drawn.story && buttons === drawn.buttons) return;
    const hadFocus = root.matches(":focus-within");
    // The facts are most of a card, and usually only its buttons change.
    const kept = story === drawn.story && root.querySelector(".wm-facts");
    const facts = kept ? [] : factsOf(card, mirror, play);
    root.innerHTML = fill("card", { ...card, ...mirror, facts, release: card.status === "held" && game.user.isGM });
    if (kept) root.querySelector(".wm-facts")?.replaceWith(kept);
    if (hadFocus) root.focus({ preventScroll: true });
    [drawn, offers] = [{ story, buttons }, mirror.offers];
  };
  refresh(readerFor(game.user));
  follow(root, refresh);

  root.addEventListener("click", (event) => {
    const button = (event.target as HTMLElement).closest("button");
    if (!button || event.detail > 1 || busy.has(message.id)) return;
    busy.add(message.id);
    void attempt(() => press(message, card, button, offers)).then(() => busy.delete(message.id));
  });
}
