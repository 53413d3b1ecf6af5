import { button, expect, test } from "../support/test.js";

test("players read one card, its rows and its items in their own languages", async ({ table, gm }) => {
  const [french, german] = [
    await table.join("player1", { language: "fr" }),
    await table.join("player2", { language: "de" }),
  ];
  const uuid = await gm.create({ from: "nuradan.maren" });
  await french.dice([8, 10]);
  await french.run(async () => void (await game.system.api.draw("nomadic.biome")));
  await expect(gm.card).toContainText("Hot Desert");
  await expect(french.card).toContainText("Désert chaud");
  await expect(german.card).toContainText(/Wüste/i);

  await french.act(uuid, "nuradan.task", { base: "str", use: ["Sword"] });
  await expect(gm.card).toContainText("Sword");
  await expect(french.card).toContainText("Épée");
  await expect(german.card).toContainText("Schwert");
  expect(await french.log(uuid)).toMatch(/^# Journal\s: Maren.*Épée/s);
});

test("a check, its box and its Undo need only the keyboard, and focus is never lost", async ({ gm, player }) => {
  const uuid = await gm.create({ from: "nomadic.ilse" });
  const sheet = await player.open(uuid);
  const { keyboard } = player.page;
  const tabTo = async (control) => {
    for (
      let presses = 0;
      presses < 150 && !(await control.evaluate((element) => element.matches(":focus")));
      presses++
    ) {
      await keyboard.press("Tab");
    }
    await expect(control).toHaveCSS("outline-style", "solid");
  };
  await sheet.getByLabel("Pronouns").focus();
  await tabTo(button(sheet, "Muscle"));
  await keyboard.press("Space");
  await expect(button(sheet, "Body")).toBeVisible();
  await expect(button(sheet, "Muscle")).toBeFocused();
  await tabTo(button(sheet, "Body"));
  await keyboard.press("Enter");
  await expect(button(sheet, "Body")).toHaveCount(0);
  await expect(sheet.locator(":focus")).toHaveCount(1);
  await tabTo(button(player.card, "Undo"));
  await keyboard.press("Enter");
  await gm.sees(uuid, { tracks: { body: 0 } });
});

test("a Player can look at every ready-made actor and item in its locked compendium", async ({ player }) => {
  const sheets = await player.run(async () => {
    const packs = game.packs.filter(({ documentName }) => ["Actor", "Item"].includes(documentName));
    const documents = (await Promise.all(packs.map((pack) => pack.getDocuments()))).flat();
    const found = [];
    for (const { sheet, name } of documents) {
      await sheet.render({ force: true });
      const { value, disabled } = sheet.element.querySelector("input[name=name]");
      found.push([value === name, disabled]);
      await sheet.close({ animate: false });
    }
    return found;
  });
  expect(sheets.length).toBeGreaterThan(50);
  expect(new Set(sheets.flat())).toEqual(new Set([true]));
  await expect(player.notices).toHaveCount(0);
});

test("a rename reaches the window's title, and an old card catches up as it scrolls into view", async ({ gm }) => {
  const uuid = await gm.create({ from: "nomadic.ilse" });
  const sheet = await gm.open(uuid);
  await gm.update(uuid, { name: "Io" });
  await expect(sheet.locator(".window-title")).toHaveText("Io");

  await gm.act(uuid, "nomadic.focus");
  await expect(button(gm.card, "Body")).toBeVisible();
  for (let i = 0; i < 8; i++) await gm.act(uuid, "nomadic.scan");
  await gm.act(uuid, "nomadic.mark", { track: "ship" });
  await gm.cards.first().scrollIntoViewIfNeeded();
  await expect(button(gm.cards.first(), "Body")).toHaveCount(0);
});

test("a sheet still plays after it moves to a second window", async ({ gm, core }) => {
  test.skip(core < 14, "Windows detach from v14 on.");
  const sheet = await gm.open(await gm.create({ from: "nomadic.ilse" }));
  await sheet.locator("[data-action=toggleControls]").click();
  const [popup] = await Promise.all([gm.page.waitForEvent("popup"), button(gm.page, "Detach window").click()]);
  await button(popup, "Learn").click();
  await expect(button(popup, "Learn")).toContainText("worn down from d10");
});

test("a map in a second window still follows its party", async ({ gm, core }) => {
  test.skip(core < 14, "Windows detach from v14 on.");
  const domain = await gm.create({ from: "nowhere.marches" });
  const sheet = await gm.open(domain);
  await sheet.locator("[data-action=toggleControls]").click();
  const [popup] = await Promise.all([gm.page.waitForEvent("popup"), button(gm.page, "Detach window").click()]);
  const picture = () => popup.locator("canvas[aria-busy=false]").evaluate((canvas) => canvas.toDataURL());
  await button(popup, "Show the whole map").click();
  await expect.poll(async () => (await picture()) === (await picture())).toBe(true);
  const before = await picture();
  await gm.act(domain, "nowhere.place", { hex: "B2" });
  await expect(popup.locator(".nw-hex")).toContainText("B2");
  await expect.poll(async () => (await picture()) === before).toBe(false);
});

test("the focus never stays on a button that has come to do something else", async ({ gm, player }) => {
  const uuid = await gm.create({ from: "nuradan.maren", system: { points: 1 } });
  const sheet = await player.open(uuid);
  const focused = () => player.run(() => document.activeElement.dataset.act);
  await button(sheet, "Traits").click();
  await button(sheet, "Raise Stealth").press("Enter");
  await player.sees(uuid, { points: 0 });
  await expect(button(sheet, "Raise Thievery")).toBeHidden();
  expect(await focused()).not.toBe("nuradan.loseTrait");

  await gm.update(uuid, { system: { points: 2 } });
  const stealth = await gm.run((uuid) => fromUuidSync(uuid).items.getName("Stealth").uuid, uuid);
  await gm.update(stealth, { system: { weight: 19 } });
  await button(sheet, "Raise Stealth").press("Enter");
  await expect(sheet).toContainText("Stealth (20)");
  expect(await focused()).not.toBe("nuradan.loseTrait");
  await expect(sheet.locator(":focus")).toHaveCount(1);
});
