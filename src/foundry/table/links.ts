// Clickable rolls and draws in any enriched text.
import type { Call } from "../../kernel/facts.ts";
import { callOf, LINK } from "../../kernel/link.ts";
import { attempt } from "../i18n.ts";
import { actAsCharacter } from "./character.ts";

// Not a <button>: Foundry disables those in a journal entry that the reader cannot edit.
function link([, kind = "", inside = "", label]: RegExpMatchArray): HTMLElement {
  const anchor = Object.assign(document.createElement("a"), {
    className: "wm-link",
    role: "button",
    tabIndex: 0,
    title: inside,
  });
  anchor.dataset.call = JSON.stringify(callOf(kind, inside));
  anchor.innerHTML = '<i class="fa-solid fa-dice" aria-hidden="true"></i>';
  anchor.append(label ?? inside);
  return anchor;
}

function onRender(element: HTMLElement): void {
  const anchor = element.querySelector("a");
  const follow = (event: UIEvent) => {
    event.preventDefault();
    // Space would also pause the game.
    event.stopPropagation();
    if (event.detail < 2) void attempt(() => actAsCharacter(JSON.parse(anchor?.dataset.call ?? "") as Call));
  };
  if (!anchor) return;
  // Properties, so that a second render replaces the listeners and cannot double them.
  anchor.onclick = follow;
  anchor.onkeydown = (event) => void ((event.key === "Enter" || event.key === " ") && follow(event));
}

export function registerLinks(): void {
  const enricher = (match: RegExpMatchArray) => Promise.resolve(link(match));
  // `id` and `onRender` are newer than Foundry's published types.
  const config = { id: "waymark", pattern: LINK, enricher, onRender };
  CONFIG.TextEditor.enrichers.push(config);
}
