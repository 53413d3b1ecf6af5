import { defineAction, type Offer } from "../../../kernel/action.ts";
import { line, quote, type Tone, verdict } from "../../../kernel/facts.ts";
import { choice, LIMITS, text } from "../../../kernel/shape.ts";
import type { Row } from "../../../kernel/tables.ts";
import { t, type Text } from "../../../kernel/text.ts";
import type { Turn } from "../../../kernel/turn.ts";
import { DETERMINATION_DIE } from "./dice.ts";
import { type Nomad, nomad, SKILLS } from "./models.ts";
import { checkOdds } from "./odds.ts";
import { living, skillName } from "./state.ts";

/** From the d4 to the d12. */
export const LIKELIHOODS = ["veryUnlikely", "unlikely", "likely", "veryLikely", "almostCertain"] as const;
export const SITUATIONS = ["chaotic", "precarious", "manageable", "predictable", "stable"] as const;

const TONES: Record<string, Tone> = { noAnd: "bad", yesAnd: "good", perilous: "bad", safe: "good" };
export const toneOf = ({ value }: Row): Tone => TONES[value] ?? "mixed";

async function consult(turn: Turn, table: string, words: string): Promise<Row> {
  const drawn = await turn.draw(table);
  const { die, name, text: meaning, label } = drawn.fact;
  const tone = toneOf(drawn);
  if (words) turn.say(quote(words));
  if (die?.sides) turn.say({ kind: "dice", label, dice: [{ ...die, tone }] });
  turn.say(verdict(tone, name), ...(meaning ? [line(meaning)] : []));
  return drawn;
}

export const ask = defineAction({
  id: "nomadic.ask",
  actor: "none",
  input: { likelihood: choice(LIKELIHOODS), question: text(LIMITS.line) },
  run: async (turn, input) => void (await consult(turn, `nomadic.question.${input.likelihood}`, input.question)),
});

/** A button for each die that the nomad can roll now. */
export function checkOffers(self: Nomad): Offer[] {
  const offer = (skill: string, label: Text, die: number) =>
    ({ label, die, odds: checkOdds(die), action: "nomadic.check", input: { skill } }) satisfies Offer;
  return [
    ...SKILLS.map((skill) => offer(skill, skillName(skill), self.skills[skill].current)),
    ...(self.determination ? [offer("determination", t("field.nomad.determination"), DETERMINATION_DIE)] : []),
  ];
}

export const risk = defineAction({
  id: "nomadic.risk",
  actor: nomad,
  input: { situation: choice(SITUATIONS, "precarious"), attempt: text(LIMITS.line) },
  async run(turn, input) {
    const self = living(turn);
    const { value } = await consult(turn, `nomadic.risk.${input.situation}`, input.attempt);
    const level = value === "perilous" || value === "risky" ? value : "";
    self.risk = { level, card: level && turn.id };
  },
  offers: ({ self, id }) => (self.system.risk.card === id ? checkOffers(self.system) : []),
});
