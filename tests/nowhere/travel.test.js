import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { actions } from "../../src/games/nowhere/rules/actions.ts";
import { allHexes, apart, hexName, hexNamed } from "../../src/games/nowhere/rules/hexes.ts";
import { CLIMATE_NAMES, landscape } from "../../src/games/nowhere/rules/landscape.ts";
import { BRUSHES, wayBack } from "../../src/games/nowhere/rules/mapmaking.ts";
import { quickest } from "../../src/games/nowhere/rules/quickest.ts";
import { courseOf } from "../../src/games/nowhere/rules/route.ts";
import { sceneOf } from "../../src/games/nowhere/rules/scene.ts";
import { costsOf, read } from "../../src/games/nowhere/rules/terrain.ts";
import { memoryWorld, seeded } from "../support/world.js";
import { expedition, QUIET } from "./expedition.js";
import { invariants, move, setUp } from "./moves.js";

describe("movement", () => {
  test.each([
    ["road", 4],
    ["open", 3],
    ["forest", 2],
    ["hills", 2],
    ["mountains", 1],
    ["swamp", 1],
  ])("%s gives %i hexes a day, and a Forced March one more", async (terrain, hexes) => {
    const { act, self, ada, reveal } = await expedition({ terrain, system: { camp: { rest: "none" } } });
    const start = self.believed.hex;
    await reveal();
    await act("plan", { to: "T11" });
    await act("travel", {}, ...QUIET);
    expect(apart(start, self.believed.hex)).toBe(hexes);
    await act("travel", { forced: true }, 20, 11, 6, 1);
    expect([apart(start, self.believed.hex), ada.system.wounds.value]).toEqual([2 * hexes + 1, 1]);
  });

  test("a part-crossed hex carries over", async () => {
    const { act, where, reveal } = await expedition({ terrain: "anomaly", system: { anomalyCost: 8 } });
    await reveal();
    await act("plan", { to: "T11" });
    expect((await act("travel", {}, ...QUIET)).text).toContain("Night falls on the way into L11");
    await act("travel", {}, ...QUIET);
    expect(where()).toEqual(["M11", "M11"]);
  });

  test.each([
    ["J11", "K11 J12 I12 I11 I10 J10"],
    ["J12", "K12 K13 J13 I12 J11 K11"],
    ["A1", "B1 A2"],
    ["T20", "T21 S20 T19"],
  ])("each step from %s costs and marks the hex entered", async (from, around) => {
    for (const to of around.split(" ")) {
      const { act, self, where } = await expedition();
      await act("paint", { brush: "swamp", hexes: [to] });
      await act("place", { hex: from });
      await act("plan", { to });
      expect((await act("travel", {}, ...QUIET)).text).toContain(`1 hex: ${to} (Swamp)`);
      expect([...where(), read(self.believed.chart, hexNamed(self, to))]).toEqual([to, to, "v"]);
    }
  });

  test("a lake that comes into sight is walked around, and one at the goal ends the journey", async () => {
    const { act, self, where } = await expedition({ system: { sight: 0 } });
    await act("paint", { brush: "water", hexes: ["K11", "N11"] });
    await act("plan", { to: "N11" });
    await act("travel", {}, ...QUIET);
    expect((await act("travel", {}, ...QUIET)).text).toContain("no way to N11");
    expect(self.believed.trail.map(hexName)).not.toContain("K11");
    expect(where()[0]).not.toBe("N11");
    await expect(act("plan", { to: "K11" })).rejects.toThrow("no way to K11");
  });
});

