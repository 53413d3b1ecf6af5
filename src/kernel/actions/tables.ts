import { defineAction } from "../action.ts";
import type { Fact } from "../facts.ts";
import { integer, optional, reference } from "../shape.ts";
import { drawn } from "../tables.ts";
import { content, refuse, t } from "../text.ts";

/** Gives a drawn row its reroll button. */
export const rerollable = (fact: Extract<Fact, { kind: "row" }>): Fact => ({
  ...fact,
  again: { action: "table.reroll", input: { table: fact.table } },
});

const draw = defineAction({
  id: "table.draw",
  actor: "none",
  /** `table` may name a group. `row` picks by hand, counting from 1. */
  input: { table: reference, row: optional(integer(1, 10_000)) },
  async run(turn, { table: key, row }) {
    const tables = await turn.tables(key);
    const [first] = tables;
    const isGroup = first.key !== key;
    turn.title = isGroup ? t(`group.${key}`) : content(first.name);
    if (row) {
      const picked = (!isGroup && first.rows[row - 1]) || refuse("table.noRow", { table: turn.title, row });
      return turn.say(rerollable({ ...drawn(first, picked).fact, label: t("table.picked") }));
    }
    for (const table of tables) turn.say(rerollable((await turn.draw(table.key, { bulk: isGroup })).fact));
  },
});

const reroll = defineAction({
  id: "table.reroll",
  actor: "none",
  card: "new-or-continued",
  input: { table: reference },
  async run(turn, { table }) {
    const index = turn.facts.findLastIndex((fact) => fact.kind === "row" && fact.table === table);
    const { fact } = await turn.draw(table, { secret: turn.facts[index]?.secret });
    turn.facts[index < 0 ? turn.facts.length : index] = rerollable(fact);
  },
});

export const tableActions = [draw, reroll];
