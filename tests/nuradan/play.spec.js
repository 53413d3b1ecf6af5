import { button, expect, expectAccessible, expectRoomForLongLabels, test } from "../support/test.js";

const faces = (client, ...list) => client.dice(...list.map((face) => [face, 6]));
const items = (client, uuid) =>
  client.run(
    (uuid) =>
      fromUuidSync(uuid)
        .items.contents.sort((a, b) => a.sort - b.sort)
        .map(({ name }) => name),
    uuid,
  );
const lineOf = (sheet, name) => sheet.locator(".nu-line[data-item]", { hasText: name });

async function press(scope, ...names) {
  for (const name of names) await button(scope, name).click();
}

async function typeInChat({ page }, text) {
  await page.locator("#chat-message").fill(text);
  await page.keyboard.press("Enter");
}

test("a GM and two players create characters, fight an NPC, carry loot, camp and level up", async ({
  table,
  gm,
  player,
}) => {
  test.slow();
  const second = await table.join("player2");
  const ada = await gm.create({ name: "Ada", type: "nuradanCharacter" });
  const bo = await gm.create({ name: "Bo", type: "nuradanCharacter", owners: ["player2"] });
  const bandit = await gm.create({ from: "nuradan.bandit", owners: [], observers: true });
  const [adas, bos] = [await player.open(ada), await second.open(bo)];
  await press(adas, "Elf", "Raise Strength", "Raise Dexterity", "Raise Dexterity", "Weaponry", "Set out");
  await expect(player.notices).toContainText("Pick exactly 2 specializations");
  await press(adas, "Stealth", "Sword", "Chainmail", "Torches", "Set out");
  await player.sees(ada, { str: 2, dex: 4, int: 1 });
  await press(bos, "Random character");
  await second.sees(bo, { created: true });

  await press(adas, "Opposed roll", "Road Bandit", "Strength", "Weaponry", "Sword", "Greedy", "Challenge");
  await expect(second.card).toContainText("Waiting for Road Bandit");
  await expect(button(second.card, "Answer")).toHaveCount(0);
  await press(second.card, "Bo helps Ada");
  await expect(bos).toContainText("Help Ada");
  await press(bos, "Intelligence", "Add my dice");
  await expect(gm.card).toContainText("Bo: Intelligence");
  await press(gm.card, "Answer as Road Bandit");
  const bandits = await gm.open(bandit);
  await faces(gm, 2, 4, 2, 4, 1, 1, 1, 1, 1, 1);
  await press(bandits, "Noisy", "Roll");
  await expect(player.card).toContainText("Ada wins");
  await expect(button(player.card, "Apply")).toHaveCount(0);
  await button(gm.card, "Apply").dblclick();
  await expect(bandits).toContainText("Critically Injured");
  await expect(gm.cards).toHaveCount(3);
  await expectAccessible(gm);

  await press(bandits, "Inventory", "Coins", "Give to Ada", "Sword", "Give to Ada");
  await press(adas, "Inventory");
  await expect(adas).toContainText(/Encumbered \(0\).*Load 6 of 6 CC.*Coins\s×30/s);
  await adas.getByLabel("Amount of CON").fill(" 2 ");
  await press(adas, "Damage");
  await expect(adas).toContainText("Encumbered (2)");

  await gm.close(bandit);
  const gms = await gm.open(ada);
  await press(gms, "Journey", "Evening");
  await expect(bos).toContainText("Day 1, Evening");
  await press(gms, "Party sleeps safely");
  await expect(adas).toContainText(/Day 2, Morning.*CON 6\/6/s);
  await press(gm.cards.filter({ hasText: "Party sleeps safely" }), "Undo");
  await expect(adas).toContainText(/Day 1, Evening.*CON 4\/6/s);
  await press(gms, "Party sleeps safely", "Party levels up");
  await press(player.card, "Spend a point: Ada");
  await press(adas, "Raise Strength");
  await expect(adas).toContainText(/Level 2.*CON 7\/7/s);
  await second.sees(bo, { level: 2, points: 1 });
  expect(await player.log(ada)).toMatch(/Ada wins.*gives Coins.*reaches level 2/s);
});

