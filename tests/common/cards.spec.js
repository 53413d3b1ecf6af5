import { button, expect, test } from "../support/test.js";

async function failedCheck(roller, uuid) {
  await roller.dice([1, 10]);
  return roller.act(uuid, "nomadic.check", { skill: "learn" });
}

test("a card is the same after a reload, and its buttons work once", async ({ table, gm, player }) => {
  const uuid = await gm.create({ from: "nomadic.ilse" });
  await failedCheck(player, uuid);
  await expect(button(player.card, "Body")).toBeVisible();
  const before = await player.card.locator(".wm-card").innerHTML();
  await player.load();
  await expect(button(player.card, "Body")).toBeVisible();
  expect(await player.card.locator(".wm-card").innerHTML()).toBe(before);
  const rolls = await player.run(() =>
    game.messages.contents[0].rolls.map((roll) => [roll.constructor.name, roll.total, roll.outcome]),
  );
  expect(rolls).toEqual([["StepRoll", 1, "fail"]]);

  table.host.setLatency(200);
  await Promise.all([button(player.card, "Body").dblclick(), button(gm.card, "Body").click()]);
  await expect(player.page.locator("#chat [data-offer]")).toHaveCount(0);
  await expect(gm.cardOf(await gm.act(uuid, "log.write", { text: "Settled." }))).toBeVisible();
  expect([await gm.cards.count(), (await gm.state(uuid)).tracks.body]).toEqual([3, 1]);
});

test("the GM's card works for its actor's owner, and for nobody else", async ({ table, gm, player }) => {
  const other = await table.join("player2");
  const uuid = await gm.create({ from: "nomadic.ilse", observers: true });
  await gm.act(uuid, "nomadic.focus");
  await button(player.card, "Undo").click();
  await expect(gm.card).toContainText("Undone");

  const id = await failedCheck(gm, uuid);
  await expect(other.card).toContainText("Failure");
  await expect(other.card.locator(".wm-card button")).toHaveCount(0);
  await expect(other.act(uuid, "nomadic.focus")).rejects.toThrow("lack permission for Ilse");
  await expect(other.undo(id)).rejects.toThrow("cannot undo");
  const sheet = await other.open(uuid);
  await expect(button(sheet, "Learn")).toBeDisabled();
  await button(sheet, "Log").click();
  await expect(sheet.locator(".wm-entry")).toContainText("Failure");

  await gm.leave(player);
  const start = await player.state(uuid);
  await button(player.card, "Undo").click();
  await expect(player.notices).toContainText("needs a GM");
  expect(await player.state(uuid)).toEqual(start);
  await button(player.card, "Mind").click();
  await player.sees(uuid, { tracks: { mind: 1 } });
});

test("Undo restores the sheet and the log, and names a field that has changed since", async ({ gm, player }) => {
  const uuid = await gm.create({ from: "nomadic.ilse" });
  const start = [await gm.state(uuid), await gm.log(uuid)];
  await failedCheck(player, uuid);
  await player.act(uuid, "nomadic.check", { skill: "learn" });
  await button(player.cards.first(), "Undo").click();
  await expect(player.notices).toContainText("Learn of Ilse Okonkwo has changed since");
  await button(player.cards.nth(1), "Undo").click();
  await expect(player.card).toContainText("Undone");
  await button(player.cards.first(), "Undo").click();
  await expect(gm.cards).toHaveText([/Undone/, /Undone/]);
  await expect.poll(async () => [await gm.state(uuid), await gm.log(uuid)]).toEqual(start);
});

test("a write that fails leaves no cost without its card, and says so", async ({ table, gm, player }) => {
  const uuid = await gm.create({ from: "nomadic.ilse" });
  const start = await gm.run((uuid) => fromUuidSync(uuid).toObject().system, uuid);
  for (const failing of [
    { action: "create", type: "ChatMessage" },
    { action: "update", type: "Actor" },
  ]) {
    table.host.failNext(failing);
    await expect(failedCheck(player, uuid)).rejects.toThrow("could not be saved, so nothing was changed");
    expect(await gm.run((uuid) => fromUuidSync(uuid).toObject().system, uuid)).toEqual(start);
  }
  await expect(player.cards).toHaveText([/does not count/]);
  await expect(player.card.locator(".wm-card button")).toHaveCount(0);
});

