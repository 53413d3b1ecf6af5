// Saves a played world with every type, as the fixture for the present format. It never replaces one.
import { existsSync } from "node:fs";
import { chromium } from "@playwright/test";
import { FORMAT } from "../../src/kernel/model.ts";
import { launchOptions } from "../../tools/browser.ts";
import { gameIds } from "../../tools/sources.ts";
import { longLog } from "../bench/large.js";
import { gather, movesOf, playAWhile } from "../support/party.js";
import { openTable } from "../support/table.js";

const world = `tests/fixtures/worlds/format-${FORMAT}`;
if (existsSync(world)) throw new Error(`${world} is what a release saved, and must not change.`);

const browser = await chromium.launch(launchOptions());
const table = await openTable(browser, { world });
const gm = await table.join("gm");
for (const game of gameIds) {
  const moves = await movesOf(game);
  await playAWhile(gm, moves, await gather(gm, moves), { count: 18 });
}
await gm.create({ from: "nomadic.ilse", name: "Old hand", system: { log: longLog(125) } });
await gm.run(async () => {
  const packs = game.packs.filter(({ documentName }) => documentName === "Item");
  const items = (await Promise.all(packs.map((pack) => pack.getDocuments()))).flat();
  await Item.createDocuments([...new Map(items.map((item) => [item.type, game.items.fromCompendium(item)])).values()]);
});
await gm.setting("games", { ids: gameIds });
await gm.setting("topics", { list: [{ kind: "veil", text: "Spiders" }] });
await table.close();
await browser.close();
