import { create, createBlank, createRandom } from "./create.ts";
import { drop, gainGear, give, stack, take } from "./gear.ts";
import { damage, heal, treat } from "./health.ts";
import { levelParty, levelUp, raise } from "./levels.ts";
import { join } from "./open-roll.ts";
import { answer, applyDamage, oppose } from "./opposed.ts";
import { pool, task } from "./task.ts";
import { rollTeam, team } from "./team.ts";
import { advance, camp, campParty } from "./time.ts";
import { endTurn, gainTrait, loseTrait } from "./traits.ts";

export const actions = [
  [create, createRandom, createBlank],
  [task, pool, team, join, rollTeam, oppose, answer, applyDamage],
  [take, gainTrait, loseTrait, endTurn, gainGear, drop, give, stack],
  [damage, heal, treat, advance, camp, campParty, levelUp, levelParty, raise],
].flat();
