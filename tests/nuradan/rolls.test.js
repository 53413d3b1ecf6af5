import { describe, expect, test } from "vitest";
import { odds, opposedChance, taskChance } from "../../src/games/nuradan/rules/odds.ts";
import { readTypedPool } from "../../src/games/nuradan/rules/task.ts";
import { english } from "../support/world.js";
import { itemOf, party } from "./party.js";

const diceOf = (card) => card.facts.filter(({ kind }) => kind === "dice").flatMap(({ dice }) => dice);
const plain = (card) => card.text.replaceAll("\u00a0", " ");
const stitches = (count) => Array.from({ length: count }, (_, i) => `detail ${i}`);

describe("odds", () => {
  test("are exact", () => {
    expect(taskChance(1, 1)).toBeCloseTo(1 / 12, 14);
    expect(taskChance(3, 1)).toBeCloseTo(9 / 16, 14);
    expect(taskChance(1, 0)).toBeCloseTo(1 / 2, 14);
    expect(taskChance(7, 2)).toBe(taskChance(6, 2));
    expect(taskChance(8, 3)).toBe(taskChance(6, 2));
    expect(taskChance(10, 1)).toBe(1);
    for (const [a, b] of [
      [1, 1],
      [1, 2],
      [6, 9],
      [3, 100],
    ]) {
      expect(opposedChance(a, b) + opposedChance(b, a)).toBeCloseTo(1, 12);
    }
  });

  test("refuse an absurd pool", () => {
    for (const dice of [0, 1e9, "lots"]) expect(() => odds[0].answer({ dice, difficulty: 1 })).toThrow("input.integer");
  });

  const RUNS = 3000;
  const expectNear = (hits, chance) =>
    expect(Math.abs(hits / RUNS - chance)).toBeLessThan(3.5 * Math.sqrt((chance * (1 - chance)) / RUNS));

  test.each([
    [1, 1],
    [3, 1],
    [9, 4],
  ])("%i dice against DS %i agree with the real roll", async (dice, difficulty) => {
    const { act } = party();
    let hits = 0;
    for (let i = 0; i < RUNS; i++) hits += (await act(null, "pool", { dice, difficulty })).text.includes("Passed");
    expectNear(hits, taskChance(dice, difficulty));
  });

  test.each([
    [2, 3],
    [8, 5],
  ])(
    "%i dice against %i agree with the real opposed roll",
    async (ours, theirs) => {
      const { act, ada, wolf } = party();
      let hits = 0;
      for (let i = 0; i < RUNS; i++) {
        const card = await act(ada, "oppose", { base: "int", stitches: stitches(ours - 2) });
        hits += (await act(wolf, "answer", { base: "int", stitches: stitches(theirs - 2) }, card)).text.includes(
          "Ada wins",
        );
      }
      expectNear(hits, opposedChance(ours, theirs));
    },
    60_000,
  );
});

describe("tasks", () => {
  test("each six is followed by its chain, and each die names its origin", async () => {
    const { world, act, ada } = party();
    world.dice(6, 5, 2, 6, 3);
    const card = await act(ada, "task", { base: "STR", difficulty: "2" });
    const shown = diceOf(card).map(({ face, from, chained }) => `${face} ${chained ? "chained" : english(from)}`);
    expect(shown).toEqual(["6 Free die", "6 chained", "3 chained", "5 Strength", "2 Strength"]);
    expect(card.text).toContain("Passed with 3 successes");
  });

  test("weaknesses raise the DS, equalling it fails, and a lockpick is spent once", async () => {
    const { world, act, take, ada } = party();
    await take(ada, "lockpicks", "chainmailArmor");
    world.dice(2, 4, 1, 1, 1);
    const input = { base: "dex", use: ["Lockpicks", "lockpicks"], weaknesses: ["noisy"], stitches: ["Oil", " oil"] };
    const card = await act(ada, "task", input);
    expect(card.text).toMatch(/5 dice.*Tricky \(DS 2\): needs 3.*Failed with 2 successes/s);
    expect(itemOf(ada, "Lockpicks").quantity).toBe(4);
    expect(card.offers()).toHaveLength(1);
    await act(ada, "drop", { item: "lockpicks" });
    expect(card.offers()).toEqual([]);
  });

  test("Encumbered comes off before the cap, and leaves one die", async () => {
    const { world, act, take, ada } = party();
    await take(ada, "chainmailArmor", "longbow");
    world.dice(1, 1, 1, 1, 1, 1);
    expect((await act(ada, "task", { base: "str", stitches: stitches(8) })).text).toMatch(/Pool of 10.*Passed with 2/s);
    await take(ada, "chainmailArmor", "chainmailArmor");
    world.dice(1);
    expect(diceOf(await act(ada, "task", { base: "str" }))).toHaveLength(1);
  });

  test("an absurd weight or pool is refused, and costs nothing", async () => {
    const { act, take, ada } = party();
    await expect(act(ada, "gainTrait", { name: "Big", weight: 1e9 })).rejects.toThrow(
      "Weight must be a whole number from 1 to 20",
    );
    await take(ada, "lockpicks");
    for (const name of stitches(5)) await act(ada, "gainTrait", { name, weight: 20 });
    await expect(act(ada, "task", { base: "str", use: [...stitches(5), "lockpicks"] })).rejects.toThrow(
      "the limit is 100",
    );
    expect(itemOf(ada, "Lockpicks").quantity).toBe(5);
  });

  test.each([" 5 DS 2", "5d6 ds2", "5  vs. DS 2 ", "5 2", "5 dice against 2", "5, DS: 2"])("/pool %s", (typed) => {
    expect(readTypedPool(typed)).toEqual({ dice: "5", difficulty: "2" });
  });

  test.each(["5W6 gegen SG 2", "5 Würfel SG2", "5 dés contre SD : 2", "5 dados ND 2", "5 dadi contro CD 2"])(
    "/pool %s",
    (typed) => {
      expect(readTypedPool(typed)).toEqual({ dice: "5", difficulty: "2" });
    },
  );

  test.each(["", "5d8", "2.5", "-1", "five"])("/pool %s is refused", (typed) => {
    expect(() => readTypedPool(typed)).toThrow("nuradan.refuse.typed");
  });
});

