import type { Data } from "../../common/objects.ts";
import { documentType } from "../../common/protocol.ts";
import { labelOf } from "../documents/dialogs.ts";
import type { Document } from "../documents/document.ts";
import { fromUuid } from "../documents/uuid.ts";
import type { WorldCollection } from "../documents/world-collection.ts";
import { h } from "../dom.ts";
import { game, worldCollection } from "../game.ts";
import { Hooks } from "../hooks.ts";
import { onChange } from "./attempt.ts";
import { entryOf } from "./entries.ts";
import { acceptDrops, command, entryList, refill, show } from "./widgets.ts";

/** The list of one world collection. */
export class Directory {
  readonly collection: WorldCollection;
  readonly element: HTMLElement;
  readonly #list = h("div", { class: "panel-body" });
  #shown?: string;

  constructor(type: string) {
    const { documentClass } = (this.collection = worldCollection(type));
    const data = type === "Macro" ? { type: "script" } : {};
    const create = command(`Create ${labelOf(type)}`, "plus", async () =>
      show(((await documentClass.createDialog(data, { renderSheet: false })) as Document | null)?.sheet),
    );
    const actions = h(
      "div",
      { class: "header-actions action-buttons flexrow" },
      documentClass.canUserCreate(game.user) && create,
    );
    this.element = h(
      "div",
      { id: documentType(type).collection, class: "directory" },
      h("div", { class: "directory-header" }, actions),
      this.#list,
    );
    acceptDrops(this.element, (dropped) => this.#import(dropped));
    onChange([type], () => this.#draw());
  }

  async #import({ uuid }: Data) {
    const document = await fromUuid(uuid);
    if (document?.documentName !== this.collection.documentName || !(document.pack ?? document.parent)) return;
    await this.collection.documentClass.create(this.collection.fromCompendium(document));
  }

  render() {
    this.#shown = undefined;
    this.#draw();
  }

  // The header outlives each drawing, as it does a partial render in Foundry, so a hook must not add to it twice.
  #draw() {
    const type = this.collection.documentName;
    const entries = this.collection
      .filter(({ visible }) => visible)
      .map(entryOf)
      .sort((a, b) => a.name.localeCompare(b.name));
    const shown = JSON.stringify(entries);
    if (shown === this.#shown) return;
    const options = { isFirstRender: !this.#list.hasChildNodes() };
    this.#shown = shown;
    refill(
      this.#list,
      entryList(entries, game.user.isGM ? "Nothing here yet." : "Nothing here has been shared with you yet."),
    );
    Hooks.callAll(`render${type === "JournalEntry" ? "Journal" : type}Directory`, this, this.element, {}, options);
  }
}
