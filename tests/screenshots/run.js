// Retakes docs/images. With a folder as its argument, it also saves every page of every sheet there, in both themes.
import { chromium } from "@playwright/test";
import { launchOptions } from "../../tools/browser.ts";
import { openTable } from "../support/table.js";
import { SCENES } from "./scenes.js";

const [gallery, language] = process.argv.slice(2);
const browser = await chromium.launch(launchOptions());
const VIEWPORT = { width: 1360, height: 900 };
const settle = ({ page }) => page.waitForTimeout(700);

async function everyPage(gm, theme) {
  const uuids = await gm.run(() => [...new Map(game.actors.map(({ type, uuid }) => [type, uuid]))]);
  for (const [type, uuid] of uuids) {
    const sheet = await gm.open(uuid);
    for (const [index, tab] of (await sheet.locator(".wm-tabs button").all()).entries()) {
      await tab.click();
      await settle(gm);
      await sheet.screenshot({ path: `${gallery}/${type}-${index}-${theme}.png` });
    }
    await gm.run(
      (uuid) =>
        fromUuidSync(uuid)
          .sheet.close()
          .then(() => {}),
      uuid,
    );
  }
}

async function takeGame(game, { theme, play }) {
  const table = await openTable(browser);
  const gm = await table.join("gm", { theme, language, welcome: true, viewport: VIEWPORT });
  await gm.page.locator(`.wm-game[data-game=${game}] .wm-primary`).click();
  const sheet = gm.page.locator(`.wm-window[data-game=${game}]`);
  await sheet.waitFor();
  const uuids = await gm.run(() =>
    Object.fromEntries(game.actors.map(({ flags, uuid }) => [flags.waymark.key.split(".")[1], uuid])),
  );
  await gm.run(() => ChatMessage.deleteDocuments(game.messages.map(({ id }) => id)).then(() => {}));
  await gm.seedDice(3);
  await play(gm, uuids, sheet);
  const left = await sheet.evaluate((element) => {
    const start = innerWidth - 310 - element.offsetWidth;
    foundry.applications.instances.get(element.id).setPosition({ left: start, top: 0, height: innerHeight });
    return start;
  });
  await settle(gm);
  if (gallery) await everyPage(gm, theme);
  else await gm.page.screenshot({ path: `docs/images/${game}.png`, clip: { x: left, y: 0, ...VIEWPORT } });
  await table.close();
}

for (const [game, scene] of Object.entries(SCENES)) {
  for (const theme of gallery ? ["light", "dark"] : [scene.theme]) await takeGame(game, { ...scene, theme });
}

if (!gallery) {
  const table = await openTable(browser);
  const gm = await table.join("gm", { welcome: true });
  await settle(gm);
  await gm.page.locator("#waymark-welcome").screenshot({ path: "docs/images/games.png" });
  await gm.page.keyboard.press("Shift+O");
  await settle(gm);
  await gm.page.locator("#waymark-oracles").screenshot({ path: "docs/images/oracles.png" });
  await table.close();
}
await browser.close();
