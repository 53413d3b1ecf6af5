import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { actions } from "../../src/games/nuradan/rules/actions.ts";
import { loadOf } from "../../src/games/nuradan/rules/load.ts";
import { conOf } from "../../src/games/nuradan/rules/models.ts";
import { assetsOf } from "../../src/games/nuradan/rules/pool.ts";
import { seeded, shipped } from "../support/world.js";
import { invariants, move } from "./moves.js";
import { itemOf, party } from "./party.js";

const traitsOf = ({ items }) => Object.values(items).map(({ name, system }) => `${name} ${system.weight}`);

test("the pack holds the rulebook's lists", () => {
  const ours = shipped("Item").filter(({ type }) => type.startsWith("nuradan"));
  const groups = Object.entries(Object.groupBy(ours, ({ system }) => system.kind ?? "gear"));
  const counts = Object.fromEntries(groups.map(([kind, items]) => [kind, items.length]));
  expect(counts).toEqual({ background: 5, specialization: 18, magic: 6, weakness: 3, injury: 1, gear: 10 });
});

describe("creation", () => {
  async function create(input, options, prepare) {
    const { world, act } = party(options);
    const cy = world.add("nuradanCharacter", {}, "Cy");
    await prepare?.(world, cy);
    await act(cy, "create", { str: 1, dex: 1, int: 1, specializations: ["Survival", "stealth"], ...input });
    return cy;
  }

  test.each([
    [{ background: "human", specializations: ["survival", "stealth", "mining"] }, [2, 2], ["Mining 1"]],
    [{ background: "rustling", bonus: "survival" }, [2, 2], ["Survival 2", "Weak to Fire Magic 1"]],
    [{ background: "rustling", bonus: "Nature Magic" }, [2, 2], ["Nature Magic 1"]],
    [{ background: "Elf", magic: "ice magic" }, [2, 3], ["Ice Magic 1"]],
    [{ background: "dwarf" }, [2, 2], ["Mining 1", "Stealth 1"]],
    [{ background: "orc" }, [4, 2], ["Orc 1"]],
  ])("%j", async (input, [str, dex], traits) => {
    const cy = await create(input);
    expect(cy.system).toMatchObject({ str, dex, int: 2, created: true });
    expect(traitsOf(cy)).toEqual(expect.arrayContaining(traits));
  });

  test.each([
    [{ background: "" }, "Background is missing"],
    [{ background: "goblin" }, "Choose from: Human, Rustling"],
    [{ background: "elf", str: 2 }, "exactly 3 points"],
    [{ background: "human" }, "exactly 3 specializations"],
    [{ background: "rustling" }, "extra point goes"],
    [{ background: "rustling", bonus: "natureMagic", magic: "fireMagic" }, "only one"],
    [{ background: "orc", magic: "fireMagic" }, "bars magic"],
    [{ background: "elf", gear: ["sword", "Sword"] }, "only once"],
    [{ background: "elf", gear: ["sword", "shield", "coins", "arrows"] }, "at most 3"],
  ])("refuses %j", (input, message) => expect(create(input)).rejects.toThrow(message));

  test("a player needs the GM's leave for magic", async () => {
    const asPlayer = (world) => void (world.user = { id: "player", isGM: false });
    const input = { background: "elf", magic: "fireMagic" };
    await expect(create(input, {}, asPlayer)).rejects.toThrow("leave");
    expect(traitsOf(await create(input, { settings: { "nuradan.magic": true } }, asPlayer))).toContain("Fire Magic 1");
  });

  test("a user's own background has its effects", async () => {
    const grants = {
      str: 0,
      dex: 0,
      int: 2,
      picks: 0,
      specialization: "Tinkering",
      weakness: "noisy",
      options: "",
      noMagic: false,
    };
    const item = { type: "nuradanTrait", name: "Gnome", system: { kind: "background", grants } };
    const cy = await create({ background: "gnome" }, {}, (world, blank) => world.act(blank, "item.add", item));
    expect(cy.system.int).toBe(4);
    expect(traitsOf(cy)).toEqual(["Gnome 1", "Survival 1", "Stealth 1", "Tinkering 1", "Noisy 1"]);
  });

  test("a random character is always a legal one", () =>
    fc.assert(
      fc.asyncProperty(fc.integer(), async (seed) => {
        const { world, act } = party({ seed });
        const cy = world.add("nuradanCharacter");
        await act(cy, "createRandom");
        const extra = itemOf(cy, "Orc") ? 2 : itemOf(cy, "Elf") ? 1 : 0;
        expect(cy.system.str + cy.system.dex + cy.system.int).toBe(6 + extra);
        expect(Object.values(cy.items).filter(({ type }) => type === "nuradanGear")).toHaveLength(3);
      }),
    ));
});

