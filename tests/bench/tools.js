// Our own time for what is not one game's action: the table's windows, the log, items, exports and odds.
import { longLog, manyItems } from "./large.js";
import { median, ms, profiler } from "./profile.js";

const SAMPLES = 5;

const ODDS = {
  "nomadic.check": { die: 8 },
  "nuradan.task": { dice: 9, difficulty: 3 },
  "nuradan.opposed": { dice: 9, against: 7 },
  "starseed.attempt": { dice: 5, needed: 2 },
  "sojourners.encounter": { modifier: 9, successes: 8, failures: 5 },
  "nowhere.test": { modifier: 5, target: 16 },
};

const lines = (count, word) => Array.from({ length: count }, (_, i) => `${i + 1}. A ${word} by milestone ${i * 7}`);

async function furnish(gm, large) {
  const size = large ? 10 : 1;
  const uuid = await gm.create({ from: "nuradan.maren", system: { log: longLog(large ? 10_000 : 200) } });
  const party = [];
  for (let i = 0; i < 4 * size; i++) party.push(await gm.create({ from: "nuradan.borrin" }));
  if (large) await manyItems(gm, uuid);
  const tables = Array.from({ length: 10 * size }, (_, i) => ({
    name: `Road ${i}`,
    formula: "1d20",
    results: lines(20, "cairn").map((name, row) => ({
      name,
      description: `<p>${name}</p>`,
      range: [row + 1, row + 1],
    })),
  }));
  const own = await gm.run(async (tables) => (await RollTable.createDocuments(tables))[0].id, tables);
  return { uuid, party, own, size };
}

export async function toolTimes(table, large) {
  const gm = await table.join("gm");
  const { uuid, party, own, size } = await furnish(gm, large);
  const measure = await profiler([gm]);
  const results = {};
  async function time(name, work, after) {
    const samples = [];
    for (let i = 0; i < SAMPLES; i++) {
      samples.push((await measure(() => work(i))).own);
      await after?.();
    }
    results[name] = `${ms(median(samples))} / ${ms(Math.max(...samples))}`;
  }
  const click = (name) => gm.page.getByRole("button", { name }).last().dispatchEvent("click");
  const type = (box, text) =>
    gm.page.locator(`[data-local=${box}]`).evaluate((control, value) => {
      Object.assign(control, { value }).dispatchEvent(new Event("input", { bubbles: true }));
    }, text);
  const closeAll = () =>
    gm.run(async () => {
      for (const each of foundry.applications.instances.values()) if (each.hasFrame) await each.close();
    });
  const tool = async (index) => {
    await gm.page.locator(".wm-tools button").nth(index).dispatchEvent("click");
    await gm.page.locator(".wm-window .wm-part:not([hidden])").first().waitFor();
  };
  const withCard = async (work) => {
    const count = await gm.run(() => game.messages.size);
    await work();
    await gm.page.waitForFunction((count) => game.messages.size > count, count);
  };

  await time("Oracle browser: open", () => tool(0), closeAll);
  await tool(0);
  await time("Oracle browser: search", (i) => type("search", "milestone".slice(0, i + 1)));
  await time("Oracle browser: draw", () => withCard(() => click(/^Road 0/)));
  await click("Make a table");
  await time("Pasted list: preview", (i) => type("pasted", lines(100 * size - i, "ford").join("\n")));
  await closeAll();
  await time("`draw`, a group of tables", () => gm.run(() => game.system.api.draw("nomadic.wildlife").then(() => {})));
  await time("`draw`, a GM's table", () => gm.act(null, "table.draw", { table: `world.${own}` }));
  await time("Card: reroll a row", () => click(/^Reroll/));

  await time("Roll request: open", () => tool(2), closeAll);
  await tool(2);
  await time("Roll request: send", () =>
    withCard(() => gm.page.locator(".wm-window .wm-large").dispatchEvent("click")),
  );
  await closeAll();
  await time("Roll request: answer", async (i) =>
    withCard(() =>
      gm.page
        .locator("#chat [data-offer]", { hasText: "Borrin" })
        .nth(-1 - i)
        .dispatchEvent("click"),
    ),
  );
  await time("Safety window: open", () => tool(1), closeAll);
  await time("Safety: pause", () => gm.act(null, "safety.pause"));

  const sheet = await gm.open(uuid);
  const tab = (name) => sheet.locator(".wm-tabs").getByRole("button", { name }).dispatchEvent("click");
  const items = await gm.run((uuid) => fromUuidSync(uuid).itemTypes.nuradanGear.map(({ id }) => id), uuid);
  await time(
    "Inventory: show",
    () => tab("Inventory"),
    () => tab("Notes"),
  );
  await tab("Inventory");
  await time("Inventory: add", (i) => gm.act(uuid, "item.add", { type: "nuradanGear", name: `Flint ${i}` }));
  await time("Inventory: reorder", (i) => gm.act(uuid, "item.move", { item: items[i % 2] }));
  await time(
    "Inventory: give",
    () => gm.act(uuid, "item.give", { item: items[0], to: party[0] }),
    () => gm.undoLast(),
  );

  await time(
    "Log: show",
    () => tab("Log"),
    () => tab("Notes"),
  );
  await tab("Log");
  await time("Log: write", () => gm.act(uuid, "log.write", { text: "The ford was dry." }));
  await time("Log: edit an old entry", (i) => gm.act(uuid, "log.edit", { entry: `entry${i}`, text: "Not so." }));
  await time("Log: search all of it", (i) => type("logSearch", "quagmire".slice(0, i + 3)));
  await type("logSearch", "");
  await time("Log: export Markdown", () => gm.log(uuid));
  await time("Log: export to the journal", async (i) => {
    await sheet.locator("[data-do=exportToJournal]").dispatchEvent("click");
    await gm.page.waitForFunction((i) => game.journal.size > i, i);
  });
  await time("`odds`, all six", () =>
    gm.run((odds) => Promise.all(odds.map((each) => game.system.api.odds(...each))), Object.entries(ODDS)),
  );
  return results;
}
