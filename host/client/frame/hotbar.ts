import type { Data } from "../../common/objects.ts";
import { Macro } from "../documents/macro.ts";
import { fromUuid } from "../documents/uuid.ts";
import { setDragData } from "../applications/drag-drop.ts";
import { h, isTyping } from "../dom.ts";
import { game } from "../game.ts";
import { Hooks } from "../hooks.ts";
import { attempt, onChange } from "./attempt.ts";
import { acceptDrops, refill, show, showCommands } from "./widgets.ts";

const SLOTS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

const macroIn = (slot: number) => game.macros.get(game.user.hotbar[slot] ?? "");

export class Hotbar {
  readonly element = h("ol", { id: "hotbar", class: "plain", "aria-label": "Hotbar" });

  constructor() {
    onChange(["User", "Macro"], () => this.render());
    addEventListener("keydown", (event) => {
      const digit = /^Digit(\d)$/.exec(event.code)?.[1];
      const modified = event.ctrlKey || event.metaKey || event.altKey || event.shiftKey;
      if (!digit || modified || event.defaultPrevented || isTyping(event)) return;
      void macroIn(Number(digit) || 10)?.execute();
    });
  }

  render() {
    refill(
      this.element,
      SLOTS.map((slot) => this.#slot(slot)),
    );
  }

  #slot(slot: number) {
    const macro = macroIn(slot);
    const oncontextmenu = (event: MouseEvent) =>
      showCommands(event, [
        ["Edit macro", () => show(macro?.sheet)],
        ["Remove from hotbar", () => game.user.assignHotbarMacro(null, slot)],
      ]);
    const ondragstart = (event: DragEvent) => setDragData(event, { ...macro?.toDragData(), slot });
    const element = h(
      "li",
      { class: "slot", "data-slot": slot, "data-digit": slot % 10 },
      macro &&
        h(
          "button",
          {
            type: "button",
            title: macro.name,
            draggable: "true",
            onclick: () => attempt(() => macro.execute()),
            oncontextmenu,
            ondragstart,
          },
          macro.name,
        ),
    );
    return acceptDrops(element, (data) => this.#onDrop(data, slot));
  }

  async #onDrop(data: Data, slot: number) {
    if (!Hooks.call("hotbarDrop", this, data, slot)) return;
    const document = await fromUuid(data.uuid);
    if (!document) return;
    const use = document.documentName === "RollTable" ? "draw()" : "sheet.render(true)";
    const script = { name: document.name, type: "script", command: `(await fromUuid("${document.uuid}")).${use};` };
    const macro =
      document instanceof Macro && !document.pack
        ? document
        : await Macro.create(document instanceof Macro ? document.toObject() : script);
    await game.user.assignHotbarMacro(macro as Macro, slot, { fromSlot: data.slot as number | undefined });
  }
}
