// Redraws cards and windows when the world changes.
import { forgetTables } from "./library.ts";
import { openScreens, redrawSoon } from "./ui/redraw.ts";

export function refresh(scope: "watchers" | "all"): void {
  redrawSoon(...[...openScreens].filter(({ subject }) => scope === "all" || subject.spec.watchesOthers));
}

function tablesChanged(): void {
  forgetTables();
  refresh("all");
}

export function watchWorld(): void {
  for (const verb of ["create", "update", "delete"] as const) {
    for (const type of ["Actor", "Item", "ChatMessage"] as const) Hooks.on(`${verb}${type}`, () => refresh("watchers"));
    for (const type of ["RollTable", "TableResult"] as const) Hooks.on(`${verb}${type}`, tablesChanged);
  }
}
