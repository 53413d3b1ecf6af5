import { button, expect, expectAccessible, expectRoomForLongLabels, test } from "../support/test.js";

const NERGUI = "Nergui (3HD SV 9 MV 8, Househusband, Apprentice shaman)";

/** The ready-made community, with Tam for player1 and Odval for player2. */
async function readyMade(gm) {
  const home = await gm.create({ from: "sojourners.reedwater", owners: [], observers: true });
  const tam = await gm.create({ from: "sojourners.tam" });
  const odval = await gm.create({ from: "sojourners.odval", owners: ["player2"] });
  for (const scout of [tam, odval]) await gm.act(scout, "sojourners.join", { community: home });
  return { home, tam, odval };
}

test("a party goes out, faces an encounter, comes home and levels up", async ({ table, gm, player }) => {
  test.slow();
  const other = await table.join("player2");
  const home = await gm.create({ name: "The Reedwater Folk", type: "community", owners: [] });
  const bo = await gm.create({ name: "Bo", type: "sojourner" });
  const juni = await gm.create({ from: "sojourners.juni", owners: ["player2"] });
  const [board, mine, theirs] = [await gm.open(home), await player.open(bo), await other.open(juni)];
  await mine.getByLabel("One-line description").fill("Tall, worried");
  for (const name of ["Herder", "Unencumbered", "Travois", "Set out"]) await button(mine, name).click();
  await button(theirs, "Join The Reedwater Folk").click();
  await gm.sees(bo, { description: "Tall, worried", gear: "unencumbered", hardiness: { value: 4 }, community: home });
  await gm.sees(home, { transport: "travois" });

  await board.getByLabel("What stands in the way?").fill("The river");
  await board.getByLabel("Successes to win").fill("2");
  await board.getByLabel("Failures to lose").fill("2");
  // Bo at 40%, Juni at 55%, then Bo again.
  await expect(board.getByText("All Survival").getByRole("img")).toHaveAccessibleName("Failure 58%, Success 42%");
  await button(board, "Start").click();
  await expect(mine).toContainText("Yet to roll: Bo, Juni");

  await button(mine, "Herder +2").click();
  await expect(button(mine, "Survival")).toHaveAccessibleName(/\+9.*Success 50%/);
  await player.dice([11, 20]);
  await button(mine, "Survival").click();
  await expect(board).toContainText(/Successes: 1 of 2.*Yet to roll: Juni/s);
  await other.dice([3, 20], [4, 20]);
  await button(other.cards, "Movement: Juni").click();
  await expect(theirs).toContainText("Failures: 1 of 2");
  await button(theirs, "Movement").click();
  await expect(mine).toContainText("The party is thwarted");

  await expect(board).toContainText(/Bo: 4 → 0–3, runs out 63%.*Juni: 5 → 1/s);
  await button(board, "Deal a flat 4").click();
  await expect(button(mine, "Rest")).toBeDisabled();
  await button(mine, "The Reedwater Folk").click();
  const shared = player.page.locator(".wm-sheet-community");
  await button(shared, "Camp").click();
  await expect(other.card).toContainText(/Bo has run out.*Juni is back at 5/s);

  await button(shared, "Back home").click();
  await shared.getByLabel("Major discovery").fill("The <i>ford</i>");
  await button(shared, "Note it").click();
  await shared.getByLabel("Worth in GP").fill("2,000");
  await button(shared, "Donate").click();
  await button(board, "Back home").click();
  await expect(board).toContainText(/The <i>ford<\/i>.*brings 3000 XP, for level 3/s);
  await gm.dice([8, 8], [2, 8]);
  await button(board, "Come home").dblclick();
  await player.sees(bo, { hardiness: { value: 12, dice: [4, 4, 4] } });
  await other.sees(juni, { hardiness: { value: 15, dice: [5, 8, 2] } });
  await expect(button(player.card, "Juni")).toHaveCount(0);
  await button(player.card, "Bo: raise Herder to +3").click();
  await button(theirs, "Fisher").click();
  await expect(mine).toContainText("Bo (3HD SV 7 MV 10, Herder +3)");
  await expect(theirs).toContainText("Juni (3HD SV 10 MV 7, Healer, Fisher)");
});

test("two who click together each count once, and Undo corrects the tally", async ({ table, gm, player }) => {
  const other = await table.join("player2");
  await table.join("gm2");
  const { home, tam, odval } = await readyMade(gm);
  await gm.act(home, "sojourners.encounter", { successes: 4, failures: 3 });
  const [mine, theirs] = [await player.open(tam), await other.open(odval)];
  await player.dice([20, 20]);
  await other.dice([20, 20]);
  table.host.setLatency(200);
  await Promise.all([mine, theirs].map((sheet) => button(sheet, "Survival").dblclick()));
  for (const sheet of [mine, theirs]) await expect(sheet).toContainText(/Successes: 2 of 4.*Failures: 0 of 3/s);

  await mine.getByLabel("Describe what the spell does").fill("Rocks rise from the water");
  await button(mine, "Cast for 2").click();
  await expect(theirs).toContainText("The party wins through");
  await expect(button(mine, "Cast")).toHaveCount(0);
  await button(other.cards.filter({ hasText: "against 20" }).filter({ hasText: "Odval" }), "Undo").click();
  await expect(mine).toContainText(/Successes: 3 of 4.*Yet to roll: Odval/s);
});

