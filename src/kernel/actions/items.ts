import { defineAction } from "../action.ts";
import { line } from "../facts.ts";
import { type ActorState, documentName } from "../model.ts";
import { opaque, optional, own, reference, text } from "../shape.ts";
import { content, refuse, t } from "../text.ts";

export const heldItem = (actor: ActorState, id: string) => own(actor.items, id) ?? refuse("item.unknown", { item: id });

const add = defineAction({
  id: "item.add",
  actor: "any",
  card: "none",
  input: { type: reference, name: documentName, img: text(2000), system: optional(opaque()) },
  run: (turn, item) => void turn.addItem(turn.actor, item),
});

const remove = defineAction({
  id: "item.remove",
  actor: "any",
  input: { item: reference },
  run(turn, input) {
    turn.say(line(content(heldItem(turn.actor, input.item).name), "arrow-down"));
    delete turn.actor.items[input.item];
  },
});

const give = defineAction({
  id: "item.give",
  actor: "any",
  input: { item: reference, to: reference },
  run(turn, input) {
    const item = heldItem(turn.actor, input.item);
    const receiver = turn.open(input.to);
    delete turn.actor.items[input.item];
    turn.addItem(receiver, item);
    turn.logs.add(receiver.uuid);
    const values = { giver: turn.actor.name, receiver: receiver.name, item: content(item.name) };
    turn.say(line(t("item.give.line", values), "hand-holding"));
  },
});

/** Puts an item in the place of another, or last. */
const move = defineAction({
  id: "item.move",
  actor: "any",
  card: "none",
  input: { item: reference, onto: optional(reference) },
  run(turn, input) {
    const item = heldItem(turn.actor, input.item);
    const order = Object.values(turn.actor.items).sort((a, b) => a.sort - b.sort);
    const place = input.onto ? order.indexOf(heldItem(turn.actor, input.onto)) : order.length - 1;
    if (order[place] === item) return;
    order.splice(place, 0, ...order.splice(order.indexOf(item), 1));
    const low = order[place - 1]?.sort ?? (order[1]?.sort ?? 0) - 2000;
    const high = order[place + 1]?.sort ?? low + 2000;
    if (high - low > 1) item.sort = Math.floor((low + high) / 2);
    else order.forEach((each, i) => (each.sort = (i + 1) * 1000));
  },
});

export const itemActions = [add, remove, give, move];
