// Facts as plain sentences, for exports, search and screen readers.
import type { Fact } from "./facts.ts";
import type { Entry } from "./log.ts";
import { signed, t, type Translate } from "./text.ts";

export function sentence(fact: Fact, translate: Translate): string {
  if (fact.kind === "art") return "";
  if (fact.kind === "row") {
    const name = translate(t("fact.pair", { label: fact.label, value: fact.name }));
    return fact.text ? `${name} — ${translate(fact.text)}` : name;
  }
  if (fact.kind !== "dice") return translate(fact.text);
  const faces = fact.dice.map(({ sides, face }) => `${face} (d${sides})`).join(", ");
  const modifier = fact.modifier ? ` ${signed(fact.modifier, " ")}` : "";
  const total = fact.total === undefined ? "" : ` = ${fact.total}`;
  const target = fact.target === undefined ? "" : ` ${translate(t("fact.against", { target: fact.target }))}`;
  return translate(t("fact.pair", { label: fact.label ?? t("fact.dice"), value: faces + modifier + total + target }));
}

/** A chapter is an entry with a title and nothing else. */
export const isChapter = (entry: Entry) => entry.facts.length === 0;

export const entryText = (entry: Entry, translate: Translate) =>
  [translate(entry.title), ...entry.facts.map((fact) => sentence(fact, translate))].join("\n");

export const isOwnWords = (fact: Fact): fact is Fact & { text: string } =>
  fact.kind === "quote" && typeof fact.text === "string" && !fact.secret;
