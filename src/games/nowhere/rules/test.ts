// House rule: dice + attribute + skill, meeting the TN.
import { defineAction } from "../../../kernel/action.ts";
import { fieldName, refuse, t, type Text } from "../../../kernel/text.ts";
import { verdict } from "../../../kernel/facts.ts";
import { defineOdds, passOrFail } from "../../../kernel/odds.ts";
import { defineRequest } from "../../../kernel/requestable.ts";
import { fold, integer, LIMITS, reference, text } from "../../../kernel/shape.ts";
import { meets, targetChance, targetFact, targetRequest, type TargetTest } from "../../../kernel/target.ts";
import type { Turn } from "../../../kernel/turn.ts";
import type { Reader } from "../../../kernel/world.ts";
import { testDice, type Traveller, traveller } from "./models.ts";

export type TraitKind = keyof Traveller["added"];

export const targetNumber = integer(1, 99, 12);
export const situational = integer(-99, 99, 0);

export function testOf(read: Pick<Reader, "setting">, modifier: number, target: number): TargetTest {
  const [count = 1, sides = 20] = read.setting(testDice).split("d").map(Number);
  return { count, sides, modifier, target };
}

export async function rollTest(turn: Turn, test: TargetTest, label?: Text, secret?: true) {
  const thrown = await turn.roll({ ...targetRequest(test), ...(secret && { secret }) });
  turn.say({ ...targetFact(test, thrown, label), secret });
  const passed = meets(thrown.total, test.target);
  // House rule: the lowest possible roll, and a missed total.
  return { passed, critical: !passed && thrown.faces.every((face) => face === 1) };
}

export const resultOf = ({ passed, critical }: Awaited<ReturnType<typeof rollTest>>) =>
  verdict(passed ? "good" : "bad", t(passed ? "odds.success" : critical ? "nowhere.test.critical" : "odds.fail"));

const traitName = (kind: TraitKind, id: string) => fieldName(["traveller", kind, id]);

/** The rulebook's attributes or skills, then the table's. */
export const traitsOf = (system: Traveller, kind: TraitKind) => [
  ...Object.entries(system[kind]).map(([id, value]) => ({ id, name: traitName(kind, id), value, added: false })),
  ...Object.entries(system.added[kind]).map(([id, trait]) => ({ id, ...trait, added: true })),
];

/** By its id or its name. */
export function findTrait(system: Traveller, kind: TraitKind, given: string) {
  const wanted = fold(given).replace(/^domain(?=weaving$)/, "");
  return traitsOf(system, kind).find(({ id, name }) =>
    [id, name].some((word) => typeof word === "string" && fold(word) === wanted),
  );
}

export function traitNamed(system: Traveller, kind: TraitKind, name: string) {
  const choices = traitsOf(system, kind).map((trait) => trait.name);
  return findTrait(system, kind, name) ?? refuse("nowhere.refuse.trait", { name, choices });
}

const testName = (attribute: Text, skill?: Text) => (skill ? t("nowhere.test.pair", { attribute, skill }) : attribute);

/** `skill` may be empty. */
export function combine(system: Traveller, attribute: string, skill: string) {
  const base = traitNamed(system, "attributes", attribute);
  const added = skill ? traitNamed(system, "skills", skill) : undefined;
  return { name: testName(base.name, added?.name), bonus: base.value + (added?.value ?? 0) };
}

export const test = defineAction({
  id: "nowhere.test",
  actor: traveller,
  input: { attribute: reference, skill: text(LIMITS.name), target: targetNumber, modifier: situational },
  async run(turn, { attribute, skill, target, modifier }) {
    const { name, bonus } = combine(turn.system, attribute, skill);
    turn.title = t("nowhere.test.named", { name });
    turn.say(resultOf(await rollTest(turn, testOf(turn.world, bonus + modifier, target))));
  },
});

export const odds = [
  defineOdds("nowhere.test", { modifier: situational, target: integer(-99, 999) }, ({ modifier, target }, read) => ({
    success: targetChance(testOf(read, modifier, target)),
  })),
];

const REQUESTS = [
  ["forma", ""],
  ["anima", ""],
  ["forma", "athletics"],
  ["anima", "survival"],
  ["anima", "weaving"],
] as const;

export const requests = REQUESTS.map(([attribute, skill]) =>
  defineRequest({
    id: skill || attribute,
    label: testName(traitName("attributes", attribute), skill && traitName("skills", skill)),
    actor: traveller,
    number: { label: fieldName(["nowhere", "test", "target"]), min: 1, max: 99, initial: targetNumber.initial },
    answer: ({ system }, target, read) => ({
      action: "nowhere.test",
      input: { attribute, skill, target },
      odds: passOrFail(targetChance(testOf(read, combine(system, attribute, skill).bonus, target))),
    }),
  }),
);
