// npm run outside -- DIR…   Plays other people's systems, unchanged, in the stand-in. Each DIR holds a system.json.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { launchOffline } from "../support/offline.js";
import { openTable } from "../support/table.js";

async function play(table) {
  const [gm, player] = [await table.join("gm", { welcome: true }), await table.join("player1", { welcome: true })];
  const dialog = gm.page.locator(".application.dialog");
  await gm.page.locator("#actors").getByRole("button", { name: "Create Actor" }).click();
  await dialog.locator("[name=name]").fill("Ada");
  await dialog.locator("[type=submit]").first().click();

  const sheet = gm.page.locator(".application.sheet");
  async function edit(box, value) {
    const path = await box.getAttribute("name");
    await box.fill(value);
    await box.press("Tab");
    const stored = () => player.run((path) => String(foundry.utils.getProperty(game.actors.contents[0], path)), path);
    await expect.poll(stored).toBe(value);
  }
  const name = sheet.locator("input[name=name]");
  // Some sheets open locked.
  if (await name.isDisabled()) await sheet.locator("[data-action*=editMode i]").click();
  await edit(name, "Ada Byron");
  await edit(sheet.locator("input[name^='system.']:is([type=text], [type=number]):visible").first(), "7");

  await sheet.locator("[data-action*=roll i]:visible").first().click();
  await expect(gm.card.or(dialog).first()).toBeVisible();
  if (await dialog.count()) await dialog.locator("[type=submit]").first().click();
  await expect(player.card).toContainText(/\d/);

  await gm.run(async () => {
    for (const type of Object.keys(game.system.documentTypes.Item ?? {})) {
      await (await Item.create({ name: type, type })).sheet.render({ force: true });
    }
  });
}

const browser = await launchOffline();
try {
  for (const system of process.argv.slice(2)) {
    const { id, compatibility } = JSON.parse(readFileSync(join(system, "system.json"), "utf8"));
    const table = await openTable(browser, { system, core: Number.parseInt(compatibility.verified) });
    try {
      await play(table);
    } finally {
      await table.close();
    }
    console.log([`${id} passed on v${table.core}`, ...new Set(table.problems)].join("\n  "));
  }
} finally {
  await browser.close();
}
