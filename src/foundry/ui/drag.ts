import { refuse } from "../../kernel/text.ts";
import { itemState } from "../states.ts";
import { inputOf } from "./button-input.ts";
import type { Screen } from "./screen.ts";

/** An item's row carries the item; an action's button carries the action, for the hotbar. */
export function startDrag({ subject: { document } }: Screen, event: DragEvent): void {
  const source = event.target as HTMLElement;
  const { item, act: action, actor = document?.uuid ?? "" } = source.dataset ?? {};
  const label = source.ariaLabel ?? source.querySelector?.(".wm-name")?.textContent ?? source.textContent;
  const data = action
    ? { type: "WaymarkAction", actor, action, input: inputOf(source), label: label.trim() }
    : item && { type: "Item", uuid: `${actor}.Item.${item}` };
  if (data) event.dataTransfer?.setData("text/plain", JSON.stringify(data));
}

export function dropItem(screen: Screen, event: DragEvent, item: Item.Implementation): Promise<unknown> {
  const here = screen.subject.document?.uuid ?? refuse("action.actorGone");
  const holder = item.pack ? undefined : item.parent?.uuid;
  if (!holder) {
    const { sort: _, ...input } = itemState(item);
    return screen.act({ action: "item.add", input });
  }
  if (holder !== here)
    return screen.act({ action: "item.give", input: { item: item.id, to: here } }, { actor: holder });
  const onto = (event.target as HTMLElement).closest<HTMLElement>("[data-item]")?.dataset.item;
  return screen.act({ action: "item.move", input: { item: item.id, onto } });
}
