// Pointer, wheel and keys on the chart.
import { clamp } from "../../../kernel/shape.ts";
import { colOf, hexOn, rowOf } from "../rules/hexes.ts";
import type { Spot } from "./pen.ts";
import type { Viewport } from "./viewport.ts";

export interface Hand {
  /** Whether dragging paints, and does not pan. */
  isPainting(): boolean;
  select(hex: number): void;
  /** A click, Enter, or a whole brush stroke. */
  use(hexes: number[], shift: boolean): void;
}

export const ZOOM_STEP = 1.3;
/** Pixels that a click may slip before it is a drag. */
const SLIP = 5;
const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

const spotOf = ({ offsetX, offsetY }: MouseEvent): Spot => ({ x: offsetX, y: offsetY });

function listenToPointer(viewport: Viewport, hand: Hand): void {
  const { canvas, marks } = viewport;
  let drag: { last: Spot; panned: boolean } | undefined;
  // A quick stroke skips hexes between two events, so the line between them is walked.
  const smear = (from: Spot, to: Spot) => {
    const steps = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / 3) || 1;
    for (let i = 1; i <= steps; i++) {
      const hex = viewport.hexUnder({
        x: from.x + ((to.x - from.x) * i) / steps,
        y: from.y + ((to.y - from.y) * i) / steps,
      });
      if (hex !== undefined) marks.wet?.add(hex);
    }
    viewport.redraw();
  };
  const end = () => {
    drag = marks.wet = marks.hover = undefined;
    viewport.redraw();
  };

  canvas.addEventListener("pointerdown", (event) => {
    canvas.setPointerCapture(event.pointerId);
    drag = { last: spotOf(event), panned: false };
    if (event.button || !hand.isPainting()) return;
    marks.wet = new Set();
    smear(drag.last, drag.last);
  });
  canvas.addEventListener("pointermove", (event) => {
    const at = spotOf(event);
    const hover = viewport.hexUnder(at);
    if (hover !== marks.hover) viewport.redraw();
    marks.hover = hover;
    if (!drag) return;
    const by = { x: at.x - drag.last.x, y: at.y - drag.last.y };
    if (marks.wet) smear(drag.last, at);
    else if (drag.panned || Math.hypot(by.x, by.y) > SLIP) viewport.pan(by);
    else return;
    drag = { last: at, panned: true };
  });
  canvas.addEventListener("pointerup", (event) => {
    const clicked = drag && !drag.panned && !event.button ? viewport.hexUnder(spotOf(event)) : undefined;
    const hexes = [...(marks.wet ?? (clicked === undefined ? [] : [clicked]))];
    end();
    if (hexes.length) hand.use(hexes, event.shiftKey);
  });
  canvas.addEventListener("pointercancel", end);
  canvas.addEventListener("pointerleave", end);
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
}

/** False for a key that is not the chart's. */
function pressKey(viewport: Viewport, hand: Hand, { key, shiftKey }: KeyboardEvent): boolean {
  const { scene, marks } = viewport;
  const cursor = marks.cursor ?? scene.party;
  const select = (hex: number) => {
    viewport.show(scene, hex);
    viewport.keepInView(hex);
    hand.select(hex);
  };
  const arrow = ARROWS[key];
  if (arrow) select(hexOn(scene, colOf(cursor) + arrow[0], rowOf(cursor) + arrow[1]) ?? cursor);
  else if (key === "Home") select(scene.party);
  else if (key === "Enter" || key === " ") hand.use([cursor], shiftKey);
  else if (key === "+" || key === "=") viewport.zoom(ZOOM_STEP);
  else if (key === "-") viewport.zoom(1 / ZOOM_STEP);
  else return false;
  return true;
}

export function listen(viewport: Viewport, hand: Hand): void {
  // Foundry would also pan its scene, pause the game or zoom on these.
  const keep = (event: Event) => {
    event.preventDefault();
    event.stopPropagation();
  };
  listenToPointer(viewport, hand);
  viewport.canvas.addEventListener("keydown", (event) => {
    if (!event.ctrlKey && !event.metaKey && !event.altKey && pressKey(viewport, hand, event)) keep(event);
  });
  const onWheel = (event: WheelEvent) => {
    keep(event);
    const notches = event.deltaMode ? Math.sign(event.deltaY) : event.deltaY / 100;
    viewport.zoom(ZOOM_STEP ** -clamp(notches, -1, 1), spotOf(event));
  };
  viewport.canvas.addEventListener("wheel", onWheel, { passive: false });
}