test("with no GM, a player builds a pool, sees its odds, rolls and repeats it", async ({ gm, player }) => {
  const maren = await gm.create({ from: "nuradan.maren" });
  const sheet = await player.open(maren);
  await gm.leave(player);
  await expect(sheet.getByRole("status")).toContainText(/3 dice.*Easy \(DS 1\): needs 2.*Success 56%/s);
  await faces(player, 6, 5, 2, 6, 3);
  await button(sheet, "Roll").dblclick();
  await expect(player.card).toContainText("Passed with 3 successes");
  await player.load();
  await expect(player.cards).toHaveCount(1);
  await expect(player.card.locator(".wm-die")).toHaveText([/^6/, /^6/, /^3/, /^5/, /^2/]);
  const rolls = await player.run(() =>
    game.messages.contents[0].rolls.map((roll) => [roll.constructor.name, roll.total]),
  );
  expect(rolls).toEqual([["ExplodingPoolRoll", 3]]);

  const again = await player.open(maren);
  await expect(button(again, "Repeat: 3 dice")).toBeVisible();
  await press(again, "Dexterity", "Thievery", "Lockpicks", "Hard");
  await again.getByLabel("Stitches").fill("<b>oil</b>,, <B>OIL</B>; ");
  await expect(again.getByRole("status")).toContainText("Pool of 8: 6 dice and 1 automatic success");
  await press(again, "Roll");
  await expect(player.card).toContainText(/<b>oil<\/b>.*4 left/s);
  await press(again, "Repeat: 8 dice");
  await expect(player.card).toContainText("3 left");
  await press(player.card, "Roll the same pool again");
  await expect(player.card).toContainText("2 left");

  await faces(player, 2, 1, 1, 1, 1, 1);
  await typeInChat(player, "/Pool 10d6 vs DS 2");
  await expect(player.card).toContainText(/Pool of 10.*Passed with 3 successes/s);
  await typeInChat(player, "/pool 99999999");
  await expect(player.notices).toContainText("from 1 to 100");
  await faces(player, 6, 2, 1, 1, 1, 1, 4);
  const bare = await player.run(async () => {
    const roll = await new (CONFIG.Dice.rolls.find(({ name }) => name === "ExplodingPoolRoll"))("8d6").evaluate();
    return [roll.formula, foundry.dice.Roll.fromJSON(JSON.stringify(roll)).total];
  });
  expect(bare).toEqual(["6d6x + 1", 4]);
});

test("a team roll gathers on one card, and a blind one gives nothing away", async ({ gm, player }) => {
  const maren = await gm.create({ from: "nuradan.maren" });
  const wolf = await gm.create({ from: "nuradan.wolf", owners: [] });
  const [sheet, wolfs] = [await player.open(maren), await gm.open(wolf)];
  await press(sheet, "Team roll", "Call for help");
  await press(wolfs, "Help Maren", "Fangs", "Fears Fire");
  await expect(wolfs.getByRole("status")).toContainText(/5 dice.*Hard \(DS 3\)/s);
  await expectAccessible(gm);
  await expectRoomForLongLabels(wolfs);
  await press(wolfs, "Add my dice");
  await expect(player.card).toContainText(/Grey Wolf.*5 dice/s);
  await player.mode("blind");
  await faces(player, 2, 2, 2, 2, 2);
  await press(player.card, "Roll together");
  await expect(gm.card).toContainText("Passed with 5 successes");
  await expect(player.card).toContainText("hidden from you");
  await expect(gm.cards).toHaveCount(1);
  expect(await player.log(maren)).not.toContain("Passed");
});