describe("inventory", () => {
  test("counts stacks, Bulky, Petty and the backpack, against current CON", async () => {
    const { act, take, ada } = party();
    await take(ada, "coins", "torches", "torches", "torches", "longbow");
    expect(loadOf(ada)).toEqual({ load: 4, capacity: 4, encumbered: true, excess: 0 });
    await take(ada, "smallBackpack");
    expect(loadOf(ada)).toMatchObject({ load: 5, capacity: 7, encumbered: false });
    await act(ada, "damage", { amount: 3 });
    expect(loadOf(ada)).toMatchObject({ capacity: 4, excess: 1 });
  });

  test("typed coins are coins, and part of a stack can be given", async () => {
    const { act, take, ada, bo } = party();
    await act(ada, "gainGear", { name: "coin", quantity: " 50 " });
    await take(bo, "coins");
    await expect(act(ada, "give", { item: "coins", to: bo.uuid, quantity: 51 })).rejects.toThrow("only 50");
    await act(ada, "give", { item: "coins", to: bo.uuid, quantity: 20 });
    expect([itemOf(ada, "Coins").quantity, itemOf(bo, "Coins").quantity, loadOf(ada).load]).toEqual([30, 120, 0]);
  });

  test("magic on an Orc, or beside other magic, is refused as a drop and adds no dice after an edit", async () => {
    const { world, take, ada, bo } = party();
    await take(ada, "orc");
    await take(bo, "fireMagic");
    await world.act(ada, "item.add", { type: "nuradanGear", name: "Scroll", system: { weight: 2, magical: true } });
    const drop = (actor, kind) => world.act(actor, "item.add", { type: "nuradanTrait", name: "Ice", system: { kind } });
    await expect(drop(ada, "magic")).rejects.toThrow("bars magic");
    await expect(drop(ada, "background")).rejects.toThrow("only one");
    await expect(drop(bo, "magic")).rejects.toThrow("only one");
    for (const actor of [ada, bo]) {
      await drop(actor, "generic");
      itemOf(actor, "Ice").kind = "magic";
    }
    expect([ada, bo].map((actor) => assetsOf(actor).map(({ name }) => name))).toEqual([["Orc"], ["Fire Magic"]]);
  });
});

describe("health and time", () => {
  test("at 0 CON treatment comes first, and a safe night leaves Injuries", async () => {
    const { act, take, ada } = party();
    await take(ada, "injury");
    await act(ada, "damage", { amount: 99 });
    await expect(act(ada, "camp", { safe: true })).rejects.toThrow("treatment first");
    await act(ada, "levelUp");
    await act(ada, "raise", { trait: "str" });
    expect(conOf(ada.system)).toEqual({ value: 0, max: 5 });
    await act(ada, "treat");
    await act(ada, "camp", { safe: true });
    expect([conOf(ada.system).value, traitsOf(ada)]).toEqual([5, ["Injury 1"]]);
    await act(ada, "treat", { injury: "injury" });
    expect(ada.items).toEqual({});
  });

  test("each six days without a camp cost 1 CON", async () => {
    const { act, ada, bo } = party();
    expect((await act(null, "advance", { days: 5, watches: 5 })).text).toContain("Day 6, Dawn");
    await act(bo, "camp");
    await act(null, "advance", { watches: 1 });
    expect([ada.system.damage, bo.system.damage]).toEqual([1, 0]);
    await act(null, "advance", { days: 12, watches: 3 });
    expect([ada.system.damage, bo.system.damage]).toEqual([3, 2]);
    expect((await act(null, "campParty", { safe: true })).text).toContain("Day 20, Morning");
    expect(ada.system).toMatchObject({ damage: 0, sinceCamp: 0 });
  });

  test("the camp clock can be switched off", async () => {
    const { act, ada } = party({ settings: { "nuradan.campDays": 0 } });
    await act(null, "advance", { days: 100 });
    expect(ada.system.damage).toBe(0);
  });

  test("Temporary traits wear off, and Injuries do not", async () => {
    const { act, ada } = party();
    await act(ada, "gainTrait", { name: "Dazed", kind: "weakness", turns: 2 });
    await act(ada, "gainTrait", { name: "Cut", kind: "injury", turns: 1 });
    expect((await act(ada, "endTurn")).text).toContain("Dazed: 1 turn left");
    await act(ada, "endTurn");
    expect(traitsOf(ada)).toEqual(["Cut 1"]);
  });
});

