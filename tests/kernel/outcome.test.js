import { expect, test } from "vitest";
import { defineAction } from "../../src/kernel/action.ts";
import { nomad } from "../../src/games/nomadic/rules/models.ts";
import { memoryWorld } from "../support/world.js";

const gain = defineAction({
  id: "nomadic.focus",
  actor: nomad,
  card: "new-or-continued",
  input: {},
  run: ({ system }) => void system.resources++,
});

test("a card is continued only while that leaves every card undoable", async () => {
  const world = memoryWorld([gain]);
  const ada = world.add("nomad");
  const first = await world.act(ada, gain.id);
  expect((await world.act(ada, gain.id, {}, first)).id).toBe(first.id);
  const between = await world.act(ada, gain.id);
  const last = await world.act(ada, gain.id, {}, first);
  for (const card of [last, between, first]) await world.undo(card);
  expect(ada.system.resources).toBe(0);
});

test("a change that its model would not store is refused by name", async () => {
  const world = memoryWorld([gain]);
  await expect(world.act(world.add("nomad", { resources: 999 }), gain.id)).rejects.toThrow(/^Resources must be/);
});

test("a player's Self card reaches the GMs only if it holds something that is for them", async () => {
  const modes = [];
  for (const secret of [false, true]) {
    const run = (turn) => turn.say({ kind: "text", text: "Something stirs.", secret });
    const world = memoryWorld([{ ...gain, run }]);
    Object.assign(world, { mode: "self", user: { id: "ann", isGM: false } });
    modes.push((await world.act(world.add("nomad"), gain.id)).mode);
  }
  expect(modes).toEqual(["self", "gm"]);
});
