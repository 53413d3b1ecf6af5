import { h, iconButton } from "../dom.ts";
import { i18n } from "../i18n.ts";
import type { Application } from "./application.ts";
import type { HeaderControl, Position } from "./options.ts";

const SIDEBAR_WIDTH = 300;

export type WindowFrame = ReturnType<typeof buildFrame>;

function onDrag(handle: HTMLElement, begin: () => (dx: number, dy: number) => unknown) {
  handle.addEventListener("pointerdown", (start) => {
    if (start.button !== 0 || (start.target as Element).closest("button")) return;
    const move = begin();
    handle.setPointerCapture(start.pointerId);
    handle.onpointermove = ({ clientX, clientY }) => move(clientX - start.clientX, clientY - start.clientY);
    handle.onlostpointercapture = () => (handle.onpointermove = null);
  });
}

export function buildFrame(app: Application, element: HTMLElement) {
  const { contentTag, contentClasses, icon, resizable } = app.options.window;
  const title = h("h1", { class: "window-title", id: `${app.id}-window-title` });
  const control = (label: string, glyph: string, action: string) =>
    iconButton(label, glyph, undefined, { class: "header-control icon", "data-action": action });
  const [controls, close] = [
    control("More controls", "ellipsis-vertical", "toggleControls"),
    control("Close", "xmark", "close"),
  ];
  const header = h(
    "div",
    { class: "window-header" },
    icon && h("i", { class: `window-icon ${icon}`, inert: true }),
    title,
    controls,
    close,
  );
  const controlsDropdown = h("menu", { class: "controls-dropdown", hidden: true });
  const content = h(contentTag as "section", { class: ["window-content", ...contentClasses].join(" ") });
  element.append(header, controlsDropdown, content);
  element.setAttribute("aria-labelledby", title.id);
  onDrag(header, () => {
    const { left = 0, top = 0 } = app.position;
    return (dx, dy) => app.setPosition({ left: left + dx, top: top + dy });
  });
  if (resizable) {
    onDrag(element.appendChild(h("div", { class: "window-resize-handle" })), () => {
      const { offsetWidth, offsetHeight } = element;
      return (dx, dy) => app.setPosition({ width: offsetWidth + dx, height: offsetHeight + dy });
    });
  }
  return { header, title, controls, close, controlsDropdown, content };
}

export function showControls(frame: WindowFrame, app: Application, controls: HeaderControl[]) {
  const shown = controls.filter(({ visible = true }) => (typeof visible === "function" ? visible.call(app) : visible));
  const entries = shown.map(({ action, label, icon, onClick }) =>
    h(
      "li",
      { class: "header-control" },
      h(
        "button",
        { type: "button", class: "control", "data-action": action, onclick: onClick },
        h("i", { class: icon, inert: true }),
        i18n.localize(label),
      ),
    ),
  );
  frame.controlsDropdown.replaceChildren(...entries);
  frame.controls.hidden = shown.length === 0;
}

/** Sizes the window, keeps it on screen, and returns where it ended up. */
export function place(element: HTMLElement, position: Position): Position {
  const { clientWidth, clientHeight } = element.ownerDocument.documentElement;
  const pixels = (size: Position["width"]) => (typeof size === "number" ? `${size}px` : "");
  Object.assign(element.style, { width: pixels(position.width), height: pixels(position.height) });
  const [spareX, spareY] = [clientWidth - element.offsetWidth, clientHeight - element.offsetHeight];
  const within = (value: number, most: number) => Math.round(Math.max(0, Math.min(value, most)));
  // A new window keeps clear of the chat, and of the directories too when there is room.
  const left = within(position.left ?? Math.min(spareX / 2, spareX - SIDEBAR_WIDTH - 4), spareX);
  const top = within(position.top ?? spareY / 2, spareY);
  Object.assign(element.style, { left: `${left}px`, top: `${top}px`, maxHeight: `calc(100vh - ${top}px)` });
  return { ...position, left, top };
}

/** Moves a window into a browser window of its own, and back when that one closes. */
export function detach(element: HTMLElement, title: string): Window | null {
  const popup = open("", "", `popup,width=${element.offsetWidth},height=${element.offsetHeight}`);
  if (!popup) return null;
  const styles = [...document.querySelectorAll("link[rel=stylesheet], style")].map((style) => style.cloneNode(true));
  popup.document.head.append(h("base", { href: document.baseURI }), h("title", {}, title), ...styles);
  popup.document.documentElement.lang = document.documentElement.lang;
  popup.document.body.className = `${document.body.className} detached`;
  popup.document.body.append(element);
  popup.addEventListener("pagehide", () => element.isConnected && document.body.append(element));
  return popup;
}
