import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { actions } from "../../src/games/sojourners/rules/actions.ts";
import { levelAt } from "../../src/games/sojourners/rules/experience.ts";
import { chanceOfZero, odds, partyChance } from "../../src/games/sojourners/rules/odds.ts";
import { choicesOwed } from "../../src/games/sojourners/rules/state.ts";
import { encounterOf, tallyOf, yetToRoll } from "../../src/games/sojourners/rules/tally.ts";
import { memoryWorld, seeded } from "../support/world.js";
import { cast, invariants, move, setUp } from "./moves.js";

/** Odval has SV 9, MV 8 and a rolled 6; Tam has SV 7, MV 10 and takes half. */
async function setOut(options) {
  const world = memoryWorld(actions, options);
  const [home, odval, tam] = cast.map(({ type, name }) => world.add(type, {}, name));
  const uuids = { home: home.uuid, first: odval.uuid, second: tam.uuid };
  world.dice(6);
  for (const { actor, action, input } of setUp(uuids)) await world.act(world.actor(actor), action, input);
  const act = (actor, name, input, ...faces) => {
    world.dice(...faces);
    return world.act(actor, `sojourners.${name}`, input);
  };
  const roll = (scout, face, input) => act(scout, "check", { check: "survival", ...input }, face);
  const hardiness = () => [odval, tam].map(({ system }) => system.hardiness.value);
  return { world, uuids, home, odval, tam, act, roll, hardiness, tally: () => tallyOf(encounterOf(home.system)) };
}

describe("odds", () => {
  test.each([
    [7, 2, 2, 44 / 125],
    [9, 4, 3, 22 / 64],
    [19, 20, 1, 1],
    [-1, 1, 20, 0],
  ])("at %i, %i successes before %i failures", (modifier, successes, failures, success) => {
    expect(odds[0].answer({ modifier, successes, failures }).success).toBeCloseTo(success, 12);
  });

  test("a mixed party's chance is that of playing out every sequence in turn", () => {
    const goal = fc.integer({ min: 1, max: 5 });
    const party = fc.array(fc.integer({ min: 0, max: 19 }), { minLength: 1, maxLength: 4 });
    const property = fc.property(goal, goal, party, (successes, failures, modifiers) => {
      const playOut = (s, f, turn) => {
        const p = (modifiers[turn % modifiers.length] + 1) / 20;
        return s && f ? p * playOut(s - 1, f, turn + 1) + (1 - p) * playOut(s, f - 1, turn + 1) : Number(!s);
      };
      const scouts = modifiers.map((modifier, uuid) => ({ uuid, modifier }));
      const results = { card: { actor: 0, successes: 1, order: 1 } };
      const chance = partyChance({ successes: successes + 1, failures, results }, scouts, (each) => each.modifier);
      expect(chance).toBeCloseTo(playOut(successes, failures, 1), 12);
    });
    fc.assert(property);
  });

  test("2d8 take 15 hardiness three times in 64", () => expect(chanceOfZero(2, 8, 15)).toBe(3 / 64));
});

test("creation gives a background, the kit and a hardiness die of the set size", async () => {
  const { odval, hardiness, act, world, home } = await setOut({ settings: { "sojourners.hardinessDie": 12 } });
  const held = Object.values(odval.items).map(({ name }) => name);
  expect([held, hardiness()]).toEqual([
    ["Backpack", "Walking stick", "Waterskin", "Herder"],
    [6, 6],
  ]);
  await expect(act(odval, "create", { background: "x", gear: "light" })).rejects.toThrow("already set out");

  home.system.xp = 3000;
  const newcomer = world.add("sojourner");
  await act(newcomer, "create", { background: "cook", gear: "light", community: home.uuid, transport: "wagon" });
  expect([newcomer.system.hardiness.dice, choicesOwed(newcomer), home.system.transport]).toEqual([
    [6, 6, 6],
    1,
    "wagon",
  ]);
});

test("a check adds the rate, half the level, one background and a modifier, against 20", async () => {
  const { odval, roll } = await setOut();
  odval.system.hardiness.dice = [1, 1, 1];
  expect((await roll(odval, 8, { background: "HERDER" })).text).toContain("8 (d20) + 12 = 20 against 20\nSuccess");
  expect((await roll(odval, 20, { check: "movement", modifier: -10 })).text).toContain("= 19 against 20\nFailure");
  await expect(roll(odval, 1, { background: "pilot" })).rejects.toThrow("“pilot” is not there");
});

