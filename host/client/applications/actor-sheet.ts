import type { Data } from "../../common/objects.ts";
import { CONST } from "../constants.ts";
import type { Actor, Item } from "../documents/actor.ts";
import type { Document } from "../documents/document.ts";
import { fromUuid } from "../documents/uuid.ts";
import { closest } from "../dom.ts";
import { Hooks } from "../hooks.ts";
import { DocumentSheetV2 } from "./document-sheet.ts";
import { DragDrop, setDragData } from "./drag-drop.ts";
import type { RenderOptions } from "./options.ts";
import { TextEditor } from "./text-editor.ts";

export class ActorSheetV2 extends DocumentSheetV2 {
  get actor() {
    return this.document as Actor;
  }

  get token() {
    return this.actor.token;
  }

  override async _onRender(context: Data, options: RenderOptions) {
    await super._onRender(context, options);
    new DragDrop({
      dragSelector: ".draggable",
      permissions: { dragstart: () => this._canDragStart(), drop: () => this._canDragDrop() },
      callbacks: {
        dragstart: this._onDragStart.bind(this),
        dragover: this._onDragOver.bind(this),
        drop: this._onDrop.bind(this),
      },
    }).bind(this.element);
  }

  _canDragStart() {
    return this.isEditable;
  }

  _canDragDrop() {
    return this.isEditable;
  }

  async _onDragStart(event: DragEvent) {
    const item = this.actor.items.get((event.currentTarget as HTMLElement).dataset.itemId ?? "");
    if (item) setDragData(event, item.toDragData());
  }

  _onDragOver(_event: DragEvent) {}

  async _onDrop(event: DragEvent) {
    const data = TextEditor.getDragEventData(event);
    if (!Hooks.call("dropActorSheetData", this.actor, this, data)) return;
    const document = await fromUuid(data.uuid);
    if (document) await this._onDropDocument(event, document);
  }

  async _onDropDocument(event: DragEvent, document: Document): Promise<unknown> {
    if (document.documentName === "Item") return this._onDropItem(event, document as Item);
    return document.documentName === "Actor" ? this._onDropActor(event, document as Actor) : null;
  }

  async _onDropActor(_event: DragEvent, _actor: Actor): Promise<unknown> {
    return null;
  }

  async _onDropItem(event: DragEvent, item: Item): Promise<unknown> {
    if (!this.actor.isOwner) return null;
    if (item.parent?.uuid === this.actor.uuid) return (await this._onSortItem(event, item))?.length ? item : null;
    const keepId = !this.actor.items.has(item.id);
    return (await this.actor.createEmbeddedDocuments("Item", [item.toObject()], { keepId }))[0] ?? null;
  }

  _onSortItem(event: DragEvent, item: Item) {
    const row = closest(event, "[data-item-id]");
    const rows = [...(row?.parentElement?.children ?? [])] as HTMLElement[];
    const ids = rows.map(({ dataset }) => dataset.itemId ?? "").filter((id) => this.actor.items.has(id));
    const position = ids.indexOf(row?.dataset.itemId ?? "");
    if (position < 0 || ids[position] === item.id) return undefined;
    const order = ids.filter((id) => id !== item.id).toSpliced(position, 0, item.id);
    return this.actor.updateEmbeddedDocuments(
      "Item",
      order.map((_id, index) => ({ _id, sort: (index + 1) * CONST.SORT_INTEGER_DENSITY })),
    );
  }
}

export class ItemSheetV2 extends DocumentSheetV2 {
  get item() {
    return this.document as Item;
  }

  get actor() {
    return this.item.actor;
  }
}
