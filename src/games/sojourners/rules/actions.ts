import { chooseBackground } from "./backgrounds.ts";
import { cast, check, findSpell } from "./check.ts";
import { create, paste } from "./create.ts";
import { closeEncounter, encounter } from "./encounter.ts";
import { camp, hazard, rest } from "./hardiness.ts";
import { discover, donate, homecoming, strike } from "./homecoming.ts";
import { join, leave, transport } from "./party.ts";

export const actions = [
  create,
  paste,
  join,
  leave,
  transport,
  check,
  cast,
  findSpell,
  encounter,
  closeEncounter,
  hazard,
  camp,
  rest,
  discover,
  donate,
  strike,
  homecoming,
  chooseBackground,
];
