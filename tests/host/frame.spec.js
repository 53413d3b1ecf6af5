import AxeBuilder from "@axe-core/playwright";
import { createHero, expect, test } from "./table.js";

const press = (page, name) => page.getByRole("button", { name, exact: true }).last().click();

async function choose(page, entry, command) {
  await press(page, `Options for ${entry}`);
  await page.locator("#context-menu").getByRole("button", { name: command }).click();
}

test("a GM creates, shares, exports and imports an actor", async ({ table }) => {
  const { join } = await table();
  const [gm, player] = [await join("gm"), await join("player1")];
  await press(gm, "Create Actor");
  await gm.keyboard.type("Ada\n");
  await expect(gm.locator(".window-title")).toHaveText(["Hero: Ada"]);
  await choose(gm, "Ada", "Configure ownership");
  await gm.getByLabel("player1").selectOption("Observer");
  await press(gm, "Save");
  await press(player, "Ada Hero");
  await expect(player.getByLabel("Level")).toBeDisabled();

  const download = gm.waitForEvent("download");
  await choose(gm, "Ada", "Export data");
  await gm.evaluate(() =>
    game.actors.contents[0].update({ system: { level: 5, notes: { a: {} } }, items: [{ name: "Rope", type: "gear" }] }),
  );
  await expect(player.getByText("Rope")).toBeVisible();
  const chooser = gm.waitForEvent("filechooser");
  await choose(gm, "Ada", "Import data");
  await (await chooser).setFiles(await (await download).path());
  await expect(player.getByLabel("Level")).toHaveValue("1");
  await expect(player.getByText("Rope")).toHaveCount(0);
});

test("combat runs from the tracker, with typed-in dice", async ({ table }) => {
  const gm = await (await table()).join("gm");
  await createHero(gm);
  await choose(gm, "Ada", "Add to combat");
  await press(gm, "Settings");
  await gm.getByLabel("Roll real dice").check();
  await press(gm, "Combat");
  await press(gm, "Roll initiative");
  await gm.getByLabel("d6").fill("4");
  await press(gm, "Submit");
  await expect(gm.locator(".combatant")).toContainText("Initiative 5");
  await press(gm, "Begin combat");
  await press(gm, "Next turn");
  await expect(gm.locator("#combat")).toContainText("Round 2");
});

test("a packed table goes onto the hotbar, and chat takes commands", async ({ table }) => {
  const player = await (await table()).join("player1");
  await press(player, "Compendia");
  await player.locator("#compendium button").click();
  await player.locator(".application .directory-item").dragTo(player.locator('[data-slot="1"]'));
  await player.locator("#hotbar button").click();
  await expect(player.locator("#chat .table-results")).toHaveCount(1);
  await player.locator("#chat-message").fill("/roll 2d1 + 1");
  await player.keyboard.press("Enter");
  await expect(player.locator("#chat .dice-total").nth(1)).toHaveText("3");
});

test("on v14 a sheet works in a second browser window", async ({ table }) => {
  const gm = await (await table()).join("gm");
  await createHero(gm);
  await press(gm, "Ada Hero");
  await press(gm, "More controls");
  const opened = gm.waitForEvent("popup");
  await press(gm, "Detach window");
  const popup = await opened;
  await gm.evaluate(() => game.actors.contents[0].update({ "system.level": 3 }));
  await expect(popup.getByLabel("Level")).toHaveValue("3");
  await expect(popup.getByRole("button", { name: "Roll" })).toHaveCSS("height", "50px");
  await press(popup, "Roll");
  await expect(gm.locator("#chat .chat-message")).toHaveCount(1);
});

for (const theme of ["Light", "Dark"]) {
  test(`the frame passes axe in the ${theme} theme`, async ({ table }) => {
    const gm = await (await table()).join("gm");
    const violations = async () =>
      (await new AxeBuilder({ page: gm }).analyze()).violations.map(({ id, nodes }) => [id, nodes[0].html]);
    await createHero(gm);
    await gm.evaluate(async () => (await game.packs.contents[0].getDocuments())[0].sheet.render(true).then(() => {}));
    await press(gm, "Draw result");
    await press(gm, "Settings");
    await gm.getByLabel("Theme").selectOption(theme);
    await expect(gm.locator("body")).toContainClass(`theme-${theme.toLowerCase()}`);
    expect(await violations()).toEqual([]);
    await press(gm, "Close");
    await press(gm, "Actors");
    expect(await violations()).toEqual([]);
  });
}
