import morphdom from "morphdom";

const CONTROLS = "input, select, option, textarea";

const isElement = (node: Node): node is HTMLElement => node.nodeType === Node.ELEMENT_NODE;

/** Edits a part in place, so that focus, caret, scrolling and a click in progress all survive a redraw. */
export function morph(shown: HTMLElement, fresh: HTMLElement, isTyping: (from: Element, to: Element) => boolean): void {
  morphdom(shown, fresh, {
    getNodeKey: (node) => (isElement(node) ? node.dataset.key : undefined),
    onBeforeElUpdated(from, to) {
      if (from.tagName === "DETAILS") to.toggleAttribute("open", from.hasAttribute("open"));
      // A control can differ from its markup, so equal markup is only skipped where it holds none.
      if (from.isEqualNode(to) && !from.matches(CONTROLS) && !from.querySelector(CONTROLS)) return false;
      return !(from.hasAttribute("data-keep") && to.hasAttribute("data-keep")) && !isTyping(from, to);
    },
  });
}
