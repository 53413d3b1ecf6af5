import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { gardenPicture } from "../../src/games/starseed/art/garden.ts";
import { actions } from "../../src/games/starseed/rules/actions.ts";
import { odds } from "../../src/games/starseed/rules/odds.ts";
import { requests } from "../../src/games/starseed/rules/requests.ts";
import { memoryWorld, seeded, shippedTables } from "../support/world.js";
import { invariants, move } from "./moves.js";

const BUILD = { pincers: 5, sensors: 3, circuits: 2, spark: 3, origin: "greenhouse", vocation: "gardener" };

async function switchedOn(build = BUILD, seed = 1) {
  const world = memoryWorld(actions, { seed });
  const pip = world.add("robot", {}, "Pip");
  const act = (name, input) => world.act(pip, `starseed.${name}`, input);
  await act("create", build);
  return { world, pip, act, self: pip.system };
}

const rowsOf = (name) => shippedTables.find(({ key }) => key === `starseed.${name}`).rows.map((row) => row.name);

describe("creation", () => {
  test("the origin's bonus comes after the 9 points, with full Energy and three things", async () => {
    const { pip, self, act } = await switchedOn();
    expect(self).toMatchObject({ attributes: { pincers: 6, sensors: 3, circuits: 2, spark: 3 }, energy: { value: 5 } });
    expect(Object.values(pip.items).map(({ name }) => name)).toEqual([
      "A packet of seeds from Earth",
      "An umbrella antenna",
      "A photo of smiling humans",
    ]);
    await expect(act("create", BUILD)).rejects.toThrow("already switched on");
  });

  test.each([
    ["probe", "sensors"],
    ["companion", "spark"],
  ])("a %s gains %s", async (origin, attribute) => {
    expect((await switchedOn({ ...BUILD, origin })).self.attributes[attribute]).toBe(4);
  });

  test.each([
    [{ spark: 2 }, "one point to add"],
    [{ spark: 5 }, "2 points too many"],
    [{ pincers: 6, spark: 2 }, "Pincers must be a whole number from 1 to 5"],
    [{ origin: "toaster" }, "Origin cannot be “toaster”"],
  ])("%o is refused", (change, message) => expect(switchedOn({ ...BUILD, ...change })).rejects.toThrow(message));
});

describe("attempts", () => {
  test.each([
    [3, 2, 7 / 27],
    [3, 1, 19 / 27],
    [1, 2, 0],
    [6, 1, 665 / 729],
  ])("%i dice needing %i", (dice, needed, success) => {
    expect(odds[0].answer({ dice, needed }).success).toBeCloseTo(success, 12);
  });

  test("all 216 throws of three dice at a tricky task agree with the odds, and none costs anything", async () => {
    const { world, pip, act } = await switchedOn();
    const tones = { good: 0, mixed: 0, bad: 0 };
    for (let n = 0; n < 216; n++) {
      world.dice(...[1, 6, 36].map((place) => 1 + (Math.floor(n / place) % 6)));
      const { facts, changes } = await act("attempt", { attribute: "spark", task: "tricky" });
      const [{ dice }, { tone }, ...rows] = facts;
      const offered = { good: [], mixed: ["starseed.idea"], bad: ["starseed.surprise", "starseed.idea"] }[tone];
      expect([dice.length, changes, rows.map(({ table }) => table)]).toEqual([3, [], offered]);
      tones[tone] += 1;
    }
    const shown = requests.find(({ id }) => id === "spark").answer(pip, 2).odds;
    expect(tones).toEqual({ good: 56, mixed: 96, bad: 64 });
    for (const { tone, chance } of shown) expect(chance).toBeCloseTo(tones[tone] / 216, 12);
  });
});

describe("scenes and Energy", () => {
  test("a line recharges one point, never above the maximum or in standby", async () => {
    const { act, self } = await switchedOn();
    const afterLine = async () => (await act("endScene", { text: "Hello" }), self.energy.value);
    expect(await afterLine()).toBe(5);
    await act("tire", { amount: 2 });
    await expect(act("endScene", { text: "  " })).rejects.toThrow("Write one line");
    expect(await afterLine()).toBe(4);
    await act("tire", { amount: 9 });
    expect([await afterLine(), self.lines]).toEqual([0, 3]);
  });

  test("standby lasts until sunrise, which brings full Energy and a memory", async () => {
    const { act, self, world } = await switchedOn();
    await expect(act("sunrise")).rejects.toThrow("already awake");
    const card = await act("tire", { amount: 5 });
    expect(card.offers()).toMatchObject([{ action: "starseed.sunrise" }]);
    await expect(act("attempt", { attribute: "spark" })).rejects.toThrow("in standby");
    world.dice(2);
    expect((await act("sunrise")).text).toContain("Memory of Earth: A cat asleep");
    expect([self.energy.value, card.offers()]).toEqual([5, []]);
  });

  test("the story is read in order, once", async () => {
    const { act } = await switchedOn();
    for (const page of rowsOf("story")) expect((await act("story")).text).toContain(page);
    await expect(act("story")).rejects.toThrow("story is over");
  });
});

test("the solo tables have 20 rows each, and UH-OH's begin as UH-OH does", () => {
  for (const name of ["surprise", "idea", "memory", "prompt"]) expect(new Set(rowsOf(name)).size).toBe(20);
  for (const row of [...rowsOf("surprise"), ...rowsOf("idea")]) expect(row).toMatch(/^Uh-oh, [^.?]+[.?]$/);
});

test("each line changes the garden, whose picture stays small", () => {
  const picture = (plants) => gardenPicture({ origin: "probe", vocation: "weather", asleep: false, plants });
  expect(new Set(Array.from({ length: 100 }, (_, plants) => picture(plants))).size).toBe(100);
  expect(picture(1_000_000).length).toBeLessThan(40_000);
});

test("random play keeps the invariants, and undoing it all restores the start", async () => {
  const session = fc.asyncProperty(fc.nat(), async (seed) => {
    const { world, pip } = await switchedOn({ ...BUILD, origin: "random", vocation: "random" }, seed);
    const before = structuredClone(pip);
    const random = seeded(seed);
    const played = [];
    while (played.length < 60) {
      const next = move(random, [pip.uuid], { [pip.uuid]: pip });
      played.push(
        await world.act(pip, next.action, next.input).catch(({ refused }) => {
          expect(refused).toBe(true);
        }),
      );
      expect(invariants({ pip })).toEqual([]);
    }
    for (const card of played.filter((each) => each?.id).toReversed()) await world.undo(card);
    expect(pip).toEqual(before);
  });
  await fc.assert(session, { numRuns: 20 });
});