describe("planning", () => {
  const maps = fc.record({
    cols: fc.integer({ min: 4, max: 12 }),
    rows: fc.integer({ min: 4, max: 12 }),
    seed: fc.string(),
    climate: fc.constantFrom(...CLIMATE_NAMES),
  });

  test("routes match a brute-force search", () => {
    fc.assert(
      fc.property(maps, fc.integer({ min: 1, max: 20 }), (input, anomalyCost) => {
        const land = { ...landscape(input), anomalyCost };
        const [costs, hexes] = [costsOf(land), allHexes(land)];
        const steps = hexes.flatMap((a) => hexes.filter((b) => costs[b] && apart(a, b) === 1).map((b) => [a, b]));
        const best = new Map(hexes.map((hex) => [hex, hex === land.start ? 0 : Infinity]));
        for (const _ of hexes) for (const [a, b] of steps) best.set(b, Math.min(best.get(b), best.get(a) + costs[b]));
        for (const to of hexes) {
          const path = quickest(land, costs, [land.start, to]);
          expect(path?.reduce((parts, hex) => parts + costs[hex], 0) ?? Infinity).toBe(best.get(to));
          expect((path ?? []).every((hex, i) => apart(path[i - 1] ?? land.start, hex) === 1)).toBe(true);
        }
      }),
    );
  }, 60_000);

  test(
    "over known land, the journey takes the days that were forecast",
    () =>
      fc.assert(
        fc.asyncProperty(maps, fc.nat(), async (input, pick) => {
          const { act, self } = await expedition();
          await act("generate", input);
          const land = allHexes(self).filter((hex) => quickest(self, costsOf(self), [self.believed.hex, hex]));
          await act("paint", { brush: "reveal", hexes: allHexes(self).map(hexName) });
          const goal = land[pick % land.length];
          await act("plan", { to: hexName(goal) });
          const days = courseOf(self).camps.length;
          for (let day = 0; day < days; day++) {
            expect(self.believed.hex).not.toBe(goal);
            await act("travel", {}, ...QUIET);
          }
          expect(self.believed.hex).toBe(goal);
        }),
      ),
    60_000,
  );

  test("hexes are read as people type them, and bad ones and oversized maps are refused by name", async () => {
    const { act, self } = await expedition();
    for (const to of ["c7", " C 7 ", "C-07"]) {
      await act("plan", { to, via: ["a1"] });
      expect(self.route.waypoints.map(hexName)).toEqual(["A1", "C7"]);
    }
    await expect(act("plan", { to: "Z99" })).rejects.toThrow("runs from A1 to T21");
    await expect(act("generate", { cols: 101 })).rejects.toThrow("Columns must be a whole number from 4 to 100");
  });

  test("a seed always gives the same map, with every terrain", () => {
    const input = { cols: 40, rows: 40, climate: "mixed" };
    const { terrain } = landscape({ ...input, seed: "Old Road" });
    expect(landscape({ ...input, seed: "old road" }).terrain).toEqual(terrain);
    expect(landscape({ ...input, seed: "new road" }).terrain).not.toEqual(terrain);
    expect(new Set(Object.values(terrain).join("").toLowerCase())).toEqual(new Set("ofhmsaw"));
  });
});

