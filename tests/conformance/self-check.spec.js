import { expect, test } from "../support/test.js";

const runMacro = (client) =>
  client.run(async () => (await game.packs.get("waymark.self-check").getDocuments())[0].execute());

const withStatus = (report, status) =>
  report.split("\n").flatMap((line) => (line.startsWith(status) ? line.slice(8) : []));

const worldOf = (client) =>
  client.run(() => ({
    documents: [...game.collections].map(([type, documents]) => [type, documents.map((each) => each.toObject())]),
    mode: game.settings.get("core", game.release.generation < 14 ? "rollMode" : "messageMode"),
    windows: [...foundry.applications.instances.values()].filter((each) => each.document).length,
    hooks: ["preCreateChatMessage", "preUpdateActor", "waymark.action"].map((hook) => Hooks.events[hook]?.length ?? 0),
  }));

/** A world in use, which the macro must leave as it is. */
async function furnish(gm) {
  await gm.run(async () => void (await Scene.create({ name: "Camp", active: true })));
  await gm.act(await gm.create({ from: "nomadic.ilse" }), "nomadic.check", { skill: "muscle" });
  await gm.mode("blind");
  return worldOf(gm);
}

test("alone, every check passes but the one that needs company, and the world is as it was", async ({ gm, core }) => {
  const before = await furnish(gm);
  const report = await runMacro(gm);
  expect(withStatus(report, "FAILED"), report).toEqual([]);
  expect(withStatus(report, "skipped")).toEqual(["users: a query is answered by another user's client"]);
  expect(withStatus(report, "passed").filter((name) => name.startsWith("games:"))).toHaveLength(5);
  expect(report).toMatch(new RegExp(`^Waymark \\d+\\.\\d+\\.\\d+, Foundry ${core}\\.\\d+`, "m"));
  await expect(gm.page.getByRole("textbox", { name: "Report" })).toHaveValue(report);
  expect(await worldOf(gm)).toEqual(before);
});

test("a player answers the query, is shown nothing, and cannot run it", async ({ gm, player }) => {
  const before = await furnish(gm);
  await expect(player.cards).toHaveCount(1);
  await player.run(() => {
    globalThis.seen = [];
    for (const type of ["ChatMessage", "Actor", "Item", "JournalEntry", "RollTable"]) {
      for (const verb of ["create", "update"]) {
        Hooks.on(`${verb}${type}`, (made) => void ((made.visible || made.sound) && seen.push(made.uuid)));
      }
    }
  });
  const report = await runMacro(gm);
  expect(withStatus(report, "FAILED"), report).toEqual([]);
  expect(withStatus(report, "skipped")).toEqual(["chat: rolls can be added to a stored message"]);
  expect(await worldOf(gm)).toEqual(before);
  expect(await player.run(() => seen)).toEqual([]);
  await expect(player.notices).toHaveCount(0);

  expect(await player.run(() => game.packs.get("waymark.self-check").visible)).toBe(false);
  const command = await gm.run(async () => (await game.packs.get("waymark.self-check").getDocuments())[0].command);
  await player.run(
    async (command) => (await Macro.create({ name: "Copy", type: "script", command })).execute(),
    command,
  );
  await expect(player.notices).toHaveText(/Only a GM/);
});

test("a second GM, in a world without scenes, skips what would show and fails nothing", async ({ gm, table }) => {
  const other = await table.join("gm2");
  const second = (await gm.run(() => game.user.isActiveGM)) ? other : gm;
  const before = await worldOf(second);
  const report = await runMacro(second);
  expect(withStatus(report, "FAILED"), report).toEqual([]);
  expect(report).toMatch(/skipped games: nomadic.*\n +needs the active GM/);
  expect(report).toMatch(/skipped documents: an unlinked token.*\n +needs an active scene/);
  expect(await worldOf(second)).toEqual(before);
});

test("broken assumptions are reported as failed, and still nothing is left", async ({ gm }) => {
  const before = await furnish(gm);
  await gm.run(() => {
    game.i18n.localize = ((localize) => (key) => (key === "WAYMARK.no.such.key" ? "other" : localize(key)))(
      game.i18n.localize.bind(game.i18n),
    );
    // As if Foundry dropped a message's update, which leaves a card and an actor behind in each game's check.
    CONFIG.ChatMessage.documentClass.prototype._preUpdate = async () => false;
  });
  const report = await runMacro(gm);
  const failed = withStatus(report, "FAILED");
  expect(failed).toContain("page: a missing translation gives its key");
  expect(failed.filter((name) => name.startsWith("games:"))).toHaveLength(5);
  expect(report).toContain(`Waymark self-check: ${failed.length} failed`);
  expect(report).toContain('got "other"');
  expect(await worldOf(gm)).toEqual(before);
});
