import { button, expect, expectAccessible, expectRoomForLongLabels, test } from "../support/test.js";

const d6 = (...faces) => faces.map((face) => [face, 6]);

test("a child plays alone, from a blank robot to a letter, with no GM", async ({ gm, player }) => {
  const uuid = await gm.create({ name: "Robot", type: "robot" });
  const sheet = await player.open(uuid);
  await gm.leave(player);
  await sheet.getByLabel("My name is").fill("Bolt");
  await button(sheet, "Former probe").click();
  await button(sheet, "Mapmaker").click();
  // The fifth press on Sensors is one too many.
  for (let i = 0; i < 5; i++) await button(sheet, "Raise Sensors").click({ force: true });
  await expect(sheet).toContainText("add 5 more dice");
  for (const name of ["Pincers", "Pincers", "Spark", "Spark", "Spark"]) await button(sheet, `Raise ${name}`).click();
  await button(sheet, "Switch on").click();
  await player.sees(uuid, { attributes: { pincers: 3, sensors: 6, circuits: 1, spark: 4 }, vocation: "mapmaker" });

  await button(sheet, "The Hum in the Hills").click();
  await expect(sheet).toContainText("The empty flowerpot");
  await button(sheet, "Tricky").click();
  await expect(button(sheet, "Pincers")).toHaveAccessibleName(/Chance: 26%/);
  await player.dice(...d6(1, 4, 2), [2, 20], [3, 20], [4, 20]);
  await button(sheet, "Pincers").dblclick();
  await expect(sheet).toContainText(/Surprise!.*Uh-oh, you have the hiccups.*Uh-oh, what if you sang/s);
  await button(player.card, "Reroll New idea").click();
  await expect(sheet).toContainText("have you looked underneath");
  await expect(player.cards).toHaveCount(3);

  const garden = sheet.getByRole("img", { name: /garden/ });
  await button(sheet, "Use 1 Energy").click();
  await player.sees(uuid, { energy: { value: 3 } });
  await sheet.getByLabel("Logbook line").fill("I found <b>moss</b>!");
  await player.page.keyboard.press("Enter");
  await expect(garden).toHaveAccessibleName(/one plant/);
  await expect(sheet.getByRole("meter")).toHaveAttribute("aria-valuenow", "4");

  await button(sheet, "Use 1 Energy").click({ clickCount: 4 });
  await player.dice([2, 20]);
  await button(sheet, "Wake up at sunrise").click();
  await expect(sheet).toContainText("A cat asleep");
  await player.sees(uuid, { energy: { value: 4 } });
  expect(await player.log(uuid)).toMatch(
    /^# A letter to the humans, from Bolt\n\nDear humans.*> I found \\<b\\>moss.*one plant.*Your robot, Bolt\n$/s,
  );
});

test("the roll keeps its class, and the robot drives the tracker and the token bar", async ({ gm, player }) => {
  const pip = await gm.create({ from: "starseed.pip" });
  await player.open(pip);
  await player.dice(...d6(6, 5, 4, 1));
  const id = await player.act(pip, "starseed.attempt", { attribute: "Pincers", task: "tricky" });
  await player.load();
  const rolls = await player.run(
    (id) => game.messages.get(id).rolls.map((roll) => [roll.constructor.name, roll.successes, roll.total]),
    id,
  );
  expect(rolls).toEqual([["SuccessPoolRoll", 2, 2]]);

  await gm.dice([2, 6]);
  const found = await gm.run(async (uuid) => {
    const { id: actorId, system, prototypeToken } = fromUuidSync(uuid);
    const combat = await Combat.create({});
    const [combatant] = await combat.createEmbeddedDocuments("Combatant", [{ actorId }]);
    await combat.rollInitiative([combatant.id]);
    return [combatant.initiative, system.defense, { ...system[prototypeToken.bar1.attribute] }];
  }, pip);
  expect(found).toEqual([5, 3, { value: 6, max: 6 }]);
});

test("every field survives a reload, and bad numbers are refused", async ({ gm, player }) => {
  const pip = await gm.create({ from: "starseed.pip" });
  const sheet = await player.open(pip);
  await button(sheet, "Pockets").click();
  await sheet.getByLabel("What did you find?").fill("A warm pebble");
  await button(sheet, "Keep it").click();
  await button(sheet, "Put down: An umbrella").click();
  await expect(sheet.locator("[data-item] .wm-name")).toHaveText([/seeds/, /photo/, "A warm pebble"]);

  await button(sheet, "My robot").click();
  await sheet.getByLabel("Vocation").selectOption("tinkerer");
  for (const [name, value] of Object.entries({ Spark: "1e9", Circuits: " 1 ", Notes: "Likes moss" })) {
    await sheet.getByRole("textbox", { name, exact: true }).fill(value);
    await player.page.keyboard.press("Tab");
  }
  await expect(player.notices).toContainText(["Spark must be a whole number from 1 to 6"]);
  await expect(sheet).toContainText("Energy: 4 of 4");
  await gm.sees(pip, { notes: "Likes moss" });
  await player.load();
  await player.sees(pip, { vocation: "tinkerer", attributes: { spark: 4, circuits: 1 }, notes: "Likes moss" });
});

test("every page and card is accessible and has room for long labels", async ({ gm }) => {
  test.slow();
  const inspect = async (window) => {
    await expectAccessible(gm);
    await expectRoomForLongLabels(window);
  };
  const uuid = await gm.create({ name: "Bolt", type: "robot" });
  const sheet = await gm.open(uuid);
  await inspect(sheet);
  const scores = { pincers: 5, sensors: 5, circuits: 2, spark: 1 };
  await gm.act(uuid, "starseed.create", { ...scores, origin: "probe", vocation: "weather" });
  await gm.act(uuid, "starseed.endScene", { text: "Hello" });
  await gm.act(uuid, "starseed.scene");
  await gm.dice([1, 6]);
  await gm.act(uuid, "starseed.attempt", { attribute: "spark" });
  await inspect(sheet);
  await gm.act(uuid, "starseed.tire", { amount: 9 });
  for (const tab of ["Play", "Logbook", "My robot", "Pockets"]) {
    await button(sheet, tab).first().click();
    await inspect(sheet);
  }
  await button(sheet, "An umbrella").click();
  await inspect(gm.page.locator(".wm-sheet-robotGear"));
});
