import { refreshCards } from "./follow.ts";
import type { Screen } from "./screen.ts";

/** Less than a frame, and long enough for an action's writes and its message to arrive. */
const DELAY = 10;

/** In the order opened. */
export const openScreens = new Set<Screen>();

let due: Set<Screen> | undefined;

function redraw(): void {
  const screens = due ?? [];
  due = undefined;
  refreshCards();
  for (const screen of screens) screen.redraw();
}

/** Redraws the cards and these screens, once for all changes that come together. */
export function redrawSoon(...screens: Screen[]): void {
  if (!due) setTimeout(redraw, DELAY);
  due = new Set([...(due ?? []), ...screens]);
}
