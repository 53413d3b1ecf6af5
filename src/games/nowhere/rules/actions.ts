import { plan, step, travel } from "./day.ts";
import { hazard } from "./hazards.ts";
import { generate, paint, place, placeSecretly, unpaint } from "./mapmaking.ts";
import { appoint, join, leave } from "./party.ts";
import { discover, pin, unpin } from "./points.ts";
import { rest, restock } from "./rest.ts";
import { test } from "./test.ts";
import { addTrait, create, dream, removeTrait } from "./traveller.ts";

export const actions = [
  [create, test, addTrait, removeTrait, dream],
  [generate, paint, unpaint, place, placeSecretly, pin, unpin],
  [join, leave, appoint],
  [plan, travel, step, discover, hazard, rest, restock],
].flat();
