export type Child = Node | string | false | null | undefined | Child[];
type Attributes = Record<string, string | number | boolean | null | undefined | ((event: never) => unknown)>;

/** Builds an element. Attributes named `on...` are listeners, and `html` is trusted markup. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value as EventListener);
    else if (value === false || value === null || value === undefined) continue;
    else if (name === "html") element.innerHTML = String(value);
    else element.setAttribute(name, value === true ? "" : String(value));
  }
  element.append(...nodes(children));
  return element;
}

export function nodes(child: Child): (Node | string)[] {
  if (Array.isArray(child)) return child.flatMap(nodes);
  return child ? [child] : [];
}

export const icon = (name: string) => h("i", { class: `fa-solid fa-${name}`, "aria-hidden": "true" });

export const button = (
  label: string,
  glyph: string,
  onclick: (event: MouseEvent) => unknown,
  attributes: Attributes = {},
) => h("button", { type: "button", onclick, ...attributes }, icon(glyph), label);

export const iconButton = (label: string, glyph: string, onclick?: () => unknown, attributes: Attributes = {}) =>
  h(
    "button",
    { type: "button", class: "icon", "aria-label": label, title: label, onclick, ...attributes },
    icon(glyph),
  );

export function select(choices: Record<string, string>, selected: unknown, attributes: Attributes = {}) {
  const options = Object.entries(choices).map(([value, label]) =>
    h("option", { value, selected: value === String(selected) }, label),
  );
  return h("select", attributes, options);
}

let lastControl = 0;

export function formGroup(label: string, control: HTMLElement, hint?: string) {
  control.id ||= `control-${++lastControl}`;
  return h(
    "div",
    { class: "form-group" },
    h("label", { for: control.id }, label),
    h("div", { class: "form-fields" }, control),
    hint && h("p", { class: "hint" }, hint),
  );
}

export function parseHTML(html: string): HTMLElement[] {
  return [...h("div", { html }).children] as HTMLElement[];
}

/** The nearest match at or above an event's target, in whichever window it lives. */
export const closest = (event: Event, selector: string) =>
  (event.target as Partial<Element> | null)?.closest?.<HTMLElement>(selector) ?? null;

export const isTyping = (event: Event) => closest(event, "input, select, textarea, [contenteditable]") !== null;
