// A connection that drops in the middle of an action.
import { expect, test } from "../support/test.js";

/** The line goes dead before anyone notices, but for writes to one type of document. It stays down until `reconnect`. */
const cutLine = (client, spared = "no") =>
  client.run((spared) => {
    const send = Reflect.get(WebSocket.prototype, "send");
    WebSocket.prototype.send = function (text) {
      if (JSON.parse(text).request?.type === spared) send.call(this, text);
      else globalThis.swallowed = true;
    };
    const back = Promise.withResolvers();
    const { setTimeout: wait } = globalThis;
    globalThis.setTimeout = (work, ms) => void back.promise.then(() => wait(work, ms));
    globalThis.reconnect = () => {
      globalThis.setTimeout = wait;
      WebSocket.prototype.send = send;
      back.resolve();
    };
  }, spared);

test("an action lost in a dropped connection does not count, even if another GM then does the same", async ({
  table,
  gm,
}) => {
  const second = await table.join("gm2");
  const uuid = await gm.create({ from: "nomadic.ilse" });
  await gm.undo(await gm.act(uuid, "nomadic.focus"));
  for (const client of [gm, second]) await client.dice([9, 10]);
  await second.run(() => game.system.api.odds("nomadic.check", { die: 4 }));
  await cutLine(gm);
  const lost = gm.act(uuid, "nomadic.check", { skill: "learn" }).catch((error) => error.message);
  await gm.page.waitForFunction(() => globalThis.swallowed);
  table.host.disconnect("gm");
  await second.page.waitForFunction(() => game.user.isActiveGM);
  await second.act(uuid, "nomadic.check", { skill: "learn" });
  await gm.run(() => reconnect());
  expect(await lost).toContain("nothing was changed");
  await expect(second.cards).toHaveText([/Undone/, /Success/, /does not count/]);
  expect((await second.state(uuid)).skills.learn.current).toBe(8);
});

test("a connection that drops while a pack loads refuses the action, which then works", async ({ table, gm }) => {
  const uuid = await gm.create({ from: "nuradan.maren" });
  const take = () => gm.act(uuid, "nuradan.take", { item: "shield" });
  table.host.setLatency(1000);
  await gm.run(() => {
    const pack = game.packs.get("waymark.nuradan-items");
    const load = pack.getDocuments.bind(pack);
    pack.getDocuments = () => (globalThis.loading = load());
  });
  const refusal = take().catch((error) => error.message);
  await gm.page.waitForFunction(() => !!globalThis.loading);
  table.host.disconnect("gm");
  table.host.setLatency(0);
  expect(await refusal).toContain("The connection to the server is down. Nothing was changed.");
  await gm.page.waitForFunction(() => game.socket.connected);
  await take();
  await expect(gm.cards).toHaveText([/Shield/]);
});

const ITEM_ACTIONS = [
  ["nuradan.gainTrait", { name: "Dazed" }],
  ["nuradan.drop", { item: "Lockpicks", quantity: 1 }],
  ["nuradan.loseTrait", { trait: "Stealth" }],
];

for (const spared of ["Item", "Actor", "no"]) {
  test(`an action on items is taken back whole when a drop lets ${spared} writes through`, async ({ table, gm }) => {
    const second = await table.join("gm2");
    const uuid = await gm.create({ from: "nuradan.maren" });
    const state = (client) =>
      client.run(async (uuid) => {
        const actor = fromUuidSync(uuid);
        const items = actor.items.map(({ name, system }) => `${name} ${system.quantity}`).sort();
        return { items, log: await game.system.api.exportLog(actor) };
      }, uuid);
    for (const [action, input] of ITEM_ACTIONS) {
      let expected = await state(gm);
      await cutLine(gm, spared);
      table.host.requests.length = 0;
      table.host.setLatency(600);
      const lost = gm.act(uuid, action, input).catch((error) => error.message);
      await gm.page.waitForFunction(() => globalThis.swallowed && delete globalThis.swallowed);
      await expect.poll(() => table.host.requests.length, { intervals: [10] }).toBe(spared === "no" ? 0 : 1);
      table.host.disconnect("gm");
      table.host.setLatency(0);
      await second.page.waitForFunction(() => game.user.isActiveGM);
      // What the second GM does in the same way meanwhile is theirs, and must stay.
      if (spared === "no") expected = await second.act(uuid, action, input).then(() => state(second));
      await gm.run(() => reconnect());
      expect(await lost, action).toContain("nothing was changed");
      expect(await state(gm), action).toEqual(expected);
      await second.page.waitForFunction(() => !game.user.isActiveGM);
    }
  });
}
