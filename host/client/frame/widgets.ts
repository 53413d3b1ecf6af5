import type { ApplicationV2 } from "../applications/application.ts";
import { openMenu } from "../applications/context-menu.ts";
import { setDragData } from "../applications/drag-drop.ts";
import { TextEditor } from "../applications/text-editor.ts";
import type { Data } from "../../common/objects.ts";
import { button, h, iconButton, nodes, type Child } from "../dom.ts";
import { attempt } from "./attempt.ts";

/** A menu entry, or false where the user may not use it. */
export type Command = [label: string, run: () => unknown] | false;

export interface Entry {
  id: string;
  name: string;
  img?: string | null;
  detail?: string;
  dragData?: Data;
  open(): unknown;
  commands?(): Command[];
}

export const command = (label: string, glyph: string, run: () => unknown) => button(label, glyph, () => attempt(run));

export function showCommands(event: MouseEvent, commands: Command[]) {
  openMenu(
    event,
    commands.filter((entry) => entry !== false).map(([label, run]) => [label, () => attempt(run)]),
  );
}

export function entryRow(entry: Entry) {
  const { id, name, img, detail, dragData } = entry;
  const menu = entry.commands && ((event: MouseEvent) => showCommands(event, entry.commands?.() ?? []));
  const drag = dragData && { draggable: "true", ondragstart: (event: DragEvent) => setDragData(event, dragData) };
  return h(
    "li",
    { class: "directory-item", "data-entry-id": id, oncontextmenu: menu, ...drag },
    h(
      "button",
      { type: "button", class: "entry-name", "data-key": id, onclick: () => attempt(() => entry.open()) },
      img && h("img", { src: img, alt: "", draggable: "false", loading: "lazy" }),
      h("span", {}, name, detail && h("small", {}, detail)),
    ),
    menu &&
      iconButton(`Options for ${name}`, "ellipsis-vertical", undefined, { onclick: menu, "data-key": `${id}-options` }),
  );
}

export const entryList = (entries: Entry[], whenEmpty: string) =>
  entries.length > 0
    ? h("ol", { class: "directory-list plain" }, entries.map(entryRow))
    : h("p", { class: "hint" }, whenEmpty);

/** Replaces what an element holds, keeping the keyboard on the control that had it. */
export function refill(element: HTMLElement, ...children: Child[]) {
  const keyOf = (control: HTMLElement) => control.dataset.key ?? control.getAttribute("name") ?? control.textContent;
  const focused = element.querySelector<HTMLElement>(":focus");
  element.replaceChildren(...nodes(children));
  if (!focused) return;
  const controls = [...element.querySelectorAll<HTMLElement>(focused.tagName)];
  controls.find((control) => keyOf(control) === keyOf(focused))?.focus();
}

export function acceptDrops(element: HTMLElement, onDrop: (data: Data) => unknown) {
  element.addEventListener("dragover", (event) => event.preventDefault());
  element.addEventListener("drop", (event) => {
    event.preventDefault();
    void attempt(() => onDrop(TextEditor.getDragEventData(event)));
  });
  return element;
}

/** Opens a window, and takes the keyboard there. */
export async function show(app: ApplicationV2 | null | undefined) {
  const element = (await app?.render({ force: true }))?.element;
  if (element && !element.matches(":focus-within"))
    Object.assign(element, { tabIndex: -1 }).focus({ preventScroll: true });
  return element;
}
