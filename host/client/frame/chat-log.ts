import { DialogV2 } from "../applications/dialog.ts";
import { MODE_KEY } from "../config.ts";
import { fromChatBox, processMessage } from "../documents/chat-command.ts";
import { ChatMessage } from "../documents/chat-message.ts";
import { worldChanges } from "../documents/written.ts";
import { button, h, iconButton, select } from "../dom.ts";
import { game } from "../game.ts";
import { Hooks } from "../hooks.ts";
import { settings } from "../settings.ts";
import { Semaphore } from "../utils.ts";
import { attempt } from "./attempt.ts";

const BATCH = 100;

export class ChatLog {
  readonly element: HTMLElement;
  readonly #list = h("ol", { class: "chat-log plain themed theme-light" });
  readonly #earlier = button("Earlier messages", "clock-rotate-left", () => this.#showEarlier(), { hidden: true });
  // Reversed by CSS, so that the browser itself keeps the log scrolled to its end.
  readonly #scroller = h(
    "div",
    { class: "chat-scroll", tabindex: 0, role: "log", "aria-label": "Chat messages" },
    this.#list,
    this.#earlier,
  );
  readonly #cards = new Map<string, HTMLElement>();
  readonly #queue = new Semaphore();
  #unshown = game.messages.contents;

  constructor() {
    const onchange = () => settings.set("core", MODE_KEY, modes.value);
    const choices = settings.settings.get(`core.${MODE_KEY}`)?.choices ?? {};
    const modes: HTMLSelectElement = select(choices, settings.get("core", MODE_KEY), {
      id: "chat-mode",
      "aria-label": "Roll mode",
      onchange,
    });
    const onkeydown = (event: KeyboardEvent) => this.#onKey(event);
    this.element = h(
      "section",
      { id: "chat", class: "chat-sidebar" },
      this.#scroller,
      h(
        "div",
        { class: "chat-controls" },
        modes,
        game.user.isGM && iconButton("Clear chat log", "trash", () => this.#clear()),
      ),
      h("textarea", {
        id: "chat-message",
        "aria-label": "Chat message",
        placeholder: "Say something, or /roll 2d6",
        rows: 2,
        onkeydown,
      }),
    );
    worldChanges.addEventListener("ChatMessage", (event) => {
      const { action, documents } = (event as CustomEvent<{ action: string; documents: ChatMessage[] }>).detail;
      for (const message of documents) void (action === "create" ? this.postOne(message) : this.updateMessage(message));
    });
  }

  async render() {
    await this.#showEarlier();
    Hooks.callAll("renderChatLog", this, this.element, {}, {});
  }

  #showEarlier() {
    const batch = this.#unshown.splice(-BATCH).reverse();
    this.#earlier.hidden = this.#unshown.length === 0;
    return Promise.all(batch.map((message) => this.#draw(message, (card) => this.#list.prepend(card))));
  }

  /** Brings a message's card up to date, or removes it. `insert` places a card that is not yet shown. */
  #draw(message: ChatMessage, insert?: (card: HTMLElement) => void) {
    const redraw = async () => {
      const old = this.#cards.get(message.id);
      if (!old && !insert) return;
      if (!game.messages.has(message.id) || !message.visible) {
        this.#cards.delete(message.id);
        return old?.remove();
      }
      const card = await message.renderHTML();
      this.#cards.set(message.id, card);
      if (old) old.replaceWith(card);
      else insert?.(card);
    };
    return this.#queue.add(redraw).catch(console.error);
  }

  async postOne(message: ChatMessage) {
    await this.#draw(message, (card) => this.#list.append(card));
    if (message.isAuthor) this.scrollBottom();
  }

  updateMessage(message: ChatMessage) {
    return this.#draw(message, this.#unshown.includes(message) ? undefined : (card) => this.#list.append(card));
  }

  scrollBottom() {
    requestAnimationFrame(() => this.#scroller.scrollTo(0, 0));
  }

  processMessage(text: string) {
    return processMessage(text, this);
  }

  async #onKey(event: KeyboardEvent) {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    const box = event.target as HTMLTextAreaElement;
    const text = box.value;
    box.value = "";
    await attempt(() =>
      this.processMessage(fromChatBox(text)).catch((error: unknown) => {
        box.value ||= text;
        throw error;
      }),
    );
  }

  #clear() {
    const callback = () => ChatMessage.deleteDocuments([], { deleteAll: true });
    return DialogV2.confirm({
      window: { title: "Clear chat log" },
      content: "<p>Delete every message?</p>",
      yes: { callback },
    });
  }
}
