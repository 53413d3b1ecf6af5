import { itemsOf } from "../../../kernel/model.ts";
import { content, t, type Text } from "../../../kernel/text.ts";
import { type Entry, gearEntries } from "../rules/catalogue.ts";
import { counted, twinsOf } from "../rules/gear.ts";
import { loadOf, slotsOf } from "../rules/load.ts";
import { type Gear, gear } from "../rules/models.ts";
import { weighted } from "../rules/state.ts";
import { others } from "./surroundings.ts";
import { type BeingView, characterIn } from "./view.ts";

/** Beyond this, free slots and one line's slots are given by number only. */
const MAX_DRAWN = 12;

function tagsOf(system: Gear): Text[] {
  const { weight, bulk, stack, capacity, petty, consumable, trait, weakness } = system;
  return [
    weight > 0 && t("nuradan.tag.dice", { count: weight }),
    consumable && t("field.nuradanGear.consumable"),
    petty && t("field.nuradanGear.petty"),
    !petty && bulk > 1 && t("nuradan.tag.bulky", { bulk }),
    !petty && stack > 1 && t("nuradan.tag.stackable", { stack }),
    capacity > 0 && t("nuradan.tag.capacity", { capacity }),
    ...[trait, weakness].map((each) => each.name && weighted(content(each.name), each.weight)),
  ].filter((tag): tag is Text => !!tag);
}

export function gearEntry([key, { name, system }]: Entry<Gear>) {
  return { key, name: counted(name, system.quantity), description: tagsOf(system) };
}

const numbers = (after: number, count: number) => Array.from({ length: count }, (_, i) => after + i + 1);

export function inventory(view: BeingView) {
  const { self, local } = view;
  const { load, capacity } = loadOf(self);
  const limited = !!characterIn(view);
  let used = 0;
  const lines = itemsOf(self, gear).map(([id, item], i, all) => {
    const size = slotsOf(item.system);
    const taken = size > MAX_DRAWN ? [used + 1, used + size] : numbers(used, size);
    used += size;
    const open = id === local.line && {
      quantity: item.system.quantity,
      description: content(item.system.description),
      some: local.some,
      above: all[i - 1]?.[0],
      below: all[i + 1]?.[0],
      stacks: twinsOf(self, item).length > 0,
      others: others(view),
    };
    const slots = taken.map((number) => ({ number, over: limited && number > capacity }));
    return { ...gearEntry([id, item]), img: item.img, slots, elided: size > MAX_DRAWN, open };
  });
  const free = limited ? Math.max(0, capacity - load) : 0;
  return { lines, load, capacity: limited && { capacity }, free: numbers(load, Math.min(free, MAX_DRAWN)) };
}

export function newGear({ local: { gearName, gearQuantity }, packItems, editable }: BeingView) {
  const shelves = [{ label: t("nuradan.sheet.gear"), entries: gearEntries(packItems).map(gearEntry) }];
  return editable && { gearName, gearQuantity, shelves };
}