test("with no GM, a check works outside an encounter and is refused inside one", async ({ table, gm, player }) => {
  const { home, tam } = await readyMade(gm);
  const sheet = await player.open(tam);
  await gm.leave(player);
  await player.dice([10, 20]);
  await button(sheet, "Movement").click();
  await expect(player.card).toContainText("Success");
  const roll = await player.run(() => game.messages.contents.at(-1).rolls.map((r) => [r.constructor.name, r.success]));
  expect(roll).toEqual([["TargetRoll", true]]);

  const back = await table.join("gm");
  await back.act(home, "sojourners.encounter", { successes: 2, failures: 2 });
  await back.leave(player);
  await button(sheet, "Cast for 1").click();
  await expect(player.notices).toContainText(["needs a GM"]);
  await sheet.getByLabel("Count it toward the encounter").uncheck();
  await expect(button(sheet, "Survival")).toHaveAttribute("data-input", /"tally":false/);
  await button(sheet, "Survival").click();
  await expect(player.card).toContainText("against 20");
  await expect(sheet).toContainText(/Successes: 0 of 2.*Failures: 0 of 2.*Stepping Stones/s);
});

test("a stat block is pasted in and copied out, and every field survives a reload", async ({ gm, player }) => {
  const uuid = await gm.create({ name: "New", type: "sojourner" });
  const sheet = await player.open(uuid);
  const line = sheet.getByLabel("Or paste a stat block");
  await line.fill("Nergui (3HD SV 9 MV 9)");
  await line.press("Enter");
  await expect(player.notices).toContainText(["SV 9 and MV 9 match no gear level"]);
  await expect(line).toHaveValue("Nergui (3HD SV 9 MV 9)");
  await line.fill("Nergui(3hd, sv9, mv8, househusband,apprentice shaman) is a reedy fellow.");
  await line.press("Enter");
  await player.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await button(sheet, "Copy").click();
  await expect.poll(() => player.run(() => navigator.clipboard.readText())).toBe(NERGUI);

  await button(sheet, "Pack").click();
  await sheet.getByLabel("Gear level").selectOption("packrat");
  await sheet.getByLabel("One-line past").fill("Left to find snacks");
  await sheet.getByLabel("Notes").fill("Owes Tam a song");
  await sheet.getByLabel("What did you pick up?").fill("Quiet Feet");
  await button(sheet, "Add as a spell").click();
  await expect(button(sheet, "Quiet Feet")).toBeVisible();
  await player.load();
  const typed = { description: "a reedy fellow.", history: "Left to find snacks", notes: "Owes Tam a song" };
  await player.sees(uuid, { ...typed, gear: "packrat", hardiness: { value: 12 } });
});

test("a dropped sojourner joins the party, and a dragged spell changes hands once", async ({ gm }) => {
  const { home, tam, odval } = await readyMade(gm);
  const juni = await gm.create({ from: "sojourners.juni" });
  const drop = async (sheet, data) => {
    const dataTransfer = await gm.page.evaluateHandle((json) => {
      const carried = new DataTransfer();
      carried.setData("text/plain", json);
      return carried;
    }, JSON.stringify(data));
    await sheet.locator(".wm-part-tabs").dispatchEvent("drop", { dataTransfer });
  };
  await drop(await gm.open(home), { type: "Actor", uuid: juni });
  await gm.sees(juni, { community: home });

  const [giver, taker] = [await gm.open(tam), await gm.open(odval)];
  const id = await giver.getByRole("group", { name: "Stepping Stones" }).getAttribute("data-item");
  await drop(taker, { type: "Item", uuid: `${tam}.Item.${id}` });
  await expect(taker.getByRole("group", { name: "Stepping Stones" })).toHaveCount(1);
  await expect(button(giver, "Cast")).toHaveCount(0);
});

test("the sojourner's pages are accessible and have room for long labels", async ({ gm }) => {
  test.slow();
  const home = await gm.create({ name: "Folk", type: "community", system: { xp: 3000 } });
  const bo = await gm.create({ name: "Bo", type: "sojourner" });
  const sheet = await gm.open(bo);
  await expectAccessible(gm);
  await expectRoomForLongLabels(sheet);
  await gm.act(bo, "sojourners.create", { background: "herder", gear: "light", community: home });
  await gm.act(bo, "sojourners.findSpell");
  await gm.act(home, "sojourners.encounter", { successes: 20, failures: 2 });
  await gm.act(home, "sojourners.hazard", { dice: 4, half: true });
  await gm.act(bo, "sojourners.check", { check: "survival" });
  for (const name of ["On the trail", "Pack", "Herder +2"]) {
    await button(sheet, name).click();
    await expectRoomForLongLabels(name === "Herder +2" ? gm.page.locator(".wm-sheet-sojournerBackground") : sheet);
    await expectAccessible(gm);
  }
});

test("so are the community's", async ({ gm }) => {
  test.slow();
  const { home, tam } = await readyMade(gm);
  const board = await gm.open(home);
  await gm.act(home, "sojourners.encounter", { successes: 1, failures: 1 });
  await gm.act(tam, "sojourners.check", { check: "movement" });
  await gm.act(home, "sojourners.hazard", { dice: 2 });
  await gm.act(home, "sojourners.donate", { name: "Amber", gp: 3000 });
  for (const name of ["On the trail", "Back home", "Come home", "Log"]) {
    await button(board, name).click();
    await expectAccessible(gm);
    await expectRoomForLongLabels(board);
  }
});
