import { defineAction } from "../../../kernel/action.ts";
import { line } from "../../../kernel/facts.ts";
import { type ActorState, documentName, type ItemState, itemsOf } from "../../../kernel/model.ts";
import { choice, flag, optional, reference, type Shape } from "../../../kernel/shape.ts";
import { content, refuse, t } from "../../../kernel/text.ts";
import type { Turn } from "../../../kernel/turn.ts";
import { beings, KINDS, type Trait, trait, TURNS, WEIGHT } from "./models.ts";
import { kindName } from "./kinds.ts";
import { held, traitName } from "./state.ts";

/** An Injury stays until it is treated, whatever its turns. */
export const isTemporary = ({ turns, kind }: Trait) => turns > 0 && kind !== "injury";

export const temporaryTraits = (actor: ActorState) =>
  itemsOf(actor, trait).filter(([, { system }]) => isTemporary(system));

/** Gives the trait as the actor now holds it. */
export function addTrait(turn: Turn, item: { name: string; img?: string; system: Partial<Trait> }): ItemState<Trait> {
  const { actor } = turn;
  return actor.items[turn.addItem(actor, { ...item, type: trait.type })] as ItemState<Trait>;
}

export const traitLine = (item: ItemState<Trait>) =>
  line(t("fact.pair", { label: kindName(item.system.kind), value: traitName(item) }), "plus");

/** A form's empty box stands for the default. */
export const orBlank = <T>(shape: Shape<T>): Shape<T> => ({
  ...shape,
  parse: (value, at) => (typeof value === "string" && !value.trim() ? shape.initial : shape.parse(value, at)),
});

export const gainTrait = defineAction({
  id: "nuradan.gainTrait",
  actor: beings,
  input: {
    name: documentName,
    kind: choice(KINDS, "generic"),
    weight: orBlank(WEIGHT),
    turns: orBlank(TURNS),
    fixed: optional(flag()),
  },
  run(turn, { name, ...system }) {
    const fixed = system.fixed ?? system.kind === "background";
    turn.say(traitLine(addTrait(turn, { name, system: { ...system, fixed } })));
  },
});

export const loseTrait = defineAction({
  id: "nuradan.loseTrait",
  actor: beings,
  input: { trait: reference },
  run(turn, input) {
    const [id, item] = held(turn.actor, trait, input.trait);
    delete turn.actor.items[id];
    turn.say(line(traitName(item), "minus"));
  },
});

export const endTurn = defineAction({
  id: "nuradan.endTurn",
  actor: beings,
  input: {},
  run(turn) {
    const fading = temporaryTraits(turn.actor);
    if (!fading.length) refuse("nuradan.refuse.nothingTemporary", { name: turn.actor.name });
    for (const [id, { name, system }] of fading) {
      const count = --system.turns;
      if (!count) delete turn.actor.items[id];
      const value = count ? t("nuradan.turnsLeft", { count }) : t("nuradan.endTurn.over");
      turn.say(line(t("fact.pair", { label: content(name), value }), "hourglass-half"));
    }
  },
});
