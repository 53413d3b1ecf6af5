import type { Part } from "../../../foundry/ui/spec.ts";
import { sidesOf, type Table, tableOdds } from "../../../kernel/tables.ts";
import { content, t } from "../../../kernel/text.ts";
import { LIKELIHOODS, SITUATIONS, toneOf } from "../rules/oracles.ts";

type Tables = Record<string, Table>;

function rung(table: Table | undefined, action: string, input: Record<string, string>) {
  const die = sidesOf(table?.formula ?? "");
  return { label: content(table?.label ?? ""), die, odds: tableOdds(table, toneOf), action, input };
}

export const riskLadder = (tables: Tables, typed: string) => ({
  title: t("nomadic.risk.title"),
  prompt: t("nomadic.risk.prompt"),
  local: "attempt",
  typed,
  rungs: SITUATIONS.map((situation) => rung(tables[`nomadic.risk.${situation}`], "nomadic.risk", { situation })),
});

export const questionLadder = (tables: Tables, typed: string) => ({
  title: t("nomadic.ask.title"),
  prompt: t("nomadic.ask.prompt"),
  local: "question",
  typed,
  rungs: LIKELIHOODS.map((likelihood) => rung(tables[`nomadic.question.${likelihood}`], "nomadic.ask", { likelihood })),
});

export const questionOracle: Part = {
  template: "nomadic/oracles",
  uses: "tables",
  view: ({ tables, local: { question } }) => ({
    ladders: [questionLadder(tables, typeof question === "string" ? question : "")],
  }),
};
