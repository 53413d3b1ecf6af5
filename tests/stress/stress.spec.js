import { gameIds } from "../../tools/sources.ts";
import { expect, test } from "../support/test.js";
import { stress } from "./stress.js";

for (const game of gameIds) {
  test(`${game} survives four users at once, dropped connections and reloads`, async ({ table, core }) => {
    test.slow();
    const { undone } = await stress(table, game, { actions: 60, seed: core, troubleEvery: 5 });
    expect(undone).toBeGreaterThan(20);
  });
}
