import { defineAction } from "../action.ts";
import { setAt, valueAt } from "../changes.ts";
import { clamp, integer, optional, reference, shapeAt } from "../shape.ts";
import { refuse } from "../text.ts";
import { heldItem } from "./items.ts";

/** A counter's + and − buttons. As an action it is queued, so quick clicks add up. */
export const adjust = defineAction({
  id: "sheet.adjust",
  actor: "any",
  card: "none",
  input: { field: reference, by: integer(-1_000_000, 1_000_000), item: optional(reference) },
  run(turn, { field, by, item }) {
    const { type, system } = item ? heldItem(turn.actor, item) : turn.actor;
    const path = field.split(".");
    const layout = shapeAt(turn.world.model(type).shape, path)?.layout;
    const value = layout && valueAt(system, path);
    if (layout?.kind !== "integer" || typeof value !== "number") return refuse("input.noCounter", { field });
    setAt(system, path, clamp(value + by, layout.min, layout.max));
  },
});