test("in combat, unlinked tokens are hurt apart and traits expire once with two GMs", async ({ table, gm, player }) => {
  await table.join("gm2");
  const maren = await gm.create({ from: "nuradan.maren" });
  const wolf = await gm.create({ from: "nuradan.wolf", owners: [] });
  await faces(gm, 6, 2, 1);
  const wolves = await gm.run(
    async (uuids) => {
      const scene = await Scene.create({ name: "Road", active: true });
      const data = await Promise.all(
        uuids.map(async (uuid) => (await fromUuidSync(uuid).getTokenDocument()).toObject()),
      );
      const tokens = await scene.createEmbeddedDocuments("Token", data);
      const combat = await CONFIG.Combat.documentClass.create({ active: true });
      await combat.createEmbeddedDocuments(
        "Combatant",
        tokens.map(({ id, actorId }) => ({ tokenId: id, sceneId: scene.id, actorId })),
      );
      await combat.rollAll();
      await combat.startCombat();
      return tokens.slice(1).map(({ actor }) => actor.uuid);
    },
    [maren, wolf, wolf],
  );
  expect(await gm.run(() => game.combat.turns.map(({ initiative }) => initiative))).toEqual([10, 4, 3]);

  const sheet = await player.open(maren);
  await press(sheet, "Opposed roll", "Grey Wolf 2", "Challenge");
  await press(gm.card, "Answer as");
  await faces(gm, 2, 4, 1, 1, 1);
  await press(await gm.open(wolves[1]), "Roll");
  await press(gm.card, "Apply 2 damage");
  await gm.sees(wolves[1], { damage: 2 });
  for (const other of [wolves[0], wolf]) await gm.sees(other, { damage: 0 });

  await press(sheet, "Traits");
  await sheet.getByLabel("Turns it lasts").fill("2");
  await sheet.getByLabel("New trait").fill("Hasted");
  await player.page.keyboard.press("Enter");
  await expect(sheet).toContainText("2 turns left");
  await gm.run(async () => void (await game.combat.nextTurn()));
  await expect(sheet).toContainText("1 turn left");
  await press(sheet, "End turn");
  await expect(player.card).toContainText("Hasted: worn off");
  await expect(player.cards.filter({ hasText: "End turn" })).toHaveCount(2);
});

test("gear is dragged, given and dropped, and 200 items redraw only the part that changed", async ({ gm, player }) => {
  const maren = await gm.create({ from: "nuradan.maren" });
  const borrin = await gm.create({ from: "nuradan.borrin" });
  const [sheet, other] = [await player.open(maren), await player.open(borrin)];
  await player.run(
    (uuids) => uuids.forEach((uuid, i) => fromUuidSync(uuid).sheet.setPosition({ left: 20 + i * 520, width: 500 })),
    [maren, borrin],
  );
  for (const each of [sheet, other]) await press(each, "Inventory");
  await lineOf(sheet, "Backpack").dragTo(lineOf(sheet, "Sword"));
  await expect
    .poll(async () => (await items(player, maren)).slice(3))
    .toEqual(["Small Backpack", "Sword", "Lockpicks"]);
  await lineOf(sheet, "Sword").dragTo(lineOf(other, "Coins"));
  await expect(lineOf(other, "Sword")).toHaveCount(2);
  await press(sheet, "Lockpicks", "Move up");
  await expect.poll(async () => (await items(player, maren)).slice(3)).toEqual(["Lockpicks", "Small Backpack"]);
  await sheet.getByLabel("How many").fill("2");
  await press(sheet, "Drop");
  await expect(lineOf(sheet, "Lockpicks")).toContainText("×3");
  await sheet.getByLabel("New item").fill("longbow");
  await press(sheet, "Add");
  await expect(sheet).toContainText("Load 4 of 9 CC");
  await expect(sheet.locator(".nu-slots .wm-marked")).toHaveCount(4);

  await player.run(async (uuid) => {
    const stones = Array.from({ length: 200 }, (_, i) => ({
      type: "nuradanGear",
      name: `Stone ${i}`,
      system: { weight: 1 },
    }));
    await fromUuidSync(uuid).createEmbeddedDocuments("Item", stones);
  }, maren);
  await expect(sheet.locator(".nu-slots .wm-marked")).toHaveCount(204);
  await expect(sheet).toContainText("Encumbered (195)");
  await sheet.locator(".wm-part-inventory").evaluate((part) => (part.dataset.untouched = "yes"));
  await player.update(maren, { "system.player": "Sam" });
  await expect(sheet.getByLabel("Player")).toHaveValue("Sam");
  await expect(sheet.locator("[data-untouched]")).toHaveCount(1);
});

