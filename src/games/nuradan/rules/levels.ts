import { defineAction, type Offer } from "../../../kernel/action.ts";
import { line } from "../../../kernel/facts.ts";
import type { ActorState } from "../../../kernel/model.ts";
import { fold, reference } from "../../../kernel/shape.ts";
import { content, refuse, t, type Text } from "../../../kernel/text.ts";
import type { Turn } from "../../../kernel/turn.ts";
import { actorOf, type Reader } from "../../../kernel/world.ts";
import { isCritical } from "./health.ts";
import { BASES, type Character, character, MAX_LEVEL, MAX_WEIGHT, type Trait, trait } from "./models.ts";
import { baseName, held } from "./state.ts";
import { openParty } from "./time.ts";

export const canRise = ({ kind, fixed, turns, weight }: Trait) =>
  ["specialization", "magic", "generic"].includes(kind) && !fixed && !turns && weight < MAX_WEIGHT;

function gainLevel(turn: Turn, members: ActorState<Character>[]): void {
  const rising = members.filter(({ system }) => system.level < MAX_LEVEL);
  if (!rising.length) refuse("nuradan.refuse.topLevel", { max: MAX_LEVEL });
  for (const { uuid, name, system } of rising) {
    system.level += 1;
    system.points += 1;
    turn.logs.add(uuid);
    turn.say(line(t("nuradan.levelUp.reached", { name, level: system.level }), "angles-up"));
  }
}

function offers(view: Reader & { card: { logs: string[] } }): Offer[] {
  return view.card.logs.flatMap((uuid) => {
    const actor = actorOf(view, character, uuid);
    if (!actor?.system.points) return [];
    return [{ label: t("nuradan.raise.offer", { name: actor.name }), actor: uuid, sheet: { tab: "traits" } }];
  });
}

export const levelUp = defineAction({
  id: "nuradan.levelUp",
  actor: character,
  input: {},
  run: (turn) => gainLevel(turn, [turn.actor]),
  offers,
});

export const levelParty = defineAction({
  id: "nuradan.levelParty",
  actor: "none",
  needs: "gm",
  logged: false,
  input: {},
  run: (turn) => gainLevel(turn, openParty(turn)),
  offers,
});

export const raise = defineAction({
  id: "nuradan.raise",
  actor: character,
  /** `str`, `dex`, `int`, or a trait's id or name. */
  input: { trait: reference },
  run(turn, input) {
    const self = turn.system;
    if (!self.points) refuse("nuradan.refuse.noPoints", { name: turn.actor.name });
    self.points -= 1;
    const say = (name: Text, weight: number) => turn.say(line(t("nuradan.raise.done", { name, weight }), "arrow-up"));
    const base = BASES.find((each) => each === fold(input.trait));
    if (base) {
      // Growing stronger is no treatment.
      if (base !== "int" && isCritical(self)) self.damage = self.str + self.dex + 1;
      return say(baseName(base), ++self[base]);
    }
    const [, { name, system }] = held(turn.actor, trait, input.trait);
    if (!canRise(system)) refuse("nuradan.refuse.cannotRise", { trait: content(name) });
    say(content(name), ++system.weight);
  },
});
