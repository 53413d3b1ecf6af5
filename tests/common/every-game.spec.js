// What must hold in every game, shown on each game's own actions.
import { gameIds } from "../../tools/sources.ts";
import { gather, movesOf, playAWhile } from "../support/party.js";
import { button, expect, test } from "../support/test.js";

const MARKUP = `<img src=x> <b>"'&amp; [[/r 1d6]] {name} @Draw[x]`;

for (const id of gameIds) {
  test(`${id}: names full of markup stay text on every card and page`, async ({ gm }) => {
    const moves = await movesOf(id);
    const uuids = await gather(gm, moves);
    await gm.run(async (name) => {
      for (const actor of game.actors) {
        await actor.update({ name });
        await actor.updateEmbeddedDocuments(
          "Item",
          actor.items.map(({ id }) => ({ _id: id, name })),
        );
      }
    }, MARKUP);
    await playAWhile(gm, moves, uuids, { count: 25 });
    const injected = gm.page.locator(":is(.waymark, #notifications) :is(img[src=x], .inline-roll, .wm-link)");
    for (const uuid of Object.values(uuids)) {
      const sheet = await gm.open(uuid);
      await expect(sheet.locator("input[name=name]")).toHaveValue(MARKUP);
      for (const tab of await sheet.locator(".wm-tabs button").all()) {
        await tab.click();
        await expect(tab).toHaveAttribute("aria-pressed", "true");
        await expect(injected).toHaveCount(0);
      }
      await button(sheet, "Close").first().click();
    }
  });

  test(`${id}: its ready-made start opens, and a requested roll honours each roll mode`, async ({
    table,
    gm,
    player,
  }) => {
    await button(gm.page.locator(".wm-tools"), "Games").click();
    await gm.page.locator(`.wm-game[data-game=${id}] .wm-primary`).click();
    await expect(gm.page.locator(`.wm-window[data-game=${id}]`)).toBeVisible();
    await button(gm.page.locator(".wm-tools"), "Ask for a roll").dispatchEvent("click");
    const other = await table.join("player2");
    for (const [mode, audience] of Object.entries({
      public: [gm, player, other],
      gm: [gm, player],
      blind: [gm],
      self: [player],
    })) {
      await player.mode(mode);
      const count = await gm.run(() => game.messages.size);
      await button(gm.page.locator("#waymark-requests"), "Ask").click();
      await expect(player.cards).toHaveCount(count + 1);
      await button(player.card, "Roll for").first().click();
      for (const client of [gm, player, other]) {
        await expect(client.cards).toHaveCount(count + 2);
        const sees = audience.includes(client);
        await expect(client.card.locator(".wm-fact-verdict")).toHaveCount(sees ? 1 : 0);
        await expect(client.cards.nth(count).getByText("Rolled in private")).toHaveCount(sees ? 0 : 1);
        if (!sees) await expect(client.card.locator(".message-content")).toHaveText("The result is hidden from you.");
      }
    }
  });
}