test("every field survives a reload, and bad numbers change nothing", async ({ gm, player }) => {
  test.slow();
  const maren = await gm.create({ from: "nuradan.maren" });
  await player.open(maren);
  const held = await player.run(
    (uuid) =>
      ["Elf", "Stealth", "Sword"].map((name) => fromUuidSync(uuid).items.find((item) => item.name === name).uuid),
    maren,
  );
  const controls = (sheet) => sheet.locator(".wm-part :is(input, textarea)[name]");
  const read = (sheet) =>
    controls(sheet).evaluateAll((all) => all.map((each) => (each.type === "checkbox" ? each.checked : each.value)));
  async function open(uuid) {
    const sheet = await player.open(uuid);
    if (uuid === maren) await press(sheet, "Notes");
    await expect(sheet.locator("textarea")).toBeVisible();
    return sheet;
  }
  const typed = new Map();
  for (const uuid of [maren, ...held]) {
    const sheet = await open(uuid);
    const values = (await read(sheet)).map((value) => (typeof value === "boolean" ? !value : "3"));
    for (const [i, control] of (await controls(sheet).all()).entries()) {
      await (values[i] === "3" ? control.fill("3") : control.click());
    }
    typed.set(uuid, values);
    await player.close(uuid);
  }
  await gm.sees(held[2], { description: "3" });
  await player.load();
  for (const [uuid, values] of typed) expect(await read(await open(uuid))).toEqual(values);
  const weight = (await open(held[2])).getByLabel("Weight (dice added)");
  for (const bad of ["", "abc", "1d6", "2.5", "-1", "1e9"]) {
    await weight.fill(bad);
    await weight.press("Enter");
    await expect(weight).toHaveValue("3");
  }
  await expect(player.notices.last()).toContainText("from 0 to 20");
});

test("every page is accessible and has room for long labels", async ({ gm }) => {
  test.slow();
  const ada = await gm.create({ name: "Ada", type: "nuradanCharacter" });
  await gm.create({ from: "nuradan.borrin" });
  const sheet = await gm.open(ada);
  async function check(window = sheet) {
    await expectAccessible(gm);
    await expectRoomForLongLabels(window);
  }
  await press(sheet, "Rustling", "Chainmail");
  await check();
  await press(sheet, "Start blank");
  for (const item of ["elf", "stealth", "injury", "chainmailArmor", "lockpicks"])
    await gm.act(ada, "nuradan.take", { item });
  await gm.act(ada, "nuradan.gainTrait", { name: "Hasted", turns: 2 });
  await gm.act(ada, "nuradan.levelUp");
  await gm.act(ada, "nuradan.damage", { amount: 2 });
  await press(sheet, "Stealth", "Roll", "Impossible");
  await check();
  for (const steps of [
    ["Opposed roll", "Borrin", "Challenge"],
    ["Traits"],
    ["Inventory", "Lockpicks"],
    ["Journey"],
    ["Notes"],
    ["Log"],
  ]) {
    await press(sheet, ...steps);
    if (/Traits|Inventory/.test(steps[0])) await sheet.getByText("Add from the rulebook").click();
    await check();
  }
  const held = await gm.run(
    (uuid) =>
      fromUuidSync(uuid)
        .items.filter(({ name }) => /Elf|Lockpicks/.test(name))
        .map((item) => item.uuid),
    ada,
  );
  await gm.close(ada);
  for (const uuid of held) await check(await gm.open(uuid));
});
