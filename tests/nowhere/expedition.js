import { trueHex } from "../../src/games/nowhere/rules/bearings.ts";
import { actions } from "../../src/games/nowhere/rules/actions.ts";
import { allHexes, hexName } from "../../src/games/nowhere/rules/hexes.ts";
import { memoryWorld } from "../support/world.js";

/** Ada, with nothing but zeros, in J11 of a 20 × 21 map of one terrain. */
export async function expedition({ terrain = "open", system, ada: traits, gear = [], ...options } = {}) {
  const world = memoryWorld(actions, options);
  const domain = world.add("domain", system, "Reach");
  const ada = world.add("traveller", traits);
  const items = await world.packItems("nowhere");
  for (const key of gear) ada.items[key] = structuredClone(items[`nowhere.${key}`]);
  const act = (action, input, ...dice) => {
    world.dice(...dice);
    return world.act(domain, `nowhere.${action}`, input);
  };
  const self = domain.system;
  await act("generate", { cols: 20, rows: 21 });
  const hexes = allHexes(self).map(hexName);
  for (const brush of ["hide", "noRoad", terrain]) await act("paint", { brush, hexes });
  await act("place", { hex: "J11" });
  await act("join", { traveller: ada.uuid });
  return {
    world,
    domain,
    ada,
    act,
    self,
    reveal: () => act("paint", { brush: "reveal", hexes }),
    where: () => [self.believed.hex, trueHex(self)].map(hexName),
  };
}

/** A day's dice: a sure navigation test, no encounter, nothing notable. */
export const QUIET = [20, 6, 1];
