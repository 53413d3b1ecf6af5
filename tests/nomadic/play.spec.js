import { button, expect, expectAccessible, expectRoomForLongLabels, test } from "../support/test.js";
import { TABLES } from "./tables.js";

const FULL = { body: 4, mind: 4, gear: 4, ship: 4 };

for (const online of [true, false]) {
  test(`a Player plays from creation to the last log entry, ${online ? "with" : "without"} a GM`, async ({
    gm,
    player,
  }) => {
    const ada = await gm.create({ name: "Ada", type: "nomad" });
    const sheet = await player.open(ada);
    if (!online) await gm.leave(player);
    for (const name of ["Muscle", "Learn", "Dash", "Launch"]) await button(sheet, name).click();
    await expect(button(sheet, "Muscle")).toHaveAccessibleName(/d10.*Failure 20%.*at a cost 20%.*Success 60%/);

    await player.dice([2, 6], [3, 10], [2, 10], [6, 10]);
    await sheet.getByLabel("What you attempt").fill("Cross the ice");
    await button(sheet, "Precarious").click();
    await expect(player.card).toContainText(/Cross the ice.*Very risky/s);
    await button(player.card, "Muscle").click();
    await expect(player.card).toContainText(/Perilous Muscle check.*Success at a cost/s);
    await button(player.card, "Gear").click();
    await expect(player.card).toContainText("Cracked visor");
    await button(player.card, "Reroll Gear").click();
    await expect(player.card).toContainText("Oxygen leak");
    await player.sees(ada, { tracks: { gear: 2 }, skills: { muscle: { current: 8 } } });

    await player.dice([5, 8], [12, 12], [4, 4]);
    await button(sheet, "Likely").click();
    await expect(player.card).toContainText("Yes, and…");
    await button(sheet, "Determination").click();
    await expect(button(sheet, "Determination")).toBeDisabled();
    await button(sheet, "Focus").click();
    await button(sheet, "Random track").click();
    await player.sees(ada, { determination: true, tracks: { ship: 1 }, skills: { muscle: { current: 10 } } });

    await button(sheet, "Atlas").click();
    await sheet.getByLabel("Planet’s name").fill("Rime");
    await player.dice([7, 10], [2, 6], [1, 6], [5, 6], [9, 12]);
    await button(sheet, "Scan a planet").click();
    await expect(player.card).toContainText(/Scan: Rime.*Frozen.*Low gravity.*Frigid/s);
    await button(player.card, "Reroll Gravity").click();
    await expect(sheet.locator(".nm-planet")).toContainText("Crushing gravity");
    await button(player.card, "Leave and scavenge").click();
    await player.sees(ada, { resources: 5 });
    await button(sheet, "Console").click();
    await button(sheet, "Repair Ship").click();
    await player.sees(ada, { resources: 4, tracks: { ship: 0 } });

    for (const [ending, words] of [
      ["Push Forward", "New stars."],
      ["Abandon", "Tell them I tried."],
    ]) {
      await player.update(ada, { system: { tracks: FULL } });
      await button(sheet, "Focus").click();
      await expect(sheet).toContainText("Make a Choice");
      await button(sheet, ending).click();
      await sheet.locator(".nm-next textarea").fill(words);
      await button(sheet, "Transmit").click();
      await expect(player.card).toContainText(words);
    }
    await expect(sheet).toContainText(/Signal lost.*The ship would fly no farther/s);
    await expect(button(sheet, "Muscle")).toHaveCount(0);
    expect(await player.log(ada)).toMatch(/Launch.*Oxygen leak.*Crushing gravity.*New stars.*Tell them I tried/s);
    expect(await player.log(ada)).not.toMatch(/Cracked visor|Low gravity/);
  });
}

