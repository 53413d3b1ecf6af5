import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { planetPortrait } from "../../src/games/nomadic/portrait.ts";
import { actions } from "../../src/games/nomadic/rules/actions.ts";
import { odds } from "../../src/games/nomadic/rules/odds.ts";
import { memoryWorld, seeded, shippedTables } from "../support/world.js";
import { invariants, move } from "./moves.js";
import { TABLES } from "./tables.js";

const FULL = { body: 4, mind: 4, gear: 4, ship: 4 };

async function launched(system, options) {
  const world = memoryWorld(actions, options);
  const ada = world.add("nomad", system);
  await world.act(ada, "nomadic.create", { d10: "muscle", d8: "learn", d6: "dash" });
  const act = (action, input, ...dice) => {
    world.dice(...dice);
    return world.act(ada, `nomadic.${action}`, input);
  };
  return { world, ada, act, self: ada.system };
}

const owed = (self) => Object.values(self.owed).map(({ boxes }) => boxes);

describe("checks", () => {
  test.each([
    [1, "Failure", [1]],
    [2, "Failure", [1]],
    [3, "Success at a cost", [1]],
    [4, "Success at a cost", [1]],
    [5, "Success", []],
    [10, "Success", []],
  ])("a %i is a %s, and the skill steps down", async (face, verdict, boxes) => {
    const { act, self } = await launched();
    expect((await act("check", { skill: "muscle" }, face)).text.split("\n")).toContain(verdict);
    expect([owed(self), self.skills.muscle]).toEqual([boxes, { initial: 10, current: 8 }]);
  });

  test("a skill stops at d4, and Focus restores it and Determination for a box", async () => {
    const { act, self } = await launched();
    for (const die of [4, 4]) {
      await act("check", { skill: " Dash " }, 4);
      expect(self.skills.dash.current).toBe(die);
    }
    expect((await act("check", { skill: "determination" }, 12)).text).toContain("12 (d12)");
    await expect(act("check", { skill: "determination" })).rejects.toThrow("Determination is spent");
    await act("focus");
    expect([self.skills.dash.current, self.determination, owed(self)]).toEqual([6, true, [1, 1, 1]]);
  });

  test("the risk oracle makes the next check perilous, and only that one", async () => {
    const { act, self } = await launched();
    const risk = await act("risk", {}, 2);
    expect(risk.offers()).toHaveLength(7);
    await act("check", { skill: "muscle" }, 3);
    await act("check", { skill: "muscle" }, 3);
    expect([owed(self), risk.offers()]).toEqual([[2, 1], []]);
    expect((await act("risk", { situation: "stable" }, 5)).offers()).toEqual([]);
  });

  test("the odds are exact", () => {
    expect(odds[0].answer({ die: 4 })).toEqual({ fail: 0.5, cost: 0.5, success: 0 });
    expect(odds[0].answer({ die: "D10" })).toEqual({ fail: 0.2, cost: 0.2, success: 0.6 });
  });
});

describe("tracks", () => {
  test("two boxes spill onto a second track, with one complication", async () => {
    const { act, self } = await launched({ tracks: { body: 3 } });
    await act("check", { skill: "muscle", perilous: true }, 1);
    const first = await act("mark", { track: "body" }, 2);
    expect(first.text).toContain("Sprained ankle");
    expect(first.offers().map(({ input }) => input.track)).toEqual(["mind", "gear", "ship", "random"]);
    await expect(act("mark", { track: "body" })).rejects.toThrow("Body is full");
    expect((await act("mark", { track: "ship" })).facts.filter(({ kind }) => kind === "row")).toEqual([]);
    expect([self.tracks, self.owed]).toEqual([{ body: 4, mind: 0, gear: 0, ship: 1 }, {}]);
  });

  test("a random track is never a full one", async () => {
    const { act, self } = await launched({ tracks: { body: 4, mind: 4 } });
    await act("focus");
    await act("mark", { track: "random" }, 1, 2);
    expect(self.tracks).toEqual({ body: 4, mind: 4, gear: 0, ship: 1 });
  });

  test("the track size is a setting", async () => {
    const { act } = await launched({ tracks: FULL }, { settings: { "nomadic.trackSize": 5 } });
    await act("focus");
    expect((await act("mark", { track: "gear" })).text).toContain("Gear is at 5 of 5");
  });

  test("resources clear boxes one for one", async () => {
    const { act, self } = await launched({ tracks: { gear: 3 }, resources: 2 });
    await expect(act("repair", { track: "gear", boxes: 3 })).rejects.toThrow("you have 2");
    await expect(act("repair", { track: "ship" })).rejects.toThrow("Ship has marked (0)");
    await act("repair", { track: "gear", boxes: 2 });
    expect([self.tracks.gear, self.resources]).toEqual([1, 0]);
  });
});

