import { defineAction } from "../../../kernel/action.ts";
import { line, quote, row } from "../../../kernel/facts.ts";
import { type ActorState, documentName } from "../../../kernel/model.ts";
import { choice, LIMITS, list, reference, text } from "../../../kernel/shape.ts";
import { content, fieldName, refuse, t } from "../../../kernel/text.ts";
import type { Turn } from "../../../kernel/turn.ts";
import { type Harm, MAX, type Traveller, traveller } from "./models.ts";
import { findTrait, traitNamed, traitsOf } from "./test.ts";

/** House rule: the exploration chapter has no creation, so these starting numbers are ours. */
export const CALLINGS = {
  pathfinder: { attributes: { forma: 2, anima: 3 }, skills: { survival: 3, athletics: 1, weaving: 0 } },
  porter: { attributes: { forma: 4, anima: 1 }, skills: { survival: 1, athletics: 3, weaving: 0 } },
  weaver: { attributes: { forma: 1, anima: 4 }, skills: { survival: 1, athletics: 0, weaving: 3 } },
  blank: { attributes: { forma: 0, anima: 0 }, skills: { survival: 0, athletics: 0, weaving: 0 } },
};
export const CALLING_NAMES = Object.keys(CALLINGS) as (keyof typeof CALLINGS)[];
export const STARTING_GEAR = 3;
export const TRAIT_KINDS = ["attributes", "skills"] as const;

export const create = defineAction({
  id: "nowhere.create",
  actor: traveller,
  input: { calling: choice(CALLING_NAMES), gear: list(reference, STARTING_GEAR) },
  async run(turn, { calling, gear }) {
    if (turn.system.created) refuse("nowhere.refuse.created", { name: turn.actor.name });
    Object.assign(turn.system, structuredClone(CALLINGS[calling]), { created: true });
    for (const { name, value } of TRAIT_KINDS.flatMap((kind) => traitsOf(turn.system, kind)))
      turn.say(row(name, value));
    for (const key of gear) {
      const item = await turn.packItem(`nowhere.${key.replace(/^nowhere\./, "")}`);
      turn.addItem(turn.actor, item);
      turn.say(line(content(item.name), "suitcase"));
    }
  },
});

export const addTrait = defineAction({
  id: "nowhere.addTrait",
  actor: traveller,
  card: "none",
  input: { kind: choice(TRAIT_KINDS), name: documentName },
  run({ system, world }, { kind, name }) {
    if (findTrait(system, kind, name)) refuse("nowhere.refuse.sameTrait", { name });
    if (Object.keys(system.added[kind]).length >= MAX.traits) refuse("nowhere.refuse.full", { max: MAX.traits });
    system.added[kind][world.newId()] = { name, value: 0 };
  },
});

export const removeTrait = defineAction({
  id: "nowhere.removeTrait",
  actor: traveller,
  input: { kind: choice(TRAIT_KINDS), trait: reference },
  run(turn, { kind, trait }) {
    const { id, name, value, added } = traitNamed(turn.system, kind, trait);
    if (!added) refuse("nowhere.refuse.fixedTrait", { name });
    delete turn.system.added[kind][id];
    turn.say(row(name, value));
  },
});

export const DREAMS = ["roll", "insight", "nightmare"] as const;

export const dream = defineAction({
  id: "nowhere.dream",
  actor: traveller,
  input: { kind: choice(DREAMS, "roll"), text: text(LIMITS.note) },
  async run(turn, input) {
    if (!turn.system.dreams) refuse("nowhere.refuse.noDream", { name: turn.actor.name });
    turn.system.dreams--;
    let kind: string = input.kind;
    if (kind === "roll") kind = (await turn.dice(1, 6)).total > 3 ? "insight" : "nightmare";
    turn.say((await turn.draw(`nowhere.${kind}`)).fact);
    if (input.text) turn.say(quote(input.text));
  },
});

export function suffer(turn: Turn, { name, system }: ActorState<Traveller>, harm: Harm, count: number): void {
  if (!count) return;
  const track = system[harm];
  track.value = Math.max(track.value, Math.min(track.value + count, track.max || MAX.harm));
  turn.say(line(t(`nowhere.suffers.${harm}`, { name, count }), harm === "drift" ? "wind" : "heart-crack"));
  if (!track.max || track.value < track.max) return;
  turn.say(line(t("nowhere.suffers.maximum", { name, harm: fieldName(["traveller", harm]) }), "triangle-exclamation"));
}

export function recover(
  turn: Turn,
  { name, system }: ActorState<Traveller>,
  harm: "wounds" | "fractures",
  most: number,
) {
  const count = Math.min(most, system[harm].value);
  system[harm].value -= count;
  if (count) turn.say(line(t(`nowhere.recovers.${harm}`, { name, count }), "heart"));
}