test("levels give a point each up to 10, and Fixed traits cannot rise", async () => {
  const { act, take, ada, bo } = party();
  await take(ada, "elf", "stealth");
  await act(ada, "levelUp");
  for (let i = 0; i < 9; i++) await act(null, "levelParty");
  expect([ada, bo].map(({ system }) => [system.level, system.points])).toEqual([
    [10, 9],
    [10, 9],
  ]);
  await expect(act(null, "levelParty")).rejects.toThrow("highest");
  await expect(act(ada, "raise", { trait: "Elf" })).rejects.toThrow("cannot be raised");
  await act(ada, "raise", { trait: "stealth" });
  expect(itemOf(ada, "Stealth").weight).toBe(2);
});

test("random play reaches every action, keeps the invariants, and undoes to the start", async () => {
  const reached = new Set();
  await fc.assert(
    fc.asyncProperty(fc.integer(), async (seed) => {
      const { world, ada, bo, wolf } = party({ seed });
      const cast = [ada, bo, wolf, world.add("nuradanCharacter")];
      const actors = Object.fromEntries(cast.map((actor) => [actor.uuid, actor]));
      const start = structuredClone(actors);
      const random = seeded(seed);
      const cards = new Map();
      let last;
      for (let i = 0; i < 200; i++) {
        const { actor, action, input, fromLastCard } = move(random, Object.keys(actors), actors);
        await world.act(actors[actor], action, input, fromLastCard && last).then(
          (card) => [cards.set(card.id, (last = card)), reached.add(action)],
          (error) => expect(error.refused, error.stack).toBe(true),
        );
        expect(invariants(actors)).toEqual([]);
      }
      for (const card of [...cards.values()].reverse()) await world.undo(card);
      expect(actors).toEqual(start);
    }),
    { numRuns: 30 },
  );
  expect(reached).toEqual(new Set(actions.map(({ id }) => id)));
}, 60_000);

test("names typed in any shipped language find the pack's traits and gear", async () => {
  const { world, ada, act } = party();
  const hero = world.add("nuradanCharacter");
  const grants = {
    ...world.model("nuradanTrait").shape.initial.grants,
    specialization: "bergbau",
    options: "Kräuterkunde, Naturmagie",
  };
  await world.act(hero, "item.add", { type: "nuradanTrait", name: "Gnom" });
  Object.assign(itemOf(hero, "Gnom"), { kind: "background", grants });
  await act(hero, "create", {
    background: "Gnom",
    str: 3,
    specializations: ["Erboristeria", "Stealth"],
    bonus: "Naturmagie",
  });
  expect(["Mining", "Herbalism", "Nature Magic"].map((name) => itemOf(hero, name).kind)).toEqual([
    "specialization",
    "specialization",
    "magic",
  ]);

  for (const name of ["münzen", "monedas", "Pièces"]) await act(ada, "gainGear", { name, quantity: 10 });
  await act(ada, "drop", { item: "Monete", quantity: 5 });
  expect(Object.values(ada.items)).toMatchObject([{ name: "Coins", system: { quantity: 25, petty: true } }]);
});
