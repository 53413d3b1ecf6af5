import { defineAction } from "../../../kernel/action.ts";
import { sum } from "../../../kernel/dice.ts";
import { row } from "../../../kernel/facts.ts";
import { type ItemState, itemsOf } from "../../../kernel/model.ts";
import { each, integer, list, LIMITS, reference, text, type Values } from "../../../kernel/shape.ts";
import { refuse, t } from "../../../kernel/text.ts";
import type { Turn } from "../../../kernel/turn.ts";
import { type Entry, entryOf } from "./catalogue.ts";
import { backgroundsFor, choicesFor } from "./creation.ts";
import { counted, stow } from "./gear.ts";
import { BASES, type Character, character, KINDS, type Trait, trait } from "./models.ts";
import { kindName, traitsOf } from "./kinds.ts";
import { baseName, traitName } from "./state.ts";
import { addTrait } from "./traits.ts";

/** `str`, `dex` and `int` are the points put into each. `bonus` is where a background's extra point goes. */
const input = {
  background: reference,
  ...each(BASES, () => integer(0, 12, 0)),
  specializations: list(reference, 20),
  bonus: text(LIMITS.name),
  magic: text(LIMITS.name),
  gear: list(reference, 20),
};

function begin(turn: Turn<Character>): void {
  if (turn.system.created) refuse("nuradan.refuse.created", { name: turn.actor.name });
  turn.system.created = true;
}

const distinct = <S>(entries: Entry<S>[], words: string[]) => {
  const items = words.map((word) => entryOf(entries, word)[1]);
  return new Set(items).size < items.length ? refuse("nuradan.refuse.duplicate") : items;
};

/** A point in a trait that is already there raises it. */
function addPoint(turn: Turn, item: ItemState<Trait>): void {
  const known = traitsOf(turn.actor, item.system.kind).find(([, { name }]) => name === item.name);
  if (known) known[1].system.weight += 1;
  else addTrait(turn, item);
}

async function build(turn: Turn<Character>, picks: Values<typeof input>): Promise<void> {
  begin(turn);
  const { actor, system } = turn;
  const catalogue = await turn.world.packItems("nuradan");
  const [, background] = entryOf(backgroundsFor(actor, catalogue), picks.background);
  const { grants } = background.system;
  const choices = choicesFor(turn.world, catalogue, background.system);
  if (sum(BASES.map((base) => picks[base])) !== choices.points)
    refuse("nuradan.refuse.points", { count: choices.points });
  if (picks.specializations.length !== choices.picks) refuse("nuradan.refuse.picks", { count: choices.picks });
  if (!picks.bonus !== !choices.bonus.length) refuse(picks.bonus ? "nuradan.refuse.noBonus" : "nuradan.refuse.bonus");
  if (picks.magic && !choices.magic.length) {
    refuse(grants.noMagic ? "nuradan.refuse.noMagic" : "nuradan.refuse.magicLeave", { name: actor.name });
  }
  if (picks.gear.length > choices.gearPicks) refuse("nuradan.refuse.gear", { count: choices.gearPicks });

  for (const base of BASES) system[base] = 1 + picks[base] + grants[base];
  for (const [id] of traitsOf(actor, "background")) delete actor.items[id];
  const traits = [
    background,
    ...distinct(choices.specializations, picks.specializations),
    ...choices.granted.map(([, item]) => item),
    ...distinct(choices.bonus, picks.bonus ? [picks.bonus] : []),
    ...distinct(choices.magic, picks.magic ? [picks.magic] : []),
  ];
  for (const item of traits) addPoint(turn, item);
  const packed = distinct(choices.gear, picks.gear);
  for (const item of packed) stow(turn, actor, item);

  turn.say(...BASES.map((base) => row(baseName(base), system[base])));
  const byKind = Map.groupBy(itemsOf(actor, trait), ([, item]) => item.system.kind);
  for (const kind of KINDS) {
    const names = byKind.get(kind)?.map(([, item]) => traitName(item));
    if (names) turn.say(row(kindName(kind), names));
  }
  const names = packed.map((item) => counted(item.name, item.system.quantity));
  if (names.length) turn.say(row(t("nuradan.sheet.gear"), names));
}

export const create = defineAction({ id: "nuradan.create", actor: character, input, run: build });

export const createRandom = defineAction({
  id: "nuradan.createRandom",
  actor: character,
  input: {},
  async run(turn) {
    const index = async (length: number) =>
      (await turn.roll({ formula: `1d${length}`, bulk: true, secret: true })).total - 1;
    async function some(entries: Entry[], count: number): Promise<string[]> {
      const left = entries.map(([key]) => key);
      const keys: string[] = [];
      while (left.length && keys.length < count) keys.push(...left.splice(await index(left.length), 1));
      return keys;
    }
    const catalogue = await turn.world.packItems("nuradan");
    const backgrounds = backgroundsFor(turn.actor, catalogue);
    const [background = ""] = await some(backgrounds, 1);
    const choices = choicesFor(turn.world, catalogue, entryOf(backgrounds, background)[1].system);
    const points = each(BASES, () => 0);
    for (let left = choices.points; left > 0; left--) points[BASES[await index(BASES.length)] ?? "str"] += 1;
    const specializations = await some(choices.specializations, choices.picks);
    const [bonus = ""] = await some(choices.bonus, 1);
    const gear = await some(choices.gear, choices.gearPicks);
    await build(turn, { background, ...points, specializations, bonus, magic: "", gear });
  },
});

export const createBlank = defineAction({
  id: "nuradan.createBlank",
  actor: character,
  input: {},
  run(turn) {
    begin(turn);
    turn.say(row(t("field.nuradanCharacter.level"), turn.system.level));
  },
});
