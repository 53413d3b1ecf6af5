// A fresh world on the stand-in, with a browser for each user who joins.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { startHost } from "../../host/server.ts";
import { Client } from "./client.js";

export const WRITES = ["create", "update", "delete"];

/** Always under a route prefix, so that every test also shows that nothing leaves it. */
export async function openTable(browser, { core = 14, world, system = process.env.WAYMARK_SYSTEM, ...options } = {}) {
  const folder = world ?? mkdtempSync(join(tmpdir(), "waymark-world-"));
  const host = await startHost({ world: folder, core, system, prefix: "/vtt", ...options });
  const contexts = [];
  const problems = [];
  return {
    host,
    core,
    /** Errors, failed requests and untranslated keys, from every client. */
    problems,

    async join(user, { theme = "light", language, welcome = false, ...settings } = {}) {
      const context = await browser.newContext({
        colorScheme: theme,
        viewport: { width: 1400, height: 950 },
        ...settings,
      });
      contexts.push(context);
      const page = await context.newPage();
      page.on("pageerror", (error) => problems.push(`${user}: ${error.stack}`));
      page.on("console", (entry) => entry.type() === "error" && problems.push(`${user}: ${entry.text()}`));
      page.on("request", (request) => {
        if (!/^(data|blob):/.test(request.url()) && !request.url().startsWith(host.url)) problems.push(request.url());
      });
      const client = await new Client(page, `${host.url}/game?user=${user}`).load();
      if (language) {
        await client.run((language) => void game.settings.set("core", "language", language), language);
        await client.load();
      }
      const isNew = () =>
        game.user.isActiveGM && !game.actors.size && !game.settings.get("waymark", "games").ids.length;
      if (!welcome && (await client.run(isNew))) {
        await page.waitForFunction(() => foundry.applications.instances.get("waymark-welcome")?.rendered);
        await client.run(async () => void (await foundry.applications.instances.get("waymark-welcome").close()));
      }
      return client;
    },

    /** The writes that `work` causes, each as "action Type". */
    async writes(work) {
      host.requests.length = 0;
      await work();
      const writes = host.requests.filter(({ action }) => WRITES.includes(action));
      return writes.map(({ action, type }) => `${action} ${type}`).sort();
    },

    async close() {
      for (const page of contexts.flatMap((context) => context.pages())) {
        const markup = await page.evaluate(() =>
          [...document.querySelectorAll(".waymark")].map((each) => each.outerHTML).join(),
        );
        problems.push(...(markup.match(/WAYMARK\.[\w.]+|\[object Object\]|\bNaN\b/g) ?? []));
      }
      await Promise.all(contexts.map((context) => context.close()));
      await host.close();
      if (!world) rmSync(folder, { recursive: true });
    },
  };
}