describe("Make a Choice", () => {
  test("comes with the box after the last, and offers resources first", async () => {
    const { act } = await launched({ tracks: { ...FULL, ship: 3 }, resources: 1 });
    await act("focus");
    await act("mark", { track: "ship" });
    await expect(act("abandon")).rejects.toThrow("only when a box is owed");
    const offered = (await act("focus")).offers().map(({ action }) => action.slice(8));
    expect(offered).toEqual(["repair", "repair", "repair", "repair", "pushForward", "abandon"]);
    await expect(act("check", { skill: "dash" })).rejects.toThrow("Settle them first");
  });

  test("Push Forward clears the tracks and keeps resources and wear", async () => {
    const { act, self } = await launched({ tracks: FULL, resources: 3 });
    await act("check", { skill: "muscle" }, 1);
    await act("pushForward", { system: "Lyra" });
    expect(self).toMatchObject({
      resources: 3,
      currentSystem: "Lyra",
      entryDue: true,
      skills: { muscle: { current: 8 } },
    });
    expect([Object.values(self.tracks), self.owed]).toEqual([[0, 0, 0, 0], {}]);
  });

  test("Abandon names the last track marked, and ends play", async () => {
    const { act } = await launched({ tracks: { ...FULL, mind: 3 } });
    await act("check", { skill: "muscle", perilous: true }, 1);
    await act("mark", { track: "mind" });
    expect((await act("abandon")).text).toContain("The mind gave way.");
    expect((await act("logEntry", { text: "Goodbye." })).text).toBe("Last log entry\nGoodbye.");
    await expect(act("scan")).rejects.toThrow("mission has ended");
  });
});

describe("planets", () => {
  test("every face of every table gives the rulebook's row", async () => {
    const { world } = await launched();
    const keys = shippedTables.map(({ key }) => key).filter((key) => key.startsWith("nomadic."));
    expect(keys.toSorted()).toEqual(
      Object.keys(TABLES)
        .map((key) => `nomadic.${key}`)
        .toSorted(),
    );
    for (const [key, rows] of Object.entries(TABLES)) {
      for (const [index, name] of rows.entries()) {
        world.dice(index + 1);
        const { facts } = await world.act(null, "table.draw", { table: `nomadic.${key}` });
        expect(facts).toMatchObject([{ name: [{ content: name }], die: { sides: rows.length } }]);
      }
    }
  });

  test("a lifeless planet gets Advanced Analysis alone, and rerolling it to life fills in the rest", async () => {
    const { world, ada, act, self } = await launched();
    const card = await act("scan", { name: "Hoth" }, 7, 2, 1);
    expect(card.text).toContain("Planet: Frozen\nAdvanced Analysis\nGravity: Low gravity\nTemperature: Frigid");
    await expect(act("rescan", { part: "biome" })).rejects.toThrow("no life");
    world.dice(1);
    const again = await world.act(ada, "nomadic.rescan", { planet: "hoth", part: "planet" }, card);
    expect([again.id, Object.keys(self.atlas[card.id].lines).length]).toEqual([card.id, 13]);
    expect(again.text).toContain("Gravity: Low gravity");
    await world.undo(card);
    expect(self.atlas).toEqual({});
  });

  test.each([
    [2, 0],
    [3, 1],
    [6, 2],
    [8, 3],
    [9, 5],
    [12, 8],
  ])("leaving on a %i finds %i, once", async (face, found) => {
    const { act, self } = await launched();
    const { id } = await act("scan");
    await act("leave", {}, face);
    await expect(act("leave", { planet: id })).rejects.toThrow("already left");
    expect(self.resources).toBe(found);
  });

  test("a portrait follows its scan", () => {
    const portrait = (planet) => planetPortrait({ seed: "a", values: { planet } });
    expect(portrait("frozen")).toBe(portrait("frozen"));
    expect(new Set(["dead", "frozen", "volcanic", "irradiated", "noxious"].map(portrait)).size).toBe(5);
  });
});

test("random play keeps the invariants, and undoing it all restores the start", () =>
  fc.assert(
    fc.asyncProperty(fc.integer(), async (seed) => {
      const { world, ada } = await launched({}, { seed });
      const [start, random, cards] = [structuredClone(ada), seeded(seed), []];
      for (let i = 0; i < 120; i++) {
        const { action, input } = move(random, { ada: ada.uuid }, { [ada.uuid]: ada });
        await world.act(ada, action, input).then(
          (card) => cards.unshift(card),
          (error) => expect(error.refused).toBe(true),
        );
        expect(invariants([ada])).toEqual([]);
      }
      for (const card of cards) await world.undo(card);
      expect(ada).toEqual(start);
    }),
    { numRuns: 20 },
  ));
