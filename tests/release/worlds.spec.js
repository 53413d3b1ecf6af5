import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { models } from "../../tools/sources.ts";
import { openTable } from "../support/table.js";
import { expect, test } from "../support/test.js";

const FIXTURES = "tests/fixtures/worlds";
const essence = ({ _id, name, type, system, items = [] }) => ({ _id, name, type, system, items: items.map(essence) });

for (const format of readdirSync(FIXTURES)) {
  test(`a world saved in ${format} opens whole, and its actors survive export and import`, async ({
    browser,
    core,
  }, info) => {
    const world = info.outputPath("world");
    cpSync(join(FIXTURES, format), world, { recursive: true });
    const saved = (collection) => JSON.parse(readFileSync(join(FIXTURES, format, `${collection}.json`), "utf8"));
    const table = await openTable(browser, { core, world });
    const gm = await table.join("gm");
    for (const collection of ["actors", "items", "messages"]) {
      const loaded = await gm.run((collection) => game[collection].map((each) => each.toObject()), collection);
      expect(loaded.map(essence)).toMatchObject(saved(collection).map(essence));
    }
    await expect(gm.card.locator(".wm-card h3")).toBeVisible();

    const opened = await gm.run(async () => {
      const types = new Set();
      for (const { sheet, type } of [...game.actors, ...game.items]) {
        await sheet.render({ force: true });
        if (sheet.element.querySelector(".wm-part:not([hidden])")) types.add(type);
        await sheet.close({ animate: false });
      }
      return [...types];
    });
    expect(opened.toSorted()).toEqual(models.map(({ type }) => type).toSorted());

    for (const actor of new Map(saved("actors").map((each) => [each.type, each])).values()) {
      const [download] = await Promise.all([
        gm.page.waitForEvent("download"),
        gm.run((id) => game.actors.get(id).exportToJSON(), actor._id),
      ]);
      const copy = await gm.run(
        async ([type, json]) => (await (await Actor.create({ name: "Blank", type })).importFromJSON(json)).toObject(),
        [actor.type, readFileSync(await download.path(), "utf8")],
      );
      expect({ ...essence(copy), _id: actor._id }).toMatchObject(essence(actor));
    }
    await table.close();
    expect(table.problems).toEqual([]);
  });
}
