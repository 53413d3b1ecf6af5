import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { WebSocket } from "ws";
import { createHero, expect, refusal, test } from "./table.js";

test("the world survives a restart", async ({ table }) => {
  const first = await table();
  const gm = await first.join("gm");
  await createHero(gm, { system: { level: 4 }, items: [{ name: "Rope", type: "gear" }] });
  await gm.evaluate(() => game.settings.set("fixture", "pace", 3));
  await gm.close();
  await first.close();
  const again = await (await table()).join("gm");
  const read = () =>
    game.actors.map((actor) => [actor.system.level, actor.items.size, game.settings.get("fixture", "pace")]);
  expect(await again.evaluate(read)).toEqual([[4, 1, 3]]);
});

test("a prefix holds every route", async ({ table }) => {
  const { url, join } = await table({ prefix: "/vtt" });
  const gm = await join("gm");
  expect(await gm.evaluate(() => foundry.utils.getRoute("a/b"))).toBe("/vtt/a/b");
  expect((await fetch(`${url}/systems/fixture/system.json`)).status).toBe(200);
  expect((await fetch(new URL("/systems/fixture/system.json", url))).status).toBe(404);
});

test("bad options are refused by name", async ({ table }) => {
  for (const options of [{ core: 12 }, { port: -1 }, { latency: NaN }, { prefix: "a b" }, { system: "nowhere" }]) {
    await expect(table(options)).rejects.toThrow(Object.keys(options)[0]);
  }
});

test("another origin cannot open the socket", async ({ table }) => {
  const { url } = await table();
  const socket = new WebSocket(`${url}/socket?user=usergm0000000000`, { origin: "http://example.test" });
  expect((await once(socket, "error"))[0].message).toContain("403");
});

test("requests are logged, delayed and failed on demand", async ({ table }) => {
  const host = await table();
  const gm = await host.join("gm");
  const id = await createHero(gm);
  expect(host.requests).toMatchObject([{ user: "gm", action: "create", type: "Actor", ids: [id] }]);
  host.setLatency(200);
  host.failNext({ action: "update", type: "Actor" });
  const rename = () => game.actors.contents[0].update({ name: "Bo" }).then(({ name }) => name);
  const started = Date.now();
  expect(await refusal(gm, rename)).toContain("refused");
  expect(await gm.evaluate(rename)).toBe("Bo");
  expect(Date.now() - started).toBeGreaterThan(390);
});

test("a dropped client catches up", async ({ table }) => {
  const host = await table();
  const [gm, player] = [await host.join("gm"), await host.join("player1")];
  await createHero(gm);
  host.disconnect("player1");
  await gm.evaluate(() => game.actors.contents[0].update({ "system.level": 7 }));
  await gm.evaluate(() => ChatMessage.create({ content: "Missed" }));
  await expect(player.locator("#chat .message-content")).toHaveText("Missed");
  expect(await player.evaluate(() => [game.socket.connected, game.actors.contents[0].system.level])).toEqual([true, 7]);
});

test("a player is held to a player's permissions", async ({ table }) => {
  const { join } = await table();
  const [gm, player] = [await join("gm"), await join("player1")];
  await createHero(gm, { name: "Mine", ownership: { [await player.evaluate(() => game.user.id)]: 3 } });
  await createHero(gm, { name: "Theirs", ownership: { default: 2 } });
  await gm.evaluate(() => ChatMessage.create({ content: "Hello" }));
  const refused = [
    () => Actor.create({ name: "New", type: "hero" }),
    () => JournalEntry.create({ name: "New" }),
    () => game.settings.set("fixture", "pace", 2),
    () => game.actors.getName("Theirs").update({ name: "X" }),
    () => game.actors.getName("Theirs").createEmbeddedDocuments("Item", [{ name: "X", type: "gear" }]),
    () => game.actors.getName("Mine").update({ "ownership.default": 3 }),
    () => game.messages.contents[0].update({ content: "X" }),
    () => ChatMessage.create({ content: "X", author: game.users.activeGM.id }),
    () => game.user.update({ role: 4 }),
  ];
  for (const task of refused) expect(await refusal(player, task), String(task)).toContain("lacks permission");
  const allowed = [
    () => game.actors.getName("Mine").createEmbeddedDocuments("Item", [{ name: "X", type: "gear" }]),
    () => Macro.create({ name: "Mine", type: "script" }),
    () => game.users.activeGM.query("fixture.who", {}),
  ];
  for (const task of allowed) expect(await refusal(player, task), String(task)).toBe("");
  expect(await refusal(player, () => game.users.getName("gm2").query("fixture.who", {}))).toContain("not active");
});

test("the command line serves a table, and saves it when stopped", async ({ page }, testInfo) => {
  const world = testInfo.outputPath("world");
  const options = ["--port", "0", "--core", "13", "--world", world, "--system", "tests/host/fixture"];
  const child = spawn(process.execPath, ["host/cli.ts", ...options]);
  const exited = once(child, "exit");
  try {
    await page.goto(/http\S+/.exec(await once(child.stdout, "data"))[0]);
    await page.getByRole("link", { name: "gm Gamemaster" }).click();
    await page.waitForFunction(() => globalThis.game?.ready && game.release.generation === 13);
    await createHero(page);
  } finally {
    child.kill("SIGINT");
  }
  expect(await exited).toEqual([0, null]);
  expect(JSON.parse(await readFile(`${world}/actors.json`, "utf8"))).toMatchObject([{ name: "Ada" }]);
});