describe("navigation", () => {
  const setOut = async (options) => {
    const made = await expedition(options);
    await made.act("plan", { to: "T11" });
    return made;
  };

  test.each(Object.entries({ mapped: 8, known: 12, unexplored: 16, hostile: 20 }))(
    "a %s domain has TN %i, and aids and landmarks stack",
    async (familiarity, target) => {
      const ada = { attributes: { anima: 2 }, skills: { survival: 1 } };
      const { act } = await setOut({ system: { familiarity }, ada, gear: ["map", "guide", "compass"] });
      await act("pin", { hex: "K11", name: "Spire", kind: "landmark", known: true });
      await act("pin", { hex: "A1", name: "Far spire", kind: "landmark", known: true });
      expect((await act("step", {}, 10)).facts[1]).toMatchObject({ modifier: 10, target, secret: true });
    },
  );

  test.each([
    [1, "L12"],
    [2, "K12"],
    [3, "K11"],
    [4, "K10"],
    [5, "L10"],
  ])("a failure with a %i for direction ends in %s, until a success sets it right", async (face, actual) => {
    const { act, where } = await setOut();
    await act("travel", {}, 2, face, 6, 1);
    expect(where()).toEqual(["M11", actual]);
    expect((await act("step", {}, 20)).text).toContain(`this is ${actual}, not M11`);
    expect(where()).toEqual([actual, actual]);
  });

  test("the Trickster can choose to circle back, and a landmark sets the party right", async () => {
    const { act, where } = await setOut({ system: { onFailure: "back", sight: 0 } });
    await act("travel", {}, ...QUIET);
    await act("travel", {}, 2, 6, 1);
    expect(where()).toEqual(["P11", "N11"]);
    await act("pin", { hex: "O11", name: "Spire", kind: "landmark", known: true });
    expect((await act("travel", {}, 2, 6, 1)).text).toContain("this is O11");
    expect(where()).toEqual(["O11", "O11"]);
  });

  test.each(["place", "placeSecretly"])("circling back after %s does not leap across the map", async (action) => {
    const { act, where } = await setOut({ terrain: "swamp", system: { onFailure: "back" } });
    await act(action, { hex: "B2" });
    await act("travel", {}, 2, 6, 1);
    expect(where()[1]).toBe("B2");
  });

  test("a lost party that is secretly put where it believes it is stays there", async () => {
    const { act, where } = await setOut();
    await act("travel", {}, 2, 3, 6, 1);
    await act("placeSecretly", { hex: "M11" });
    await act("step", {}, 20);
    expect(where()).toEqual(["M11", "M11"]);
  });

  test("a destination chosen after the Navigate step still takes a test", async () => {
    const { act, where } = await expedition();
    await act("step");
    await act("plan", { to: "T11" });
    await act("step", {}, 2, 3);
    expect(where()).toEqual(["M11", "K11"]);
  });

  test("a critical failure loses the party completely, unless it has a Portal Compass", async () => {
    expect((await (await setOut()).act("travel", {}, 1)).text).toContain("Completely lost");
    expect((await (await setOut({ gear: ["compass"] })).act("travel", {}, 1)).text).not.toContain("Completely lost");
  });

  test("a discovery made while lost moves to its true hex once the party is set right", async () => {
    const { act, self } = await setOut();
    const pins = () => sceneOf(self, false).points.map(({ hex }) => hexName(hex));
    await act("travel", {}, 2, 3, 6, 13);
    expect(pins()).toEqual(["M11"]);
    await act("step", {}, 20);
    expect(pins()).toEqual(["K11"]);
  });

  test(
    "players see the same whether the party is lost or not",
    () =>
      fc.assert(
        fc.asyncProperty(
          fc.string(),
          fc.array(fc.integer({ min: 1, max: 11 }), { minLength: 4, maxLength: 4 }),
          async (seed, failures) => {
            const seen = [];
            for (const faces of [failures, [20, 20, 20, 20]]) {
              const { act, self, world } = await expedition({
                system: { hostility: 3, hazards: { heat: true, flux: true } },
              });
              await act("generate", { seed });
              await act("paint", { brush: "road", hexes: ["A1"] });
              await act("plan", { to: "A1" });
              const [roll, shown, cards] = [world.roll.bind(world), [], []];
              for (const face of faces) {
                world.roll = (request) => {
                  if (!request.secret) shown.push(request.formula);
                  if (!request.secret || request.roll) world.dice(request.secret ? face : 11);
                  return roll(request);
                };
                const card = await act("travel", { forced: true });
                cards.push([
                  card.title,
                  card.facts.filter((fact) => !fact.secret),
                  card.offers(),
                  sceneOf(self, false),
                ]);
              }
              seen.push([cards, shown]);
            }
            expect(seen[0]).toEqual(seen[1]);
          },
        ),
        { numRuns: 25 },
      ),
    60_000,
  );
});

