// Foundry redraws a sheet when its own document changes. This redraws what depends on anything else.
import { openScreens } from "./ui/application.ts";
import { refreshCards } from "./ui/follow.ts";

let pending: "none" | "watchers" | "all" = "none";

/** Many changes in one tick cause one redraw. */
export function refresh(scope: "watchers" | "all"): void {
  if (pending === "none") queueMicrotask(redraw);
  if (pending !== "all") pending = scope;
}

function redraw(): void {
  const all = pending === "all";
  pending = "none";
  refreshCards();
  for (const screen of openScreens) if (all || screen.subject.spec.watchesOthers) screen.redraw();
}

export function watchWorld(): void {
  for (const verb of ["create", "update", "delete"] as const) {
    for (const type of ["Actor", "Item", "ChatMessage"] as const) Hooks.on(`${verb}${type}`, () => refresh("watchers"));
    for (const type of ["RollTable", "TableResult"] as const) Hooks.on(`${verb}${type}`, () => refresh("all"));
  }
}