test("a check, a Focus and a whole scan are each one write and one message", async ({ table, gm, player }) => {
  const ilse = await gm.create({ from: "nomadic.ilse" });
  const sheet = await player.open(ilse);
  await player.dice([9, 10], [1, 10]);
  for (const [index, name] of ["Learn", "Focus", "Scan a planet"].entries()) {
    if (index === 2) await button(sheet, "Atlas").click();
    const writes = await table.writes(async () => {
      await button(sheet, name).click();
      await expect(gm.cards).toHaveCount(index + 1);
    });
    expect(writes).toEqual(["create ChatMessage", "update Actor"]);
  }
  await expect(player.card.locator(".wm-fact-row")).toHaveCount(13);
  table.host.requests.length = 0;
  await player.act(ilse, "nomadic.scan");
  expect(table.host.requests.map(({ action }) => action).toSorted()).toEqual(["create", "query", "update"]);
});

test("every table works from the locked compendium, as a Player", async ({ table, player }) => {
  let drawn;
  const writes = await table.writes(async () => {
    drawn = await player.run(async () => {
      const rows = {};
      for (const shipped of await game.packs.get("waymark.nomadic-tables").getDocuments()) {
        const sides = Number(shipped.formula.slice(2));
        const names = (rows[shipped.flags.waymark.key.slice(8)] = []);
        for (let face = 1; face <= sides; face++) {
          CONFIG.Dice.randomUniform = () => 1 - (face - 0.5) / sides;
          names.push((await shipped.draw({ displayChat: false })).results.map(({ name }) => name).join());
        }
      }
      return rows;
    });
  });
  expect([drawn, writes]).toEqual([TABLES, []]);
});

test("every field survives a reload", async ({ gm, player }) => {
  const ilse = await gm.create({ from: "nomadic.ilse" });
  const planet = await gm.act(ilse, "nomadic.scan");
  const sheet = await player.open(ilse);
  const type = async (label, text) => {
    await sheet.getByRole("textbox", { name: label, exact: true }).fill(text);
    await player.page.keyboard.press("Tab");
  };
  for (const [label, text] of [
    ["Name", "Io"],
    ["Pronouns", "they"],
    ["Current system", "Vega"],
    ["Resources", "7"],
  ])
    await type(label, text);
  await button(sheet, "Atlas").click();
  await type("Notes", "Two\n  lines");
  await type("Planet in Kestrel", "Home");
  await button(sheet, "Adjust").click();
  await type("Mind", "2");
  await sheet.getByLabel("Skulk Initial").selectOption("12");
  await sheet.getByLabel("Skulk Current").selectOption("8");
  await sheet.getByLabel("Determination is ready").uncheck();
  await gm.sees(ilse, { determination: false });
  await player.load();
  await player.sees(ilse, {
    pronouns: "they",
    currentSystem: "Vega",
    resources: 7,
    tracks: { mind: 2 },
    skills: { skulk: { initial: 12, current: 8 } },
    atlas: { [planet]: { name: "Home", notes: "Two\n  lines" } },
  });
  await expect((await player.open(ilse)).getByLabel("Name", { exact: true })).toHaveValue("Io");
});

test("every page and card is accessible and has room for long labels", async ({ gm }) => {
  const ada = await gm.create({ name: "Ada", type: "nomad" });
  const sheet = await gm.open(ada);
  await expectAccessible(gm);
  await expectRoomForLongLabels(sheet);
  await gm.act(ada, "nomadic.create", { d10: "muscle", d8: "dash", d6: "learn" });
  await gm.dice([1, 10]);
  await gm.act(ada, "nomadic.scan");
  await gm.undo(await gm.act(ada, "nomadic.focus"));
  await gm.act(ada, "nomadic.check", { skill: "tinker" });
  await gm.act(ada, "nomadic.risk", { situation: "chaotic" });
  for (const tab of ["Console", "Atlas", "Log", "Adjust"]) {
    await button(sheet, tab).first().click();
    await expectAccessible(gm);
    await expectRoomForLongLabels(sheet);
  }
});
