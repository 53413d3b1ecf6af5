import { button, expect, expectAccessible, expectRoomForLongLabels, test } from "../support/test.js";

async function tool(client, name, id) {
  await button(client.page.locator(".wm-tools"), name).click();
  const window = client.page.locator(`#waymark-${id}`);
  await expect(window.locator("button:visible").nth(2)).toBeVisible();
  return window;
}

test("a new world asks for its games, offers only those, and hands out a blank character", async ({
  table,
  player,
}) => {
  const gm = await table.join("gm", { welcome: true });
  const welcome = gm.page.locator("#waymark-welcome");
  await expect(welcome.locator(".wm-game")).not.toHaveCount(0);
  await expectAccessible(gm);
  await expectRoomForLongLabels(welcome);
  await button(welcome, "Start: Nomadic").click();
  await button(gm.page.locator(".wm-sheet-nomad"), "Muscle").click();
  await expect(gm.card).toContainText("Muscle check");

  const offered = () =>
    gm.run(() =>
      [...game.settings.settings.values()]
        .filter((each) => each.namespace === "waymark" && each.config)
        .map(({ key }) => key),
    );
  expect(await offered()).toEqual(["nomadic-trackSize"]);
  await gm.run(() => void Actor.implementation.createDialog());
  await expect(gm.page.locator("dialog")).toBeVisible();
  await expect(gm.page.locator("dialog option:not([value=nomad], [value=''])")).toHaveCount(0);

  await gm.load();
  await expect(welcome).toHaveCount(0);
  await button(await tool(gm, "Games", "welcome"), "Nomad for player1").click();
  await expect(player.page.locator(".wm-sheet-nomad")).toContainText("Prepare your nomad");
  await button(welcome, "Nomad for player2").click();
  await expect(gm.notices.last()).toContainText("player2 has a new character");
  await expect((await table.join("player2")).page.locator(".wm-sheet-nomad")).toContainText("Prepare your nomad");
  expect(await player.run(() => game.user.character.prototypeToken.actorLink)).toBe(true);
});

test("the oracle browser searches, draws groups, picks rows, overrides and takes pasted lists", async ({
  gm,
  player,
}) => {
  await player.page.keyboard.press("Shift+O");
  const browser = player.page.locator("#waymark-oracles");
  await player.dice([1, 6], [10, 10], [7, 10], [1, 4], [4, 4]);
  await browser.getByLabel("Your yes-or-no question").fill("Is it safe?");
  await button(browser, "Unlikely").click();
  await expect(player.card).toContainText(/Is it safe\?.*No, and…/s);
  await browser.getByLabel("Search tables").fill("region SCANNER");
  await expect(browser.locator(".wm-table")).toHaveCount(3);
  await button(browser, "Region Scanner").click();
  await button(player.card, "Reroll Terrain").click();
  await expect(gm.card).toContainText(/Tundra.*Snow.*Plains/s);
  await button(browser, "Rows of Terrain").click();
  await expect(button(browser, "Edit a copy")).toHaveCount(0);
  await expectAccessible(player);
  await expectRoomForLongLabels(browser);
  await button(browser, "2 Hills 25%").click();
  await expect(gm.card).toContainText(/Chosen.*Hills/s);

  const own = await tool(gm, "Oracles", "oracles");
  await button(own, "Rows of Terrain").click();
  await button(own, "Edit a copy").click();
  await expect(browser).toContainText("World copy");
  await gm.run(async () => {
    const [copy] = game.tables.contents;
    await copy.results.contents.find(({ name }) => name === "Hills").update({ name: "Dunes" });
    await copy.sheet.close();
  });
  await expect(button(browser, "2 Dunes")).toBeVisible();
  await button(own, "Restore the shipped table").click();
  await gm.page.getByRole("button", { name: "Yes", exact: true }).click();
  await expect(button(browser, "2 Hills")).toBeVisible();

  await button(own, "Make a table").click();
  await own.getByLabel("Paste a list").fill("Omens\n1-2 Crows\n4 Smoke");
  await expect(own).toContainText("“4 Smoke” should start at 3");
  await own.getByLabel("Paste a list").fill("Omens\n\n1-3 Crows\n4 <b>Smoke</b>");
  await expect(own).toContainText("2 rows, rolled with 1d4");
  await expectAccessible(gm);
  await button(own, "Create table").click();
  await gm.dice([4, 4]);
  await button(own, "Omens").click();
  await expect(player.card).toContainText("<b>Smoke</b>");
});