describe("opposed rolls", () => {
  test.each([
    ["str", [2, 4, 4, 2, 1], "Ada wins\nMore successes, by 2", "2 damage to Wolf"],
    ["str", [2, 1, 1, 2, 1], "Wolf wins\nSuccesses tied. Fewer dice rolled decided it: 2 against 3", "1 damage to Ada"],
    ["int", [6, 1, 1, 2, 1], "Wolf wins\nSuccesses tied. Fewer dice", "1 damage to Ada"],
    ["int", [2, 1, 4, 1, 1, 3, 2, 4, 6, 2, 2], "Ada wins\nSuccesses and dice tied", "1 damage to Wolf"],
  ])("%s with %j", async (base, faces, result, damage) => {
    const { world, act, ada, wolf } = party();
    const card = await act(ada, "oppose", { base, opponent: wolf.uuid });
    world.dice(...faces);
    const answered = await act(wolf, "answer", { base: "str" }, card);
    expect(answered.text).toContain(result);
    expect(diceOf(answered)).toHaveLength(faces.length);
    expect(english(card.offers()[0].label)).toContain(damage);
  });

  test("each step is for one actor, once, and one Undo takes back all", async () => {
    const { world, act, take, ada, bo, wolf } = party();
    await take(wolf, "fatigued");
    await take(ada, "noisy");
    const card = await act(ada, "oppose", { base: "int", opponent: wolf.uuid, weaknesses: ["Fatigued"] });
    await expect(act(bo, "answer", { base: "str" }, card)).rejects.toThrow("someone else");
    await expect(act(wolf, "join", { base: "str" }, card)).rejects.toThrow("already part");
    await act(bo, "join", { base: "int" }, card);
    world.dice(2, 2, 2, 2, 1, 1, 1);
    const answered = await act(wolf, "answer", { base: "str", weaknesses: ["Noisy"] }, card);
    expect(answered.text).toMatch(/Ada: 4 dice.*Wolf: 3 dice/s);
    await expect(act(wolf, "answer", { base: "str" }, card)).rejects.toThrow("already been settled");
    await expect(act(ada, "applyDamage", {}, card)).rejects.toThrow("someone else");
    expect((await act(wolf, "applyDamage", {}, card)).text).toContain("Wolf is Critically Injured");
    await expect(act(wolf, "applyDamage", {}, card)).rejects.toThrow("already been settled");
    await world.undo(card);
    expect(wolf.system.damage).toBe(0);
  });
});

test("a team has one free die, and each member brings their own load and weaknesses", async () => {
  const { world, act, take, ada, bo } = party();
  await take(bo, "chainmailArmor", "longbow");
  const card = await act(ada, "team", { base: "str", difficulty: 1 });
  await act(bo, "join", { base: "dex", use: ["Longbow"], weaknesses: ["Noisy"] }, card);
  expect(card.offers().at(-1).odds[1].chance).toBe(taskChance(5, 2));
  world.dice(2, 2, 2, 1, 1);
  expect(plain(await act(ada, "rollTeam", {}, card))).toMatch(
    /Bo: Dexterity \(2\), Longbow \(1\).*5 dice.*needs 3.*Passed/s,
  );
  expect(card.offers()).toEqual([]);
});
