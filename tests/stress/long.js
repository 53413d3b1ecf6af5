// npm run stress -- [--actions N] [--seed N] [--core 13|14] [GAME…]
import { parseArgs } from "node:util";
import { chromium, expect } from "@playwright/test";
import { launchOptions } from "../../tools/browser.ts";
import { gameIds } from "../../tools/sources.ts";
import { openTable } from "../support/table.js";
import { stress } from "./stress.js";

const number = (initial) => ({ type: "string", default: String(initial) });
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { actions: number(2000), seed: number(1), core: number(14) },
});
// Each world is played for this long, then undone. A real table's chat is cleared from time to time, too.
const PER_WORLD = 500;

const browser = await chromium.launch(launchOptions());
try {
  for (const game of positionals.length ? positionals : gameIds) {
    const total = {};
    for (let world = 0; world * PER_WORLD < Number(values.actions); world++) {
      const table = await openTable(browser, { core: Number(values.core) });
      const options = {
        actions: Math.min(PER_WORLD, Number(values.actions)),
        seed: Number(values.seed) + world,
        troubleEvery: 12,
      };
      const { kinds, ...tally } = await stress(table, game, options);
      await table.close();
      expect(table.problems).toEqual([]);
      for (const [name, count] of Object.entries(tally)) total[name] = (total[name] ?? 0) + count;
      total.kinds = Math.max(total.kinds ?? 0, kinds);
    }
    console.log(game, JSON.stringify(total));
  }
} finally {
  await browser.close();
}
