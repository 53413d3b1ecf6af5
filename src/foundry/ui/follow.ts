// Keeps cards in step with the world. Only those on screen and the newest few are redrawn on a change; any other
// catches up as it scrolls into view. So a long chat costs an action nothing.
import type { Reader } from "../../kernel/world.ts";
import { readerFor } from "../states.ts";

const NEWEST = 4;

const refreshers = new WeakMap<Element, (reader: Reader) => void>();
const onScreen = new Set<Element>();
let newest: Element[] = [];

function refresh(cards: Iterable<Element>): void {
  const reader = readerFor(game.user);
  for (const card of cards) refreshers.get(card)?.(reader);
}

const observer = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries) onScreen[isIntersecting ? "add" : "delete"](target);
  refresh(entries.filter(({ isIntersecting }) => isIntersecting).map(({ target }) => target));
});

export function follow(card: HTMLElement, redraw: (reader: Reader) => void): void {
  refreshers.set(card, redraw);
  newest = [card, ...newest.slice(0, NEWEST - 1)];
  observer.observe(card);
  // The observer cannot see into a chat that has moved to another window.
  card.addEventListener("pointerenter", () => refresh([card]));
}

export const refreshCards = () => refresh(new Set([...newest, ...onScreen]));
