import { defineAction } from "../../../kernel/action.ts";
import { sum } from "../../../kernel/dice.ts";
import { line } from "../../../kernel/facts.ts";
import { flag, integer } from "../../../kernel/shape.ts";
import { refuse, t } from "../../../kernel/text.ts";
import type { Turn } from "../../../kernel/turn.ts";
import { community, hardinessDie, hardinessOf, sojourner } from "./models.ts";
import { created, levelOf, openParty, type Scout } from "./state.ts";

/** Hardiness dice for a bad outcome, a disastrous one and certain doom. */
export const HAZARDS = [1, 2, 4];

export const halfOf = (sides: number) => sides / 2;

async function throwOrHalve(turn: Turn, scout: Scout, count: number, half: boolean): Promise<number[]> {
  const sides = turn.world.setting(hardinessDie);
  if (half) return Array.from({ length: count }, () => halfOf(sides));
  const { faces, fact } = await turn.dice(count, sides, { label: scout.name });
  turn.say(fact);
  return faces;
}

/** Gives the hardiness dice up to a level. Someone who has run out stays at zero. */
export async function growTo(turn: Turn, scout: Scout, level: number): Promise<void> {
  const { hardiness } = scout.system;
  const missing = level - levelOf(scout.system);
  if (missing <= 0) return;
  const { value, max } = hardinessOf(scout.system);
  const dice = await throwOrHalve(turn, scout, missing, hardiness.method === "half");
  hardiness.dice.push(...dice);
  if (value || !max) hardiness.value = value + sum(dice);
  turn.say(line(t("sojourners.grown", { name: scout.name, level, max: max + sum(dice) }), "arrow-trend-up"));
}

export function restore({ system }: Scout): void {
  system.hardiness.value = hardinessOf(system).max;
}

const mustGoHome = ({ name }: Scout) => line(t("sojourners.refuse.spent", { name }), "house-medical");

export const hazard = defineAction({
  id: "sojourners.hazard",
  actor: community,
  needs: "gm",
  input: { dice: integer(1, 4), half: flag() },
  async run(turn, { dice, half }) {
    if (!HAZARDS.includes(dice)) refuse("sojourners.refuse.hazard");
    turn.title = t(`sojourners.hazard.hd${dice}`);
    for (const scout of openParty(turn)) {
      const loss = sum(await throwOrHalve(turn, scout, dice, half));
      scout.system.hardiness.value = Math.max(0, hardinessOf(scout.system).value - loss);
      turn.say(
        line(t("sojourners.hazard.loses", { name: scout.name, loss, ...hardinessOf(scout.system) }), "heart-crack"),
      );
      if (!scout.system.hardiness.value) turn.say(mustGoHome(scout));
    }
  },
});

function restOne(turn: Turn, scout: Scout): void {
  if (!scout.system.hardiness.value) return turn.say(mustGoHome(scout));
  restore(scout);
  turn.say(line(t("sojourners.rest.rested", { name: scout.name, max: scout.system.hardiness.value }), "campground"));
}

export const camp = defineAction({
  id: "sojourners.camp",
  actor: community,
  needs: "observe",
  input: {},
  run(turn) {
    for (const scout of openParty(turn)) restOne(turn, scout);
  },
});

export const rest = defineAction({
  id: "sojourners.rest",
  actor: sojourner,
  input: {},
  run(turn) {
    if (!created(turn).hardiness.value) refuse("sojourners.refuse.spent", { name: turn.actor.name });
    restOne(turn, turn.actor);
  },
});
