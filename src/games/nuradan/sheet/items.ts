import { say } from "../../../foundry/i18n.ts";
import { defineSheet } from "../../../foundry/ui/spec.ts";
import { valueAt } from "../../../kernel/changes.ts";
import type { ActorState } from "../../../kernel/model.ts";
import { content, fieldName } from "../../../kernel/text.ts";
import { gear, KINDS, trait } from "../rules/models.ts";
import { kindName } from "../rules/kinds.ts";

const inOwnLanguage = (names: string) => say(names.split(", ").map(content));

function form({ name, img, type, system }: ActorState<{ description: string }>, paths: string[]) {
  const fields = paths.map((path) => {
    const keys = path.split(".");
    const stored = valueAt(system, keys);
    const value = typeof stored === "string" ? inOwnLanguage(stored) : stored;
    return { path: `system.${path}`, label: fieldName([type, ...keys]), value, flag: typeof value === "boolean" };
  });
  return { name: say(content(name)), img, description: say(content(system.description)), fields };
}

const GRANTS = Object.keys(trait.shape.initial.grants).map((key) => `grants.${key}`);

export const traitSheet = defineSheet(trait, {
  parts: {
    item: {
      template: "nuradan/item",
      view: ({ self }) => ({
        ...form(self, self.system.kind === "background" ? ["fixed", ...GRANTS] : ["weight", "turns", "fixed"]),
        kinds: KINDS.map((id) => ({ id, name: kindName(id), on: id === self.system.kind })),
      }),
    },
  },
});

const GEAR_FIELDS = [
  ["quantity", "weight", "bulk", "stack", "capacity", "petty", "consumable", "magical"],
  ["trait.name", "trait.weight", "weakness.name", "weakness.weight"],
].flat();

export const gearSheet = defineSheet(gear, {
  parts: { item: { template: "nuradan/item", view: ({ self }) => form(self, GEAR_FIELDS) } },
});
