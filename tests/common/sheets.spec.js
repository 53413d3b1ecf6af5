import { longLog } from "../bench/large.js";
import { button, expect, test } from "../support/test.js";

test("typing survives another user's edit, and Escape saves it", async ({ gm, player }) => {
  const uuid = await gm.create({ from: "nomadic.ilse" });
  const planet = await gm.act(uuid, "nomadic.scan");
  const sheet = await player.open(uuid);
  await button(sheet, "Atlas").click();
  const notes = sheet.getByLabel("Notes");
  await notes.pressSequentially("Cold here");
  for (let i = 0; i < 5; i++) await notes.press("ArrowLeft");
  await gm.act(uuid, "nomadic.leave");
  await expect(sheet).toContainText("Left behind");
  await player.page.keyboard.type("ish");
  await expect(notes).toHaveValue("Coldish here");
  await expect(async () => {
    await player.page.keyboard.press("Escape");
    await expect(sheet).toHaveCount(0, { timeout: 1000 });
  }).toPass();
  await gm.sees(uuid, { atlas: { [planet]: { notes: "Coldish here", scavenged: true } } });
});

test("a number field takes only numbers, and quick clicks from two users all count", async ({ table, gm, player }) => {
  const uuid = await gm.create({ from: "nomadic.ilse" });
  const [sheet, theirs] = [await player.open(uuid), await gm.open(uuid)];
  const field = sheet.getByRole("textbox", { name: "Resources" });
  for (const typed of ["", "abc", "1d6", "2.5", "-1", "1e9"]) {
    await field.fill(typed);
    await field.press("Enter");
    await expect(player.notices.filter({ hasText: `from 0 to 999, not “${typed}”` })).toHaveCount(1);
    await expect(field).toHaveValue("0");
  }
  await field.fill(" 3 ");
  await field.press("Enter");
  await expect(field).toHaveValue("3");
  table.host.setLatency(200);
  await Promise.all([sheet, theirs].map((each) => button(each, "Raise Resources").click({ clickCount: 5 })));
  await player.sees(uuid, { resources: 13 });
});

test("two users edit one actor and write in its log at once", async ({ table, gm, player }) => {
  const uuid = await gm.create({ from: "nomadic.ilse" });
  const edit = async (client, label, text) => {
    const sheet = await client.open(uuid);
    await button(sheet, "Log").click();
    await sheet.getByLabel(label).fill(text);
    await sheet.getByLabel("Write in your own words").fill(`Note on ${text}`);
    await button(sheet, "Add entry").click();
    await expect(sheet.getByLabel("Write in your own words")).toHaveValue("");
  };
  table.host.setLatency(200);
  await Promise.all([edit(gm, "Pronouns", "they"), edit(player, "Current system", "Vega")]);
  await gm.sees(uuid, { pronouns: "they", currentSystem: "Vega" });
  await expect
    .poll(async () => (await gm.log(uuid)).match(/Note on \w+/g).toSorted())
    .toEqual(["Note on Vega", "Note on they"]);
});

test("the log outlives the chat, and can be searched, edited, divided and exported", async ({ gm, player }) => {
  const typed = "<img src=x> *Été* [[/r 1d6]] @UUID[Actor.x]{y}";
  const uuid = await gm.create({ from: "nomadic.ilse" });
  const sheet = await player.open(uuid);
  await button(sheet, "Log").click();
  for (const [text, name] of [
    ["Arrival", "Start a chapter"],
    [typed, "Add entry"],
    ["Mistake", "Add entry"],
  ]) {
    await sheet.getByLabel("Write in your own words").fill(text);
    await button(sheet, name).click();
    await expect(sheet.locator(".wm-entry").first()).toContainText(text);
  }
  await expect(gm.cards.first()).toContainText(typed);
  await player.act(uuid, "nomadic.focus");
  await gm.run(() => ChatMessage.deleteDocuments(game.messages.map(({ id }) => id)).then(() => {}));
  await expect(button(sheet, "Body")).toBeVisible();

  const entries = sheet.locator(".wm-entry");
  await button(entries.nth(1), "Delete entry").click();
  await player.page.getByRole("button", { name: "Yes" }).click();
  await expect(entries).toHaveCount(3);
  await button(entries.first(), "Edit entry").click();
  await sheet.getByLabel("Your words in this entry").fill("I breathe.");
  await button(sheet, "Save").click();
  await expect(entries.first().locator(".wm-fact-quote")).toHaveText("I breathe.");
  await sheet.getByLabel("Search the log").fill(" IMG ete ");
  await expect(entries).toHaveText([/Été/]);

  const [download] = await Promise.all([
    player.page.waitForEvent("download"),
    button(sheet, "Export Markdown").click(),
  ]);
  const markdown = Buffer.concat(await (await download.createReadStream()).toArray()).toString();
  expect(markdown).toMatch(
    /^# Log of Ilse Okonkwo\n\n## Arrival\n\n### Log entry\n\n> \\<img.*### Focus.*> I breathe\.\n$/s,
  );

  await button(sheet, "Export to journal").click();
  const journal = player.page.locator(".application", { hasText: "Log of Ilse" });
  await expect(journal).toContainText(typed);
  await expect(journal.locator("blockquote :is(a, img)")).toHaveCount(0);
});

