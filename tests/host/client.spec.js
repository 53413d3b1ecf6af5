import { createHero, expect, refusal, test } from "./table.js";

for (const core of [13, 14]) {
  test(`v${core}: a sheet edits, and its blind roll is masked for the roller`, async ({ table }) => {
    const { join } = await table({ core });
    const [gm, player] = [await join("gm"), await join("player1")];
    await createHero(gm, { ownership: { default: 3 } });
    await player.evaluate(async () => {
      CONFIG.Dice.randomUniform = () => 0;
      await game.actors.contents[0].sheet.render(true);
    });
    await player.getByLabel("Level").fill("99");
    await player.getByLabel("Level").blur();
    await expect(player.getByLabel("Level")).toHaveValue("10");
    await player.getByLabel("Roll mode").selectOption({ label: "Blind to GM" });
    await player.getByRole("button", { name: "Roll", exact: true }).click();
    await expect(gm.locator("#chat .dice-total")).toHaveText("22");
    await expect(player.locator("#chat .dice-total")).toHaveText("?");
    expect(await gm.evaluate(() => game.messages.contents[0].rolls[0].constructor.name)).toBe("HeroRoll");
    await player.keyboard.press("Escape");
    await expect(player.locator(".application")).toHaveCount(0);
  });

  test(`v${core}: the chat box hands its hook this core's form of a command`, async ({ table }) => {
    const player = await (await table({ core })).join("player1");
    await player.evaluate(() => Hooks.on("chatMessage", (_log, text) => (globalThis.heard = text)));
    await player.locator("#chat-message").fill("/r 2d1cs>0");
    await player.keyboard.press("Enter");
    await expect(player.locator("#chat .dice-total")).toHaveText("2");
    expect(await player.evaluate(() => heard)).toBe(core === 13 ? "/r 2d1cs>0" : "<p>/r 2d1cs&gt;0</p>");
  });

  test(`v${core}: updates merge, delete, clean and refuse`, async ({ table }) => {
    const { join, errors } = await table({ core });
    const [gm, other] = [await join("gm"), await join("gm2")];
    await createHero(gm, { system: { notes: { a: { text: "A" }, b: { text: "B" } } } });
    await gm.evaluate(async () => {
      const [actor] = game.actors;
      const deletion = game.release.generation < 14 ? { "-=a": null } : { a: _del };
      await actor.update({ system: { notes: { ...deletion, c: {} }, story: "<p>Hi<script>x</script></p>", odd: 1 } });
      await actor.update({ "system.mood": "sleepy", "system.level": 5 });
    });
    expect(errors.splice(0)).toEqual([expect.stringContaining("system.mood")]);
    const expected = { level: 1, mood: "calm", story: "<p>Hi</p>", notes: { b: { text: "B" }, c: { text: "" } } };
    await expect.poll(() => other.evaluate(() => game.actors.contents[0].system.toObject())).toEqual(expected);
  });
}

test("a missing API throws, and an optional one does not", async ({ table }) => {
  const gm = await (await table({ core: 13 })).join("gm");
  for (const read of [() => game.nope, () => foundry.utils.nope, () => CONFIG.ChatMessage.modes, () => ui.nope]) {
    expect(await refusal(gm, read)).toContain("is not in the stand-in");
  }
  expect(await refusal(gm, () => game.dice3d)).toBe("");
});

test("formulas total as written, and survive JSON", async ({ table }) => {
  const gm = await (await table()).join("gm");
  const totals = {
    "1 + 2 * -3": -5,
    "(1d6 + @n) / 2": 4,
    "2d6x6cs>=4": 3,
    "2d6xo": 17,
    "2d6kl": 5,
    "3d6even": 2,
    "{d6,d6}kh": 6,
  };
  for (const [formula, total] of Object.entries(totals)) {
    const rolled = await gm.evaluate(async (text) => {
      const faces = [6, 5, 6, 1];
      CONFIG.Dice.randomUniform = () => 1 - (faces.shift() - 0.5) / 6;
      return Roll.fromJSON(JSON.stringify(await new Roll(text, { n: 2 }).evaluate())).total;
    }, formula);
    expect(rolled, formula).toBe(total);
  }
});

