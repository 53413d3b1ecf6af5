import { describe, expect, test } from "vitest";
import { odds } from "../../src/games/nowhere/rules/test.ts";
import { expedition, QUIET } from "./expedition.js";

const harms = ({ system: { wounds, fractures, drift } }) => [wounds.value, fractures.value, drift.value];

describe("tests", () => {
  test("any attribute goes with any skill, the table's own included", async () => {
    const { world, ada } = await expedition({ ada: { attributes: { forma: 2 }, skills: { weaving: 3 } } });
    await world.act(ada, "nowhere.addTrait", { kind: "attributes", name: "Old Luck" });
    const roll = (face, input) => {
      world.dice(face);
      return world.act(ada, "nowhere.test", input);
    };
    expect((await roll(7, { attribute: " Forma", skill: "Domain Weaving" })).text).toContain("Success");
    expect((await roll(8, { attribute: "old luck", skill: "weaving" })).text).toContain("Failure");
    expect((await roll(1, { attribute: "anima" })).text).toContain("Critical failure");
    expect((await roll(1, { attribute: "forma", target: 3 })).text).toContain("Success");
    await expect(roll(1, { attribute: "wits" })).rejects.toThrow("Forma, Anima, Old Luck");
  });

  test("odds follow the dice setting", async () => {
    const { world } = await expedition();
    expect(odds[0].answer({ modifier: 3, target: 12 }, world).success).toBeCloseTo(0.6);
    world.settings["nowhere.dice"] = "2d6";
    expect(odds[0].answer({ modifier: 5, target: 12 }, world).success).toBeCloseTo(21 / 36);
  });
});

describe("hazards", () => {
  test("each failure against Extreme Cold wounds and adds 2 to the TN, until the traveller is warmed", async () => {
    const { act, ada } = await expedition();
    await act("hazard", { hazard: "cold", hours: 4 }, 10, 9, 11, 14);
    await act("hazard", { hazard: "cold" }, 13);
    expect([ada.system.wounds.value, ada.system.chill]).toEqual([3, 3]);
    await act("rest", { hours: 1 });
    expect(ada.system.chill).toBe(0);
  });

  test.each([
    ["heat", { hours: 48 }, [11, 12], [1, 0, 0], "shade"],
    ["storm", { hours: 5 }, [13], [0, 1, 0], "shelter"],
    ["toxic", { hours: 5 }, [], [5, 0, 0], "mask"],
    ["flux", { damage: 3 }, [11], [3, 0, 0], "rope"],
    ["cold", { hours: 1 }, [9], [1, 0, 0], "clothing"],
  ])("%s harms as printed, and not at all with a counter", async (hazard, input, faces, expected, counter) => {
    for (const gear of [[], [counter]]) {
      const { act, ada } = await expedition({ gear });
      await act("hazard", { hazard, ...input }, ...(gear.length ? [] : faces));
      expect(harms(ada)).toEqual(gear.length ? [0, 0, 0] : expected);
    }
  });

  test("Extreme Heat doubles the day's water, and running out only warns", async () => {
    const { act, self, ada } = await expedition({ gear: ["shade"], system: { hazards: { heat: true }, water: 3 } });
    await act("travel");
    expect([self.food, self.water]).toEqual([29, 1]);
    expect((await act("travel")).text).toMatch(/water has run out[^]*only a Light Rest/);
    expect([self.water, ...harms(ada)]).toEqual([0, 0, 0, 0]);
  });

  test("Gravity Flux tests only a party that moves", async () => {
    const { act } = await expedition({ system: { hazards: { flux: true } } });
    expect((await act("travel")).text).not.toContain("Gravity Flux");
    await act("plan", { to: "A1" });
    expect((await act("travel", {}, ...QUIET)).text).toContain("Gravity Flux");
  });

  test("a Reality Storm shifts the land, and passes", async () => {
    const { act, self } = await expedition({ system: { hazards: { storm: true } } });
    await act("paint", { brush: "mountains", hexes: ["K11"] });
    const before = structuredClone(self.terrain);
    await act("travel");
    expect(self.terrain).not.toEqual(before);
    expect([Object.values(self.terrain).join("").match(/m/g), self.hazards.storm]).toEqual([["m"], false]);
  });

  test("harm stops at a maximum", async () => {
    const { act, ada } = await expedition({ ada: { wounds: { max: 4 } } });
    expect((await act("hazard", { hazard: "toxic", hours: 9 })).text).toContain("at the maximum");
    expect(ada.system.wounds.value).toBe(4);
  });
});

describe("rests", () => {
  const hurt = { wounds: { value: 3 }, fractures: { value: 2 }, drift: { value: 1 } };

  test.each([
    [{ hours: 3 }, [3, 2, 1]],
    [{ hours: 1, tended: true }, [2, 2, 1]],
    [{ hours: 7 }, [2, 2, 1]],
    [{ hours: 4, safe: false }, [3, 2, 1]],
    [{ hours: 8 }, [0, 1, 1]],
    [{ hours: 23, safe: false }, [0, 2, 1]],
    [{ hours: 8, shelter: false }, [3, 2, 1]],
    [{ hours: 24 }, [0, 0, 2]],
  ])("%j leaves %j", async (input, expected) => {
    const { act, ada } = await expedition({ ada: hurt });
    await act("rest", input);
    expect(harms(ada)).toEqual(expected);
  });

  test("a Light Rest's d6 is the players' to assign", async () => {
    const { act, self } = await expedition();
    const card = await act("rest", { hours: 4 }, 5);
    await act("restock", { to: "water", amount: 2 });
    await expect(act("restock", { to: "food", amount: 4 })).rejects.toThrow("left to assign: 3");
    await act("restock", card.offers()[0].input);
    expect([self.food, self.water, card.offers()]).toEqual([33, 32, []]);
  });

  test("a Deep Rest costs a day and owes one dream", async () => {
    const { act, self, world, ada } = await expedition();
    await act("rest", { hours: 24 });
    expect([self.day, self.food]).toEqual([2, 29]);
    expect((await world.act(ada, "nowhere.dream", { kind: "nightmare", text: "Teeth." })).text).toMatch(
      /Nightmare[^]*Teeth/,
    );
    await expect(world.act(ada, "nowhere.dream")).rejects.toThrow("owes no dream");
  });
});