test("a long log is searched and exported whole, while the page goes on", async ({ gm, player }) => {
  const uuid = await gm.create({ from: "nomadic.ilse", system: { log: longLog(10_000) } });
  await gm.act(uuid, "log.edit", { entry: "entry3", text: "A quagmire." });
  const sheet = await player.open(uuid);
  await button(sheet, "Log").click();
  await sheet.getByLabel("Search the log").pressSequentially("quagmire");
  await expect(sheet.locator(".wm-entry")).toHaveText([/A quagmire/]);
  await expect(sheet.getByLabel("Search the log")).toHaveValue("quagmire");

  const { markdown, pauses } = await player.run(async (uuid) => {
    // With a clock that moves only when it is read, the stretches are the same on any machine.
    let [time, pauses] = [0, 0];
    performance.now = () => (time += 0.1);
    const ticker = setInterval(() => pauses++);
    const markdown = await game.system.api.exportLog(fromUuidSync(uuid));
    clearInterval(ticker);
    return { markdown, pauses };
  }, uuid);
  expect(markdown.match(/^## Log entry$/gm)).toHaveLength(10_000);
  expect(pauses).toBeGreaterThan(0);
});

test("a user with limited permission sees only the name", async ({ gm, player }) => {
  const uuid = await gm.create({ from: "nomadic.ilse", owners: [] });
  await gm.update(uuid, { ownership: { default: 1 } });
  await player.page.waitForFunction((uuid) => fromUuidSync(uuid).limited, uuid);
  await expect((await player.open(uuid)).locator(".window-content")).toHaveText("Ilse Okonkwo");
  await expect(player.log(uuid)).rejects.toThrow("lack permission");
});

test("a change redraws only its own part and row, and a reopened sheet shows what happened meanwhile", async ({
  gm,
  player,
}) => {
  const uuid = await gm.create({ from: "nuradan.maren" });
  const sheet = await player.open(uuid);
  await button(sheet, "Inventory").click();
  const rows = sheet.locator(".wm-part-inventory [data-item]");
  const item = await rows.nth(1).getAttribute("data-item");
  const rename = (name) =>
    gm.run(async ([uuid, name]) => void (await fromUuidSync(uuid).update({ name })), [`${uuid}.Item.${item}`, name]);
  await sheet.locator(".window-content").evaluate((content) => {
    globalThis.touched = new Set();
    const note = ({ target }) => touched.add((target.parentElement ?? target).closest("[data-item]")?.dataset.item);
    const all = { subtree: true, childList: true, characterData: true, attributes: true };
    new MutationObserver((changes) => changes.forEach(note)).observe(content, all);
  });
  await rename("Heirloom");
  await expect(rows.nth(1)).toContainText("Heirloom");
  expect(await player.run(() => [...touched])).toEqual([item]);

  await sheet.locator("[data-action=close]").click();
  await rename("Keepsake");
  await gm.update(uuid, { ownership: { [await player.run(() => game.user.id)]: 2 } });
  await player.page.waitForFunction((uuid) => !fromUuidSync(uuid).isOwner, uuid);
  await player.open(uuid);
  await expect(rows.nth(1)).toContainText("Keepsake");
  await expect(button(sheet, "Damage")).toBeDisabled();
  await gm.update(uuid, { ownership: { [await player.run(() => game.user.id)]: 3 } });
  await expect(button(sheet, "Damage")).toBeEnabled();
});

test("once ready, a client fetches the games that it has actors of, and no others", async ({ table, gm }) => {
  await gm.create({ from: "starseed.pip" });
  await gm.create({ from: "nomadic.ilse", owners: [] });
  const player = await table.join("player1");
  const packs = () => table.host.requests.flatMap(({ user, pack }) => (user === "player1" && pack) || []);
  await expect.poll(packs).toEqual(["waymark.starseed-tables"]);
  await expect.poll(() => player.run(() => document.fonts.check("1em Fredoka"))).toBe(true);
  expect(await player.run(() => document.fonts.check("600 1em Chakra Petch"))).toBe(false);
});

test("typing in an old entry goes on at the caret when a new one arrives above it", async ({ gm, player }) => {
  const uuid = await gm.create({ from: "nomadic.ilse" });
  await player.act(uuid, "log.write", { text: "Rain today." });
  const sheet = await player.open(uuid);
  await button(sheet, "Log").click();
  await button(sheet.locator(".wm-entry"), "Edit").click();
  const words = sheet.locator(".wm-entry textarea");
  await words.fill("Rain day.");
  for (let i = 0; i < 4; i++) await words.press("ArrowLeft");
  await gm.act(uuid, "log.write", { text: "Thunder." });
  await expect(sheet.locator(".wm-entry")).toHaveCount(2);
  await player.page.keyboard.type("all ");
  await expect(words).toHaveValue("Rain all day.");
});