test("a packed table rerolls a gap, and is locked", async ({ table }) => {
  const player = await (await table()).join("player1");
  const draw = async () => {
    const faces = [3, 5];
    CONFIG.Dice.randomUniform = () => 1 - (faces.shift() - 0.5) / 6;
    const index = await game.packs.get("fixture.tables").getIndex({ fields: ["flags.fixture.key"] });
    const weather = await fromUuid(index.find((entry) => entry.flags.fixture.key === "weather").uuid);
    await weather.draw();
    await weather.update({ name: "X" });
  };
  expect(await refusal(player, draw)).toContain("locked");
  await expect(player.locator("#chat .table-results")).toHaveText("Sun");
});

test("each unlinked token has an actor of its own", async ({ table }) => {
  const { join } = await table();
  const gm = await join("gm");
  const read = () =>
    game.scenes.contents[0].tokens.map(({ actor }) => [actor.system.level, actor.system.mood, actor.items.size]);
  await gm.evaluate(
    async (actorId) => {
      const scene = await Scene.create({ name: "Road" });
      const [first] = await scene.createEmbeddedDocuments("Token", [{ actorId }, { actorId }]);
      await fromUuidSync(first.actor.uuid).update({ "system.level": 5 });
      await first.actor.createEmbeddedDocuments("Item", [{ name: "Rope", type: "gear" }]);
      await first.baseActor.update({ "system.mood": "cross" });
    },
    await createHero(gm),
  );
  const expected = [
    [5, "cross", 1],
    [1, "cross", 0],
  ];
  expect(await gm.evaluate(read)).toEqual(expected);
  expect(await (await join("gm2")).evaluate(read)).toEqual(expected);
});

test("enrichers, links and the image picker work in windows", async ({ table }) => {
  const gm = await (await table()).join("gm");
  await gm.evaluate(
    async (id) => {
      CONFIG.TextEditor.enrichers.push({
        id: "shout",
        pattern: /@Shout\[(\w+)]/g,
        enricher: ([, word]) => Object.assign(document.createElement("b"), { textContent: word }),
        onRender: (element) => element.append("!"),
      });
      const pages = [{ name: "One", text: { content: `<p>@Shout[a] @Shout[b] @UUID[Actor.${id}]</p>` } }];
      await JournalEntry.create({ name: "Diary", pages }, { renderSheet: true });
    },
    await createHero(gm),
  );
  await expect(gm.locator(".journal-entry-page p")).toHaveText("a! b! Ada");
  await gm.getByRole("link", { name: "Ada" }).click();
  await gm.getByAltText("Portrait").click();
  await gm.getByLabel("Path").fill("icons/other.svg");
  await gm.keyboard.press("Enter");
  await expect.poll(() => gm.evaluate(() => game.actors.contents[0].img)).toBe("icons/other.svg");
});

test("turn events run on one GM", async ({ table }) => {
  const { join } = await table();
  const [gm, other] = [await join("gm"), await join("gm2")];
  for (const page of [gm, other]) {
    await page.evaluate(() => {
      globalThis.seen = [];
      Combat.prototype._onStartTurn = ({ name }) => seen.push(`start ${name}`);
      Combat.prototype._onEndTurn = ({ name }) => seen.push(`end ${name}`);
    });
  }
  await other.evaluate(async () => {
    const combat = await Combat.create({
      combatants: [
        { name: "Slow", initiative: 1 },
        { name: "Quick", initiative: 9 },
      ],
    });
    await combat.startCombat();
    await combat.nextTurn();
  });
  await expect.poll(() => gm.evaluate(() => seen)).toEqual(["start Quick", "end Quick", "start Slow"]);
  expect(await other.evaluate(() => seen)).toEqual([]);
});

test("a key binding fires, except while typing", async ({ table }) => {
  const player = await (await table()).join("player1");
  await player.keyboard.press("Shift+KeyH");
  await player.locator("#chat-message").press("Shift+KeyH");
  await expect(player.locator("#notifications .info")).toHaveText(["Hello"]);
});