describe("an encounter", () => {
  test("tallies, shows who has not rolled, ends by itself, and is mended by Undo in any order", async () => {
    const { world, home, odval, tam, act, roll, tally } = await setOut();
    const start = await act(home, "encounter", { successes: 2, failures: 2 });
    const first = await roll(odval, 11);
    expect(yetToRoll(encounterOf(home.system), [odval, tam])).toEqual([tam]);
    await expect(act(home, "encounter", { successes: 1, failures: 1 })).rejects.toThrow("under way");
    await expect(world.undo(start)).rejects.toThrow("has changed since");
    await roll(tam, 1, { tally: false });
    await roll(tam, 12);
    expect((await roll(tam, 13)).text).toContain("The party wins through");
    expect((await roll(odval, 1)).changes).toEqual([]);
    await world.undo(first);
    expect(tally()).toEqual({ successes: 1, failures: 1, ending: "" });
    await roll(odval, 10);
    expect(tally().ending).toBe("thwarted");
  });

  test("a spell counts without a roll, once", async () => {
    const { home, tam, act, tally } = await setOut();
    await act(tam, "findSpell", {}, 1);
    await act(home, "encounter", { successes: 3, failures: 1 });
    await act(tam, "cast", { spell: "stepping stones", successes: 2 });
    await expect(act(tam, "cast", { spell: "stepping stones" })).rejects.toThrow("is not there");
    expect(tally().successes).toBe(2);
  });

  test("blind checks wait for the GM, and cannot carry it past its end", async () => {
    const { world, home, odval, tam, act, roll, tally } = await setOut();
    await act(home, "encounter", { successes: 1, failures: 1 });
    world.mode = "blind";
    const cards = [await roll(odval, 20), await roll(tam, 1)];
    expect(tally().ending).toBe("");
    for (const card of cards) await world.release(card);
    expect(tally().successes + tally().failures).toBe(1);
  });

  test("only the referee starts one, deals hazards and brings the party home", async () => {
    const { world, home, act } = await setOut();
    world.user = { id: "player", isGM: false };
    for (const name of ["encounter", "hazard", "homecoming"])
      await expect(act(home, name)).rejects.toThrow("Only a GM");
  });
});

test("hazards hit everyone, camp restores, and at zero only home heals", async () => {
  const { home, tam, act, hardiness } = await setOut();
  await expect(act(home, "hazard", { dice: 3 })).rejects.toThrow("1, 2 or 4");
  await act(home, "hazard", { dice: 2 }, 1, 2, 1, 1);
  expect(hardiness()).toEqual([3, 2]);
  await act(home, "camp");
  await act(home, "hazard", { dice: 1, half: true });
  expect(hardiness()).toEqual([2, 0]);
  await expect(act(tam, "rest")).rejects.toThrow("cannot rest until the community heals");
  await act(home, "camp");
  expect(hardiness()).toEqual([6, 0]);
  await act(home, "homecoming");
  expect(hardiness()).toEqual([6, 4]);
});

describe("experience", () => {
  test("levels come at 1,000, 3,000 and 6,000", () => {
    expect([0, 999, 1000, 2999, 3000, 5999, 6000].map(levelAt)).toEqual([1, 1, 2, 2, 3, 3, 4]);
  });

  test("one homecoming turns finds into several levels, dice and choices", async () => {
    const { home, odval, tam, act, hardiness } = await setOut();
    await act(home, "discover", { name: "The ford" });
    await act(home, "donate", { name: "Amber", gp: " 14,000 gp" });
    await act(home, "strike", { find: (await act(home, "discover", { name: "A mirage" })).id });
    await expect(act(home, "donate", { gp: "2.5" })).rejects.toThrow("Worth in GP must be a whole number");
    expect(home.system.xp).toBe(0);
    const card = await act(home, "homecoming", {}, 1, 2, 3, 4, 8);
    expect([home.system.xp, home.system.finds, hardiness()]).toEqual([15_000, {}, [24, 24]]);
    expect(odval.system.hardiness.dice).toEqual([6, 1, 2, 3, 4, 8]);

    for (const background of ["Herder", "goose girl"]) await act(odval, "background", { background });
    await expect(act(odval, "background", { background: "Herder" })).rejects.toThrow("no background to choose");
    expect(Object.values(odval.items).flatMap(({ system }) => system.bonus ?? [])).toEqual([3, 2]);
    expect(card.offers().map(({ actor }) => actor)).toEqual([tam.uuid, tam.uuid]);
  });
});

test("random play reaches every action, keeps the invariants, and can all be undone", async () => {
  const unused = new Set(actions.map(({ id }) => id));
  const journey = fc.asyncProperty(fc.nat(), async (seed) => {
    const { world, uuids } = await setOut({ seed });
    const actors = Object.fromEntries(Object.values(uuids).map((uuid) => [uuid, world.actor(uuid)]));
    const [start, random, undos] = [structuredClone(actors), seeded(seed), []];
    for (let step = 0; step < 150; step++) {
      const { actor, action, input } = move(random, uuids, actors);
      const outcome = await world.act(actors[actor], action, input).catch((error) => error);
      if (outcome instanceof Error) expect(outcome).toHaveProperty("refused");
      else undos.unshift(outcome);
      unused.delete(outcome.action);
      expect(invariants(actors)).toEqual([]);
    }
    for (const card of undos) await world.undo(card);
    expect(actors).toEqual(start);
  });
  await fc.assert(journey, { numRuns: 15 });
  expect([...unused]).toEqual(setUp({}).map(({ action }) => action));
});

test.each(["2.000 GM", "2 000 po", "2000MO"])("a donation of %s is 2,000 GP", async (gp) => {
  const world = memoryWorld(actions);
  const home = world.add("community");
  await world.act(home, "sojourners.donate", { gp });
  expect(Object.values(home.system.finds)).toMatchObject([{ gp: 2000 }]);
});
