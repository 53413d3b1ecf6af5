import { existsSync } from "node:fs";
import { cp } from "node:fs/promises";
import { join } from "node:path";
import { test as base, expect } from "@playwright/test";
import { ClassicLevel } from "classic-level";
import { startHost } from "../../host/server.ts";

export { expect };

export const TABLE_ID = "weather000000000";

async function buildFixture(directory) {
  await cp(join(import.meta.dirname, "fixture"), directory, { recursive: true });
  const rows = [
    { _id: "rain000000000000", name: "Rain", range: [1, 2] },
    { _id: "sun0000000000000", name: "Sun", range: [4, 6] },
  ];
  const pack = new ClassicLevel(join(directory, "packs/tables"), { valueEncoding: "json" });
  const table = { _id: TABLE_ID, name: "Weather", formula: "1d6", flags: { fixture: { key: "weather" } } };
  await pack.put(`!tables!${TABLE_ID}`, { ...table, results: rows.map((row) => row._id) });
  for (const row of rows) await pack.put(`!tables.results!${TABLE_ID}.${row._id}`, row);
  await pack.close();
}

/** `table(options)` starts a host on the fixture system. Each table of a test shares one world folder. */
export const test = base.extend({
  table: async ({ browser }, use, testInfo) => {
    const [system, world] = [testInfo.outputPath("system"), testInfo.outputPath("world")];
    const [hosts, contexts, errors] = [[], [], []];
    await use(async (options) => {
      if (!existsSync(system)) await buildFixture(system);
      const host = await startHost({ system, world, ...options });
      hosts.push(host);
      async function join(user) {
        const context = await browser.newContext();
        contexts.push(context);
        const page = await context.newPage();
        page.on("pageerror", (error) => errors.push(error.stack));
        page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
        await page.goto(`${host.url}/game?user=${user}`);
        await page.waitForFunction(() => globalThis.game?.ready);
        return page;
      }
      return { ...host, join, errors };
    });
    for (const context of contexts) await context.close();
    for (const host of hosts) await host.close();
    expect(errors).toEqual([]);
  },
});

export const createHero = (page, data) =>
  page.evaluate(async (given) => (await Actor.create({ name: "Ada", type: "hero", ...given })).id, data);

/** Runs `task` in the page, and gives the message of what it throws. */
export const refusal = (page, task) =>
  page.evaluate(task).then(
    () => "",
    (error) => error.message,
  );
