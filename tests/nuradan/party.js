import { actions } from "../../src/games/nuradan/rules/actions.ts";
import { memoryWorld } from "../support/world.js";

/** Two characters with STR 2, DEX 2 and INT 1, and an NPC with 1 in each. */
export function party(options) {
  const world = memoryWorld(actions, options);
  const [ada, bo] = ["Ada", "Bo"].map((name) => world.add("nuradanCharacter", { created: true, str: 2, dex: 2 }, name));
  const act = (actor, action, input, from) => world.act(actor, `nuradan.${action}`, input, from);
  async function take(actor, ...items) {
    for (const item of items) await act(actor, "take", { item });
  }
  return { world, ada, bo, wolf: world.add("nuradanNpc", {}, "Wolf"), act, take };
}

export const itemOf = (actor, name) => Object.values(actor.items).find((item) => item.name === name)?.system;