describe("the Trickster's tools", () => {
  const shown = (self, name) => read(sceneOf(self, false).chart, hexNamed(self, name));

  test.each(BRUSHES)("a stroke of %s can be taken back", async (brush) => {
    const { act, self } = await expedition({ terrain: "hills" });
    await act("paint", { brush: "anomaly", hexes: ["A1"] });
    await act("paint", { brush: "road", hexes: ["K11"] });
    await act("paint", { brush: "reveal", hexes: ["T1", "T11"] });
    const before = structuredClone(self);
    const hexes = ["A1", "J11", "K11", "T11"];
    const { input } = wayBack(
      self,
      brush,
      hexes.map((name) => hexNamed(self, name)),
    );
    await act("paint", { brush, hexes });
    expect(self).not.toEqual(before);
    await act("unpaint", input);
    expect(self).toEqual(before);
  });

  test("taking back a stroke spares later work, and writes no unknown code", async () => {
    const { act, self } = await expedition();
    await act("paint", { brush: "swamp", hexes: ["A1"] });
    await act("unpaint", { brush: "open", hexes: ["A1", "B1", "C1", "D1"], before: ["ffx"] });
    expect(self.terrain.r0.slice(0, 4)).toBe("sfoo");
  });

  test("a day can be undone after a reveal, which stays, and after a move that is undone first", async () => {
    const { act, self, world, where } = await expedition();
    await act("plan", { to: "T11" });
    const day = await act("travel", {}, ...QUIET);
    await act("paint", { brush: "reveal", hexes: ["A11", "N11"] });
    const moved = await act("place", { hex: "B2" });
    expect(self.believed.trail.map(hexName)).toEqual(["B2"]);
    await world.undo(moved);
    await world.undo(day);
    expect(where()).toEqual(["J11", "J11"]);
    expect(["A11", "N11", "M11", "B2", "J11"].map((name) => shown(self, name)).join("")).toBe("ss..v");
  });
});

describe("the day", () => {
  const snapshot = (self) => ({ ...structuredClone(self), route: undefined, moved: undefined });

  test("step by step is one card, and Undo takes it all back after a new plan and a secret move", async () => {
    const { act, world, domain, self } = await expedition();
    await act("plan", { to: "T11" });
    const before = snapshot(self);
    const first = await act("step");
    let card = first;
    for (let steps = 0; steps < 5; steps++)
      card = await world.act(domain, "nowhere.step", card.offers()[0].input, card);
    expect([card.id, self.day, self.food]).toEqual([first.id, 2, 29]);
    await act("plan", { to: "A1" });
    await act("placeSecretly", { hex: "B2" });
    await world.undo(card);
    expect(snapshot(self)).toEqual(before);
  });

  test("an encounter comes at or under the Hostility Rating, and again at an unsafe camp", async () => {
    const { act } = await expedition({ system: { hostility: 2, camp: { safe: false } } });
    const { text } = await act("travel", {}, 3, 1, 2, 1);
    expect(text.match(/No encounter|An encounter|toll keeper/g)).toEqual([
      "No encounter",
      "An encounter",
      "toll keeper",
    ]);
  });

  test("each face of the Discovery table pins its kind", async () => {
    const { act, self } = await expedition();
    for (let face = 1; face <= 20; face++) await act("discover", {}, face);
    const thrice = ["resource", "landmark", "relic", "portal", "settlement"].flatMap((kind) => [kind, kind, kind]);
    expect(Object.values(self.points).map(({ kind }) => kind)).toEqual([...thrice, "find", "find"]);
  });

  test("a day on the largest map changes only the rows near the party", async () => {
    const { act } = await expedition();
    await act("generate", { cols: 100, rows: 100 });
    await act("plan", { to: "CV100" });
    const { changes } = await act("travel", {}, ...QUIET);
    expect(changes.filter(({ path }) => path.includes("terrain"))).toEqual([]);
    expect(changes.length).toBeLessThan(30);
  });

  test("random play keeps the invariants, reaches every action, and each card can be undone", async () => {
    const world = memoryWorld(actions);
    const random = seeded(5);
    const cast = { domain: world.add("domain"), first: world.add("traveller"), second: world.add("traveller") };
    const uuids = Object.fromEntries(Object.entries(cast).map(([key, { uuid }]) => [key, uuid]));
    const actors = Object.fromEntries(Object.values(cast).map((actor) => [actor.uuid, actor]));
    const done = new Set();
    const play = ({ actor, action, input }) =>
      world.act(actors[actor], action, input).then((card) => (done.add(action), card));
    for (const call of setUp(uuids)) await play(call);
    for (let turn = 0; turn < 1500; turn++) {
      const before = structuredClone(actors);
      const card = await play(move(random, uuids, actors)).catch((error) =>
        error.refused ? null : Promise.reject(error),
      );
      expect(invariants(actors)).toEqual([]);
      if (!card || turn % 4) continue;
      await world.undo(card);
      expect(actors).toEqual(before);
    }
    expect(done).toEqual(new Set(actions.map(({ id }) => id)));
  }, 60_000);
});