test("the API refuses bad input by name and changes nothing", async ({ table, gm }) => {
  const uuid = await gm.create({ from: "nomadic.ilse" });
  let messages;
  const writes = await table.writes(async () => {
    messages = await gm.run((uuid) => {
      const { act, undo, draw, odds, exportLog } = game.system.api;
      const nomad = fromUuidSync(uuid);
      const calls = [
        act(nomad, "nomadic.check", { skill: "luck" }),
        act(nomad, "nomadic.check"),
        act(nomad, "nomadic.check", "muscle"),
        act(nomad, "nomadic.fly"),
        act(nomad),
        act(undefined, "nomadic.focus"),
        act(nomad, "log.write", { text: "x".repeat(10_001) }),
        undo({}),
        draw("nomadic.moons"),
        odds("nomadic.check", { die: 7 }),
        odds("luck"),
        exportLog("Ilse"),
      ];
      return Promise.all(calls.map((call) => call.then(String, (error) => error.message)));
    }, uuid);
  });
  const causes = [
    "“luck”",
    "skill is missing",
    "“muscle”",
    "“nomadic.fly”",
    "action",
    "actor",
    "10000",
    "card",
    "“nomadic.moons”",
    "“7”",
    "“luck”",
    "actor",
  ];
  expect(messages).toEqual(causes.map((cause) => expect.stringContaining(cause)));
  expect(writes).toEqual([]);
});

test("a GM's copy of a table is used everywhere, whatever its holes, until it is deleted", async ({ gm, player }) => {
  const uuid = await gm.create({ from: "nomadic.ilse" });
  const override = (rows) =>
    gm.run(async (rows) => {
      for (const old of game.tables.contents) await old.delete();
      const results = rows?.map(([name, ...range]) => ({ type: "text", name, range }));
      if (rows)
        await RollTable.create({
          name: "Mine",
          formula: "1d6",
          flags: { waymark: { key: "nomadic.gravity" } },
          results,
        });
    }, rows);
  const scan = async (...dice) => {
    await player.dice([6, 10], ...dice);
    await player.act(uuid, "nomadic.scan");
  };
  await override([
    ["Feather", 1, 2],
    ["Lead", 2, 3],
  ]);
  await scan([2, 6]);
  await expect(player.card).toContainText("Feather, Lead");
  await scan([6, 6], [4, 4]);
  await expect(player.card).toContainText(/Lead/);
  await override([]);
  await expect(scan()).rejects.toThrow("“Mine” has no rows");
  await override();
  await scan([2, 6]);
  await expect(player.card).toContainText("Low gravity");
});

test("a request that reaches a GM in two tabs counts once", async ({ table, gm }) => {
  const uuid = await gm.create({ from: "nuradan.maren" });
  const tabs = [gm, await table.join("gm")];
  const user = await gm.run(() => game.user.id);
  const common = { kind: "act", user, mode: "public", thrown: [], actor: uuid, action: "nuradan.gainTrait" };
  const ask = (tab, id) =>
    tab.run((request) => CONFIG.queries["waymark.write"](request), {
      ...common,
      id,
      input: { name: id },
    });
  table.host.setLatency(200);
  const [together, late] = ["together00000000", "late000000000000"];
  expect(await Promise.all(tabs.map((tab) => ask(tab, together)))).toEqual([{ value: together }, { value: together }]);
  await ask(tabs[0], late);
  await expect(tabs[1].cards).toHaveCount(2);
  expect(await ask(tabs[1], late)).toEqual({ value: late });
  for (const tab of tabs) {
    const names = await tab.run((uuid) => fromUuidSync(uuid).items.map(({ name }) => name), uuid);
    expect(names.filter((name) => name.endsWith("000"))).toEqual([together, late]);
    await expect(button(tab.cards, "Undo")).toHaveCount(2);
  }
});

test("a request without a card that reaches a GM's second tab late counts once", async ({ table, gm }) => {
  const [nomad, maren] = [await gm.create({ from: "nomadic.ilse" }), await gm.create({ from: "nuradan.maren" })];
  const late = await table.join("gm");
  const user = await gm.run(() => game.user.id);
  const picks = await gm.run((uuid) => fromUuidSync(uuid).items.find(({ name }) => name === "Lockpicks").id, maren);
  const counts = (tab) =>
    tab.run(
      ([nomad, maren, picks]) => [
        fromUuidSync(nomad).system.resources,
        fromUuidSync(maren).items.get(picks).system.quantity,
      ],
      [nomad, maren, picks],
    );
  const [resources, quantity] = await counts(gm);
  const requests = [
    { id: "actor00000000000", actor: nomad, input: { field: "resources", by: 1 } },
    { id: "item000000000000", actor: maren, input: { field: "quantity", by: -1, item: picks } },
  ].map((own) => ({ kind: "act", user, mode: "public", thrown: [], action: "sheet.adjust", ...own }));
  for (const tab of [gm, late]) {
    for (const request of requests) {
      expect(await tab.run((request) => CONFIG.queries["waymark.write"](request), request)).toEqual({ value: null });
    }
    await expect.poll(() => counts(late)).toEqual([resources + 1, quantity - 1]);
  }
});
