import { closest, h } from "../dom.ts";
import { i18n } from "../i18n.ts";
import { isV14 } from "../boot.ts";
import { deprecated } from "../strict.ts";

type Test = boolean | ((target: HTMLElement) => boolean);

interface Entry {
  name?: string;
  condition?: Test;
  callback?(target: HTMLElement): unknown;
  label?: string;
  visible?: Test;
  onClick?(event: Event, target: HTMLElement): unknown;
}

export type MenuItem = [label: string, run: (event: Event) => unknown];

export function openMenu(event: MouseEvent, items: MenuItem[]) {
  event.preventDefault();
  const anchor = event.target as HTMLElement;
  const choose = (run: MenuItem[1]) => (click: Event) => {
    menu.hidePopover();
    return run(click);
  };
  const buttons = items.map(([label, run]) =>
    h("li", { class: "context-item" }, h("button", { type: "button", onclick: choose(run) }, label)),
  );
  const ontoggle = ({ newState }: ToggleEvent) => newState === "closed" && menu.remove();
  const menu: HTMLElement = h("menu", { id: "context-menu", popover: "auto", ontoggle }, buttons);
  const show = () => {
    anchor.ownerDocument.body.append(menu);
    menu.showPopover();
    const { left, bottom } = anchor.getBoundingClientRect();
    menu.style.left = `${Math.min(event.clientX || left, innerWidth - menu.offsetWidth)}px`;
    menu.style.top = `${Math.min(event.clientY || bottom, innerHeight - menu.offsetHeight)}px`;
    menu.querySelector("button")?.focus();
  };
  // Where the menu event comes with the button still down, its release would dismiss the popover at once.
  if (event.buttons) anchor.ownerDocument.addEventListener("pointerup", () => setTimeout(show), { once: true });
  else show();
}

export class ContextMenu {
  constructor(
    container: HTMLElement,
    selector: string,
    entries: Entry[],
    { eventName = "contextmenu", jQuery = !isV14 } = {},
  ) {
    if (jQuery) deprecated("A ContextMenu that passes jQuery objects", "jQuery: false");
    container.addEventListener(eventName, (event) => {
      const target = closest(event, selector);
      if (!target) return;
      const items = entries.flatMap((entry): MenuItem[] => {
        if (isV14 && entry.name) deprecated("A menu entry's name and callback", "label and onClick");
        const modern = isV14 && !entry.name;
        const test = (modern ? entry.visible : entry.condition) ?? true;
        const run = (click: Event) => (modern ? entry.onClick?.(click, target) : entry.callback?.(target));
        const shown = typeof test === "function" ? test(target) : test;
        return shown ? [[i18n.localize((modern ? entry.label : entry.name) ?? ""), run]] : [];
      });
      if (items.length > 0) openMenu(event as MouseEvent, items);
    });
  }

  static get implementation() {
    return ContextMenu;
  }
}
