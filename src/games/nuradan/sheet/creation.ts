import { sum } from "../../../kernel/dice.ts";
import { toggled } from "../../../kernel/lists.ts";
import { content, refuse } from "../../../kernel/text.ts";
import type { Entry } from "../rules/catalogue.ts";
import { backgroundsFor, choicesFor } from "../rules/creation.ts";
import { type Base, BASES, type Character, type Trait } from "../rules/models.ts";
import { baseName } from "../rules/state.ts";
import { gearEntry } from "./inventory.ts";
import { type CharacterView, type Sheet } from "./view.ts";

/** The choices on offer, and those of the picks that still hold with this background. */
function draftOf(view: CharacterView) {
  const { local, packItems } = view;
  const backgrounds = backgroundsFor(view.self, packItems);
  const background = backgrounds.find(([key]) => key === local.background)?.[1].system;
  const choices = choicesFor(view, packItems, background);
  const among = (entries: Entry[], keys: string[]) => keys.filter((key) => entries.some(([each]) => each === key));
  const input = {
    background: background ? local.background : "",
    ...local.points,
    specializations: among(choices.specializations, local.specializations).slice(0, choices.picks),
    bonus: among(choices.bonus, [local.bonus])[0] ?? "",
    magic: among(choices.magic, [local.magic])[0] ?? "",
    gear: local.gear,
  };
  return {
    backgrounds,
    grants: background?.grants,
    choices,
    input,
    left: choices.points - sum(Object.values(local.points)),
  };
}

export function creation(view: CharacterView) {
  const { backgrounds, grants, choices, input, left } = draftOf(view);
  const options = (entries: Entry<Trait>[], list: string, picked: string[]) =>
    entries.map(([key, { name, img, system }]) => {
      return {
        key,
        list,
        img,
        name: content(name),
        description: content(system.description),
        on: picked.includes(key),
      };
    });
  const total = (id: Base) => 1 + input[id] + (grants?.[id] ?? 0);
  return {
    backgrounds: options(backgrounds, "background", [input.background]),
    bonus: options(choices.bonus, "bonus", [input.bonus]),
    bases: BASES.map((id) => ({ id, name: baseName(id), total: total(id), spent: input[id] })),
    con: total("str") + total("dex"),
    left,
    specializations: options(choices.specializations, "specializations", input.specializations),
    picksLeft: choices.picks - input.specializations.length,
    magic: options(choices.magic, "magic", [input.magic]),
    noMagic: grants?.noMagic,
    gear: choices.gear.map(gearEntry).map((entry) => ({ ...entry, on: input.gear.includes(entry.key) })),
    gearLeft: choices.gearPicks - input.gear.length,
  };
}

export const creationHandlers = {
  pick(
    sheet: Sheet<Character>,
    { list, key }: { list: "background" | "bonus" | "magic" | "specializations" | "gear"; key: string },
  ) {
    const { input, choices } = draftOf(sheet.view());
    const picked = input[list];
    if (typeof picked === "string") return sheet.set({ [list]: picked === key ? "" : key });
    const next = toggled(picked, key);
    const [count, refusal] =
      list === "gear" ? [choices.gearPicks, "nuradan.refuse.gear"] : [choices.picks, "nuradan.refuse.picks"];
    if (next.length > Math.max(count, picked.length)) refuse(refusal, { count });
    sheet.set({ [list]: next });
  },
  spend(sheet: Sheet<Character>, { base, by }: { base: Base; by: number }) {
    const view = sheet.view();
    const { points } = view.local;
    if (by > 0 ? draftOf(view).left > 0 : points[base] > 0)
      sheet.set({ points: { ...points, [base]: points[base] + by } });
  },
  setOut: (sheet: Sheet<Character>) => sheet.act({ action: "nuradan.create", input: draftOf(sheet.view()).input }),
};
