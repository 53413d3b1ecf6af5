import { readFileSync } from "node:fs";
import { button, expect, expectAccessible, expectRoomForLongLabels, test } from "../support/test.js";

const chartOf = (sheet) => sheet.locator(".nw-chart canvas[aria-busy=false]");

/** The sample domain, with Wren (player1's) in its party. */
async function sample(gm, system = {}) {
  const domain = await gm.create({ from: "nowhere.marches", owners: [], observers: true, system });
  const wren = await gm.create({ from: "nowhere.wren" });
  await gm.act(domain, "nowhere.join", { traveller: wren });
  return { domain, wren };
}

async function keys(sheet, ...presses) {
  for (const key of presses) await chartOf(sheet).press(key);
}

async function exported(client, sheet) {
  const [download] = await Promise.all([client.page.waitForEvent("download"), button(sheet, "Export the").click()]);
  return readFileSync(await download.path());
}

test.describe.configure({ timeout: 120_000 });

test("a Trickster makes a domain, and two players travel it for a week", async ({ table, gm, player }) => {
  const other = await table.join("player2");
  const domain = await gm.create({ type: "domain", name: "The Reach", owners: [], observers: true });
  const wren = await gm.create({ from: "nowhere.wren" });
  const odo = await gm.create({ type: "traveller", name: "Odo", owners: ["player2"] });
  const trickster = await gm.open(domain);
  await trickster.getByLabel("Columns").fill("500");
  await expect(trickster).toContainText("Columns must be a whole number from 4 to 100");
  await trickster.getByLabel("Columns").fill("40");
  await trickster.getByLabel("Seed").fill("week");
  await button(trickster, "Use this map").click();
  await gm.sees(domain, { cols: 40, rows: 24 });
  const dataTransfer = await gm.page.evaluateHandle((uuid) => {
    const data = new DataTransfer();
    data.setData("text/plain", JSON.stringify({ type: "Actor", uuid }));
    return data;
  }, wren);
  await chartOf(trickster).dispatchEvent("drop", { dataTransfer });

  const creation = await other.open(odo);
  for (const name of ["Porter", "Rope", "Set out"]) await button(creation, name).click();
  await other.sees(odo, { attributes: { forma: 4 } });
  const second = await other.open(domain);
  await button(second, "Party").click();
  await button(second, "Add Odo").click();
  await gm.sees(domain, { party: [wren, odo] });

  const sheet = await player.open(domain);
  await chartOf(sheet).click({ position: { x: 60, y: 60 } });
  await expect(sheet).toContainText("Bound for");
  await keys(sheet, "Home", ...Array(14).fill("ArrowRight"), "Shift+Enter");
  await expect(sheet).toContainText("By way of");
  await button(trickster, "Party").click();
  await trickster.getByRole("group", { name: "Extreme Heat" }).getByLabel("Active").check();
  await player.sees(domain, { hazards: { heat: true } });

  await player.dice([2, 20], [3, 6], [1, 20], [20, 20], [1, 6], [1, 12], [13, 20]);
  await button(sheet, "Travel a day").click();
  await expect(gm.card).toContainText(/They are really in.*toll keeper/s);
  await expect(other.card).toContainText(/Wren Halloway takes 1 Wound.*Portal.*Pinned.*2 food and 4 water.*Full Rest/s);
  await expect(other.card).not.toContainText(/really|Failure|Astray|toll/);
  await player.dice([20, 20]);
  await button(sheet, "Navigate").click();
  await expect(other.card).toContainText("finds its bearings");
  for (const step of ["March", "Hazards", "Encounter check", "Discovery", "Camp"])
    await button(other.card, step).click();
  for (let day = 3; day <= 7; day++) {
    await expect(sheet.locator(".nw-cartouche")).toContainText(`Day ${day}`);
    await sheet.locator(".nw-journey .wm-primary").click();
  }
  await other.sees(domain, { day: 8, food: 16, water: 2 });
  await expect(other.cards.filter({ hasText: /Day \d/ })).toHaveCount(7);
  expect((await other.log(domain)).match(/^#+ Day \d/gm)).toHaveLength(7);
  await button(player.cards.filter({ hasText: /Day \d/ }).nth(6), "Undo").click();
  await gm.sees(domain, { day: 7, food: 18 });
});

test("a player's screen is the same whether the party is lost or not", async ({ gm, player }) => {
  const { domain } = await sample(gm, { sight: 1 });
  const sheet = await player.open(domain);
  const screens = [];
  for (const dice of [
    [
      [20, 20],
      [6, 6],
    ],
    [
      [2, 20],
      [5, 6],
      [1, 6],
      [1, 12],
    ],
  ]) {
    await gm.dice(...dice, [10, 20]);
    const card = await gm.act(domain, "nowhere.travel");
    await expect(sheet).toContainText("Day 2");
    await expect(player.cardOf(card)).toContainText("Artifact");
    screens.push({
      sheet: await sheet.innerText(),
      card: await player.cardOf(card).locator(".wm-card").innerHTML(),
      image: (await exported(player, sheet)).toString("base64"),
      log: (await player.log(domain)).replace(/\d+:\d+/g, ""),
      dice: await player.run((id) => game.messages.get(id).rolls.length, card),
    });
    expect((await gm.log(domain)).includes("really in")).toBe(screens.length === 2);
    await gm.undo(card);
    await expect(sheet).toContainText("Day 1");
  }
  expect(screens[1]).toEqual(screens[0]);
  expect(screens[0].image).toMatch(/^iVBOR/);
  expect(await sheet.innerHTML()).not.toMatch(/Drowned Bell|innkeeper|Trickster/);
});

test("two GMs spend one day, and those who may not travel cannot", async ({ table, gm, player }) => {
  const { domain } = await sample(gm);
  const [gm2, outsider] = [await table.join("gm2"), await table.join("player2")];
  const buttons = [];
  for (const client of [gm, gm2])
    buttons.push(await button(await client.open(domain), "Travel a day").getAttribute("data-input"));
  const results = await Promise.allSettled(
    [gm, gm2].map((client, i) => client.act(domain, "nowhere.travel", JSON.parse(buttons[i]).call.input)),
  );
  expect(results.flatMap(({ reason }) => reason?.message ?? [])).toEqual([expect.stringContaining("it is now day 2")]);
  await player.sees(domain, { day: 2, food: 29 });

  await expect(button(await outsider.open(domain), "Travel a day")).toHaveCount(0);
  await expect(outsider.act(domain, "nowhere.travel")).rejects.toThrow("traveller in the party");
  await expect(player.act(domain, "nowhere.paint", { brush: "reveal", hexes: ["A1"] })).rejects.toThrow("Only a GM");
  await gm2.leave(player);
  await gm.leave(player);
  await expect(player.act(domain, "nowhere.travel")).rejects.toThrow("needs a GM");
  await player.sees(domain, { day: 2, food: 29 });
});

test("the Trickster paints, pins and moves the party in secret", async ({ table, gm }) => {
  const { domain } = await sample(gm);
  const sheet = await gm.open(domain);
  const before = await gm.state(domain);
  await button(sheet, "Anomaly").click();
  const box = await chartOf(sheet).boundingBox();
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  const writes = await table.writes(async () => {
    await gm.page.mouse.move(x, y);
    await gm.page.mouse.down();
    await gm.page.mouse.move(x + 110, y);
    await gm.page.mouse.up();
    await expect.poll(async () => (await gm.state(domain)).terrain.r11).toMatch(/aaaa/i);
  });
  expect(writes).toEqual(["update Actor"]);
  expect({ ...(await gm.state(domain)).terrain, r11: before.terrain.r11 }).toEqual(before.terrain);
  await button(sheet, "Undo the last brush stroke").click();
  await gm.sees(domain, { terrain: before.terrain });

  await button(sheet, "Move secretly").click();
  await keys(sheet, "Home", "ArrowUp", "ArrowUp", "Enter");
  await expect(sheet).toContainText("believe they are in L12, and are in L10");
  await sheet.getByLabel("Place or note").fill("<b>Well</b>");
  await button(sheet, "Pin").click();
  await sheet.locator("summary", { hasText: "<b>Well</b>" }).click();
  await sheet.getByLabel("Trickster’s notes").fill("Dry.");
  await sheet.getByLabel("On the players’ map").check();
  await expect
    .poll(async () => Object.values((await gm.state(domain)).points))
    .toContainEqual(expect.objectContaining({ name: "<b>Well</b>", notes: "Dry.", known: true }));
  await expectAccessible(gm);
  await sheet.getByLabel("Show the players’ view").check();
  await expect(sheet).not.toContainText("Lost");
});

test("hazards, rests and the dream work by clicking", async ({ gm, player }) => {
  const { domain, wren } = await sample(gm);
  const [trickster, sheet] = [await gm.open(domain), await player.open(domain)];
  for (const each of [trickster, sheet]) await button(each, "Party").click();
  await trickster.getByLabel("Hours").fill(" 3 ");
  await button(trickster, "Toxic Air now").click();
  await player.sees(wren, { wounds: { value: 3 } });
  await player.dice([4, 6]);
  await button(sheet, "Light Rest").click();
  await button(player.card, "+1 food").click();
  await button(sheet, "+3 water").click();
  await player.sees(domain, { food: 31, water: 33 });
  await button(sheet, "Deep Rest").click();
  await expect(button(player.card, "Dream: Wren")).toBeVisible();
  await button(sheet, "Wren Halloway").click();
  await expectAccessible(player);
  await button(player.page.locator(".wm-sheet-traveller"), "Insight").click();
  await player.sees(wren, { wounds: { value: 0 }, drift: { value: 1 }, dreams: 0 });
});

test("a traveller is made, extended and tested with no GM online", async ({ gm, player }) => {
  const odo = await gm.create({ type: "traveller", name: "Odo" });
  await gm.leave(player);
  const sheet = await player.open(odo);
  const looksRight = async () => {
    await expectAccessible(player);
    await expectRoomForLongLabels(sheet);
  };
  await looksRight();
  await button(sheet, "Set out").click();
  await button(sheet, "Attributes").click();
  await sheet.getByLabel("A new attribute or skill").fill("Lore");
  await button(sheet, "Add skill").click();
  await button(sheet, "Raise Lore").click();
  await sheet.getByRole("textbox", { name: "Survival" }).fill("6");
  await looksRight();
  await button(sheet, "Tests").click();
  await expect(player.notices.last()).toContainText("from 0 to 5");
  await sheet.getByLabel("TN").fill("16");
  await expect(button(sheet, "Anima + Lore")).toContainText("45%");
  await player.dice([12, 20]);
  await button(sheet, "Anima + Lore").click();
  await expect(player.card).toContainText("Success");
  expect(await player.run(() => game.messages.contents.at(-1).rolls[0].constructor.name)).toBe("TargetRoll");
  await looksRight();
  await button(sheet, "Gear").click();
  await button(sheet, "Portal Compass").click();
  await expect(sheet.locator("[data-item]")).toContainText("+1 to navigation");
  await looksRight();
  await button(sheet.locator("[data-item]"), "Portal Compass").click();
  const gear = player.page.locator(".wm-sheet-nowhereGear");
  await gear.getByLabel("Toxic Air").check();
  await expect(sheet.locator("[data-item]")).toContainText("Counters Toxic Air");
  await expectAccessible(player);
  await expectRoomForLongLabels(gear);
});

test("every page of a domain is accessible and has room for long labels", async ({ gm, player }) => {
  const { domain } = await sample(gm, { hazards: { cold: true, storm: true }, food: 0 });
  await gm.act(domain, "nowhere.travel");
  const sheet = await gm.open(domain);
  for (const page of ["Map", "Party", "Log", "Trickster", "Survey a new"]) {
    await button(sheet, page).click();
    await expectAccessible(gm);
    await expectRoomForLongLabels(sheet);
  }
  await expect(chartOf(await player.open(domain))).toBeVisible();
  await expectAccessible(player);
});

test("a chart that was patched day by day looks like one painted afresh", async ({ gm, player }) => {
  const { domain } = await sample(gm);
  async function wholeMap(client) {
    const sheet = await client.open(domain);
    await button(sheet, "Show the whole map").click();
    await client.page.mouse.move(0, 0);
    return sheet;
  }
  const pixels = (sheet) =>
    chartOf(sheet).evaluate(async (canvas) => {
      do await new Promise((done) => setTimeout(done, 100));
      while (canvas.ariaBusy === "true");
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      return data.filter((_, i) => i % 4 === 0).join();
    });
  const unlike = (a, b) => {
    const others = b.split(",");
    return a.split(",").filter((red, i) => Math.abs(red - others[i]) > 40).length;
  };
  const sheets = [await wholeMap(gm), await wholeMap(player)];
  const before = await Promise.all(sheets.map(pixels));
  await gm.act(domain, "nowhere.plan", { to: "B2" });
  for (let day = 0; day < 2; day++) {
    await gm.dice([20, 20]);
    await gm.act(domain, "nowhere.travel");
  }
  await gm.act(domain, "nowhere.paint", { brush: "water", hexes: ["F6", "G6"] });
  await player.sees(domain, await gm.state(domain));
  for (const [i, client] of [gm, player].entries()) {
    const patched = await pixels(sheets[i]);
    await client.load();
    expect(unlike(patched, before[i])).toBeGreaterThan(200);
    expect(unlike(patched, await pixels(await wholeMap(client)))).toBeLessThan(10);
  }

  // A closed sheet keeps its picture, and must catch up with what happened meanwhile.
  const closed = await pixels(sheets[0]);
  await gm.close(domain);
  await gm.act(domain, "nowhere.paint", { brush: "mountains", hexes: ["F6", "G6"] });
  const reopened = await pixels(await gm.open(domain));
  expect(unlike(reopened, closed)).toBeGreaterThan(100);
  await gm.load();
  expect(unlike(reopened, await pixels(await wholeMap(gm)))).toBeLessThan(10);
  await chartOf(sheets[0]).press("ArrowRight");
  expect(unlike(reopened, await pixels(sheets[0]))).toBeGreaterThan(100);
});

test("the map's margin keeps its order and its typing through tabs, the generator and a day", async ({ gm }) => {
  const { domain } = await sample(gm);
  const sheet = await gm.open(domain);
  const margin = sheet.locator(".nw-margin > :visible");
  const usual = [/Travel a day/, /Pin/, /players/];
  await expect(margin).toContainText(usual);
  for (const name of ["Trickster", "Survey a new"]) await button(sheet, name).click();
  await expect(margin).toHaveText([/Use this map/]);
  await button(sheet, "Cancel").click();
  await expect(margin).toContainText(usual);

  const name = sheet.locator("[data-local=pointName]");
  await name.fill("Old mill");
  await gm.act(domain, "nowhere.plan", { to: "B2" });
  await gm.act(domain, "nowhere.travel");
  await expect(sheet.locator(".nw-cartouche")).toContainText("Day 2");
  await expect(name).toBeFocused();
  await expect(name).toHaveValue("Old mill");
});
