import { defineAction } from "../../../kernel/action.ts";
import { line, verdict } from "../../../kernel/facts.ts";
import type { ActorState } from "../../../kernel/model.ts";
import { clamp, integer, optional, reference } from "../../../kernel/shape.ts";
import { content, refuse, t } from "../../../kernel/text.ts";
import type { Turn } from "../../../kernel/turn.ts";
import { type Being, beings, conOf, trait } from "./models.ts";
import { held } from "./state.ts";

const amount = integer(1, 999, 1);

export const isCritical = (system: Being) => conOf(system).value === 0;

function setCon({ name, system }: ActorState<Being>, wanted: number) {
  const { value: from, max } = conOf(system);
  const to = clamp(wanted, 0, max);
  system.damage = max - to;
  return line(t("nuradan.conChange", { name, from, to, max }), to < from ? "heart-crack" : "heart");
}

export function hurt(turn: Turn, actor: ActorState<Being>, damage: number): void {
  turn.say(setCon(actor, conOf(actor.system).value - damage));
  if (isCritical(actor.system)) turn.say(verdict("bad", t("nuradan.isCritical", { name: actor.name })));
}

export function restore(turn: Turn, actor: ActorState<Being>, points = Infinity): void {
  if (isCritical(actor.system)) refuse("nuradan.refuse.critical", { name: actor.name });
  if (actor.system.damage) turn.say(setCon(actor, conOf(actor.system).value + points));
}

export const damage = defineAction({
  id: "nuradan.damage",
  actor: beings,
  input: { amount },
  run: (turn, input) => hurt(turn, turn.actor, input.amount),
});

export const heal = defineAction({
  id: "nuradan.heal",
  actor: beings,
  input: { amount },
  run(turn, input) {
    if (!turn.system.damage) refuse("nuradan.refuse.unhurt", { name: turn.actor.name });
    restore(turn, turn.actor, input.amount);
  },
});

/** Treats one Injury, or without one, a Critically Injured actor. */
export const treat = defineAction({
  id: "nuradan.treat",
  actor: beings,
  input: { injury: optional(reference) },
  run(turn, { injury }) {
    const { actor } = turn;
    if (!injury) {
      if (!isCritical(actor.system)) refuse("nuradan.refuse.notCritical", { name: actor.name });
      // House rule: the rulebook does not say how much CON treatment gives back.
      return turn.say(setCon(actor, 1));
    }
    const [id, { name, system }] = held(actor, trait, injury);
    if (system.kind !== "injury") refuse("nuradan.refuse.noInjury", { trait: content(name) });
    delete actor.items[id];
    turn.say(line(t("nuradan.treat.done", { injury: content(name) }), "bandage"));
  },
});
