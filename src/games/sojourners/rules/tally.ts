// An encounter stores only its results. The tally, the ending and whose turn it is follow from them, so Undo mends all.
import { type Fact, line, verdict } from "../../../kernel/facts.ts";
import { inOrder } from "../../../kernel/lists.ts";
import { t } from "../../../kernel/text.ts";
import type { Community, Encounter } from "./models.ts";
import { type Scout } from "./state.ts";

export const encounterOf = (home: Community | undefined) => Object.values(home?.encounters ?? {})[0];

export function tallyOf(encounter: Encounter) {
  const tally = { successes: 0, failures: 0, ending: "" as "" | "won" | "thwarted" };
  for (const [, { successes }] of inOrder(encounter.results)) {
    if (successes) tally.successes = Math.min(encounter.successes, tally.successes + successes);
    else tally.failures += 1;
    if (tally.successes === encounter.successes) tally.ending = "won";
    if (tally.failures === encounter.failures) tally.ending = "thwarted";
    // A blind roll that a GM applies late can lie beyond the end.
    if (tally.ending) break;
  }
  return tally;
}

export function openEncounter(home: Community | undefined): Encounter | undefined {
  const encounter = encounterOf(home);
  return encounter && !tallyOf(encounter).ending ? encounter : undefined;
}

/** How often each of the party has rolled or cast. */
export const turnsTaken = (encounter: Encounter, party: Scout[]) =>
  party.map(({ uuid }) => Object.values(encounter.results).filter(({ actor }) => actor === uuid).length);

export function yetToRoll(encounter: Encounter, party: Scout[]): Scout[] {
  const turns = turnsTaken(encounter, party);
  return party.filter((_, i) => turns[i] === Math.min(...turns));
}

export function tallyFacts(encounter: Encounter): Fact[] {
  const { successes, failures, ending } = tallyOf(encounter);
  return [
    line(t("sojourners.tally.successes", { value: successes, max: encounter.successes }), "check"),
    line(t("sojourners.tally.failures", { value: failures, max: encounter.failures }), "xmark"),
    ...(ending ? [verdict(ending === "won" ? "good" : "bad", t(`sojourners.tally.${ending}`))] : []),
  ];
}