test("a roll request gathers each answer once, and keeps a private one private", async ({ table, gm, player }) => {
  const other = await table.join("player2");
  await gm.create({ from: "nomadic.ilse", name: "Ada" });
  await gm.create({ from: "nomadic.ilse", name: "Bo", owners: ["player2"] });
  await gm.create({ from: "nomadic.ilse", name: "Cy" });
  await gm.mode("self");
  const window = await tool(gm, "Ask for a roll", "requests");
  await button(window, "Learn").click();
  await button(window, "Cy").click();
  await expectAccessible(gm);
  await expectRoomForLongLabels(window);
  await button(window, "Ask").click();

  await Promise.all([player.dice([9, 10]), other.dice([1, 10]), other.mode("gm")]);
  const [mine, theirs, gathered] = [player, other, gm].map(({ cards }) => cards.first());
  await expect(mine.locator("[data-offer]")).toHaveText([/Roll for Ada.*60%/s]);
  await Promise.all([button(mine, "Roll for Ada").dblclick(), button(theirs, "Roll for Bo").click()]);
  await expect(gathered).toContainText(/Learn.*Ada\s+Success.*Bo\s+Failure/s);
  await expect(mine).toContainText(/Bo\s+Rolled in private/);
  await expect(gm.cards).toHaveCount(3);
  await button(player.cards.filter({ hasText: "Learn check" }), "Undo").click();
  await expect(button(mine, "Roll for Ada")).toBeVisible();
});

test("any player can pause without their name, share a veil, and rewind", async ({ gm, player }) => {
  const uuid = await gm.create({ from: "nomadic.ilse" });
  await player.mode("self");
  await player.page.keyboard.press("Shift+X");
  await expect(gm.notices).toContainText("stop for a moment");
  const playerId = await player.run(() => game.user.id);
  expect(await gm.run(() => JSON.stringify(game.messages.contents[0]))).not.toMatch(new RegExp(`player1|${playerId}`));
  await player.mode("public");

  const [mine, theirs] = [await tool(player, "Safety", "safety"), await tool(gm, "Safety", "safety")];
  await mine.getByLabel("May happen").fill("Spiders");
  await player.page.keyboard.press("Enter");
  await expect(theirs).toContainText("Spiders");

  const start = await player.state(uuid);
  for (const action of ["check", "scan", "focus"])
    await player.act(uuid, `nomadic.${action}`, action === "check" ? { skill: "learn" } : {});
  await expectAccessible(player);
  await expectRoomForLongLabels(mine);
  await button(mine, "Rewind to before “Learn check").click();
  await expect(mine).toContainText("nothing that you can undo");
  expect(await player.state(uuid)).toEqual(start);

  await gm.leave(player);
  await button(mine, "Raise the pause card").click();
  await expect(player.card).toContainText("Someone at the table");
  expect(await player.card.evaluate((card) => card.outerHTML)).not.toContain("player1");
});

test("actions run from the hotbar, from journal links and from /log", async ({ gm, player }) => {
  const uuid = await gm.create({ from: "nomadic.ilse" });
  const sheet = await player.open(uuid);
  const slot = player.page.locator("#hotbar [data-slot='1']");
  await button(sheet, "Tinker").dragTo(slot);
  await expect(slot.getByRole("button")).toHaveAccessibleName(/Tinker/);
  await slot.click();
  await expect(gm.card).toContainText("Tinker check");

  await player.page.locator("#chat-message").fill("/LOG  Fish & <chips>");
  await player.page.keyboard.press("Enter");
  await expect(gm.card).toContainText("Fish & <chips>");
  await expect.poll(() => player.log(uuid)).toContain("> Fish");

  await player.run(
    async () => void (await (await game.packs.get("waymark.nomadic-rules").getDocuments())[0].sheet.render(true)),
  );
  const link = (name) => player.page.locator(".wm-link").filter({ hasText: name });
  await link(/^Dash$/).click();
  await expect(gm.card).toContainText("Dash check");
  await link("Flora Detector").press("Enter");
  await expect(gm.card).toContainText(/Flora Detector.*Size.*Type/s);
});

test("modules can watch and veto, each die rides on one message, and typed-in dice count", async ({ gm, player }) => {
  const uuid = await gm.create({ from: "nomadic.ilse" });
  await player.run(() => {
    globalThis.heard = [];
    Hooks.on("waymark.preAction", ({ action }) => action !== "nomadic.focus");
    Hooks.on(
      "waymark.action",
      ({ actor, action }, message) => void heard.push([actor.name, action, message.rolls.length]),
    );
  });
  await expect(player.act(uuid, "nomadic.focus")).rejects.toThrow("A module stopped");
  await player.dice([6, 10]);
  await player.act(uuid, "nomadic.scan");
  expect(await player.run(() => heard)).toEqual([["Ilse Okonkwo", "nomadic.scan", 3]]);

  await player.run(
    async () => void (await game.settings.set("core", "diceConfiguration", { d10: "manual", d8: "manual" })),
  );
  await button(await player.open(uuid), "Learn").click();
  await player.page.locator("dialog input").fill("7");
  await player.page.keyboard.press("Enter");
  await expect(gm.card).toContainText("7 (d10)");

  // 3D dice follow the message's audience, and nobody is asked to type a blind roll.
  await player.mode("blind");
  const id = await player.act(uuid, "nomadic.check", { skill: "tinker" });
  const blind = await player.run(
    (id) => game.messages.get(id).blind && !game.messages.get(id).whisper.includes(game.user.id),
    id,
  );
  expect(blind).toBe(true);
});
