import { defineAction } from "../../../kernel/action.ts";
import { same } from "../../../kernel/changes.ts";
import { line } from "../../../kernel/facts.ts";
import { type ActorState, documentName, type ItemState, itemsOf } from "../../../kernel/model.ts";
import { integer, optional, reference } from "../../../kernel/shape.ts";
import { content, refuse, t } from "../../../kernel/text.ts";
import type { Turn } from "../../../kernel/turn.ts";
import { entryOf, findEntry, gearEntries } from "./catalogue.ts";
import { beings, type Gear, gear, MAX_COUNT, type Trait } from "./models.ts";
import { held } from "./state.ts";
import { addTrait, orBlank, traitLine } from "./traits.ts";

type Item = ItemState<Gear>;

const someOrAll = orBlank(optional(integer(1, MAX_COUNT)));

export const counted = (name: string, quantity: number) =>
  quantity === 1 ? content(name) : t("nuradan.counted", { name: content(name), quantity });

/** The other lines that hold the same Stackable or Petty thing. */
export function twinsOf(actor: ActorState, item: Item) {
  const alike = ({ name, system }: Item) =>
    name === item.name && same({ ...system, quantity: 0 }, { ...item.system, quantity: 0 });
  const piles = item.system.stack > 1 || item.system.petty;
  return piles ? itemsOf(actor, gear).filter(([, other]) => other !== item && alike(other)) : [];
}

export function stow(turn: Turn, actor: ActorState, item: Item): void {
  const pile = twinsOf(actor, item)[0]?.[1];
  if (pile) pile.system.quantity += item.system.quantity;
  else turn.addItem(actor, item);
}

/** Takes some or all of a line, and gives what was taken. */
export function takeAway(actor: ActorState, word: string, wanted?: number): Item {
  const [id, item] = held(actor, gear, word);
  const has = item.system.quantity;
  const quantity = wanted ?? has;
  if (quantity > has) refuse("nuradan.refuse.tooFew", { name: actor.name, item: content(item.name), quantity: has });
  if (quantity === has) delete actor.items[id];
  else item.system.quantity -= quantity;
  return { ...item, system: { ...item.system, quantity } };
}

export const take = defineAction({
  id: "nuradan.take",
  actor: beings,
  /** A trait or a piece of gear from the pack. */
  input: { item: reference },
  async run(turn, input) {
    const [, item] = entryOf(Object.entries(await turn.world.packItems("nuradan")), input.item);
    if (item.type !== gear.type) return turn.say(traitLine(addTrait(turn, item as ItemState<Trait>)));
    stow(turn, turn.actor, item as Item);
    turn.say(line(counted(item.name, (item as Item).system.quantity), "plus"));
  },
});

export const gainGear = defineAction({
  id: "nuradan.gainGear",
  actor: beings,
  input: { name: documentName, quantity: orBlank(integer(1, MAX_COUNT, 1)) },
  async run(turn, { name, quantity }) {
    // "50 coins" must not take 50 slots: a known name, or its singular, brings that thing's properties.
    const known = [...itemsOf(turn.actor, gear), ...gearEntries(await turn.world.packItems("nuradan"))];
    const [like] = ["", "s", "es"].flatMap((ending) => findEntry(known, name + ending)?.[1] ?? []);
    const item = like ?? { type: gear.type, name, img: "", sort: 0, system: gear.shape.initial };
    stow(turn, turn.actor, { ...item, system: { ...item.system, quantity } });
    turn.say(line(counted(item.name, quantity), "plus"));
  },
});

export const drop = defineAction({
  id: "nuradan.drop",
  actor: beings,
  input: { item: reference, quantity: someOrAll },
  run(turn, input) {
    const { name, system } = takeAway(turn.actor, input.item, input.quantity);
    turn.say(line(counted(name, system.quantity), "arrow-down"));
  },
});

export const give = defineAction({
  id: "nuradan.give",
  actor: beings,
  input: { item: reference, to: reference, quantity: someOrAll },
  run(turn, input) {
    const receiver = turn.open(input.to, ...beings);
    if (receiver === turn.actor) refuse("nuradan.refuse.self");
    const item = takeAway(turn.actor, input.item, input.quantity);
    stow(turn, receiver, item);
    turn.logs.add(receiver.uuid);
    const values = { giver: turn.actor.name, receiver: receiver.name, item: counted(item.name, item.system.quantity) };
    turn.say(line(t("item.give.line", values), "hand-holding"));
  },
});

export const stack = defineAction({
  id: "nuradan.stack",
  actor: beings,
  input: { item: reference },
  run(turn, input) {
    const [, item] = held(turn.actor, gear, input.item);
    for (const [id, twin] of twinsOf(turn.actor, item)) {
      item.system.quantity += twin.system.quantity;
      delete turn.actor.items[id];
    }
    turn.say(line(counted(item.name, item.system.quantity), "layer-group"));
  },
});
