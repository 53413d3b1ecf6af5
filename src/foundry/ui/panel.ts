// The element of one part of a window. It outlives the window, so that opening again redraws only what has changed.
import morphdom from "morphdom";
import { type DrawnRows, UNCHANGED } from "./rows.ts";
import { fill } from "./templates.ts";

const CONTROLS = "input, select, option, textarea";

const isElement = (node: Node): node is HTMLElement => node.nodeType === Node.ELEMENT_NODE;

export class Panel {
  readonly element = Object.assign(document.createElement("section"), { hidden: true });
  readonly #isTyping: (shown: Element, fresh: Element) => boolean;
  #json = "";
  #editable = false;
  #rows: DrawnRows = new Map();

  constructor(id: string, isTyping: (shown: Element, fresh: Element) => boolean) {
    this.element.className = `wm-part wm-part-${id}`;
    this.#isTyping = isTyping;
  }

  /** The next `show` draws even if its data is the same, which puts the stored values back in the controls. */
  forget(): void {
    this.#json = "";
    this.#rows.clear();
  }

  show(template: string, data: object | false, editable: boolean): void {
    if (editable !== this.#editable) this.forget();
    const json = JSON.stringify([template, data]);
    if (json === this.#json) return;
    const drawn: DrawnRows = new Map();
    const html = data ? fill(template, data, { editable, shown: this.#rows, drawn }) : "";
    [this.#json, this.#editable, this.#rows] = [json, editable, drawn];
    this.element.hidden = !data;
    if (this.element.hasChildNodes()) this.#morph(html);
    else this.element.innerHTML = html;
  }

  /** Edits in place, so that focus, caret, scrolling and a click in progress all survive. */
  #morph(innerHTML: string): void {
    morphdom(this.element, Object.assign(document.createElement("section"), { innerHTML }), {
      childrenOnly: true,
      getNodeKey: (node) => (isElement(node) ? node.getAttribute("data-key") : undefined),
      onBeforeElUpdated: (from, to) => {
        if (to.hasAttribute(UNCHANGED)) return false;
        if (from.tagName === "DETAILS") to.toggleAttribute("open", from.hasAttribute("open"));
        // A control can differ from its markup, so equal markup is only skipped where it holds none.
        if (from.isEqualNode(to) && !from.matches(CONTROLS) && !from.querySelector(CONTROLS)) return false;
        return !(from.hasAttribute("data-keep") && to.hasAttribute("data-keep")) && !this.#isTyping(from, to);
      },
    });
  }
}
