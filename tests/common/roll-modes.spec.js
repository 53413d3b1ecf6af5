import { button, expect, test } from "../support/test.js";

const SEES = { public: ["gm", "roller", "other"], gm: ["gm", "roller"], blind: ["gm"], self: ["roller"] };

test("each roll mode reaches only its audience, on cards, sheets and in the log", async ({ table, gm, player }) => {
  const clients = { gm, roller: player, other: await table.join("player2") };
  // The GM writes the player's cards, and the GM's own mode must not rub off on them.
  await gm.mode("self");
  for (const [mode, audience] of Object.entries(SEES)) {
    const uuid = await gm.create({ from: "nomadic.ilse", observers: true });
    await player.mode(mode);
    await player.dice([9, 10], [7, 10]);
    const check = await player.act(uuid, "nomadic.check", { skill: "learn" });
    const draw = await player.run(async () => (await game.system.api.draw("nomadic.planet")).id);
    for (const [name, client] of Object.entries(clients)) {
      const allowed = audience.includes(name);
      for (const [id, result] of [
        [check, /Success/],
        [draw, /Frozen/],
      ]) {
        const card = client.cardOf(id).locator(".message-content");
        await expect(card).toContainText(allowed ? result : "hidden from you");
        if (!allowed) expect(await card.innerHTML()).not.toMatch(/\d|good|Success|Frozen|Learn|button/);
      }
      expect((await client.log(uuid)).includes("Learn check"), `${mode}, ${name}`).toBe(allowed && mode !== "blind");
    }
  }
});

test("a blind roll's consequences wait for the GM", async ({ gm, player }) => {
  const uuid = await gm.create({ from: "nomadic.ilse" });
  const sheet = await player.open(uuid);
  const [start, shown] = [await player.state(uuid), await sheet.innerText()];
  await player.mode("blind");
  await player.dice([1, 10]);
  await button(sheet, "Learn").click();
  await expect(gm.card).toContainText("wait for a GM");
  expect([await player.state(uuid), await sheet.innerText()]).toEqual([start, shown]);
  await expect(player.undo(await gm.card.getAttribute("data-message-id"))).rejects.toThrow("cannot undo");

  await button(gm.card, "Apply").click();
  await expect(sheet).toContainText("Mark one box");
  expect(await gm.log(uuid)).toContain("Failure");
  expect(await player.log(uuid)).not.toContain("Failure");
});

test("a reroll in a private mode leaves the public card alone", async ({ gm, player }) => {
  await player.dice([1, 4], [4, 4]);
  await player.run(async () => void (await game.system.api.draw("nomadic.terrain")));
  await player.mode("self");
  await button(player.card, "Reroll").click();
  await expect(player.card).toContainText("Plains");
  await expect(gm.cards).toHaveText([/Mountains/, /hidden from you/]);
});
