import { defineAction } from "../../../kernel/action.ts";
import { line } from "../../../kernel/facts.ts";
import { passOrFail } from "../../../kernel/odds.ts";
import { refuse, t } from "../../../kernel/text.ts";
import { beings } from "./models.ts";
import { taskChance } from "./odds.ts";
import { continued, helpOffers, type OpenRoll, openRollOf } from "./open-roll.ts";
import { picksInput, poolOf, raisedDifficulty } from "./pool.ts";
import { contribute, DIFFICULTY, difficultyText, poolText, rollAgainst } from "./throw.ts";

export const team = defineAction({
  id: "nuradan.team",
  actor: beings,
  input: { ...picksInput, difficulty: DIFFICULTY },
  run(turn, { difficulty, ...picks }) {
    turn.memo.open = { kind: "team", difficulty, first: contribute(turn, [], picks), second: [] } satisfies OpenRoll;
  },
  live({ card }) {
    const open = openRollOf(card);
    if (open?.kind !== "team") return [];
    const difficulty = raisedDifficulty(open.difficulty, open.first);
    return [line(poolText(poolOf(open.first)), "dice"), line(difficultyText(difficulty), "mountain")];
  },
  offers(view) {
    const open = openRollOf(view.card);
    if (open?.kind !== "team") return [];
    const odds = passOrFail(taskChance(poolOf(open.first), raisedDifficulty(open.difficulty, open.first)));
    return [
      ...helpOffers(view, view.id, open, "first"),
      { label: t("nuradan.rollTeam.title"), icon: "dice", action: "nuradan.rollTeam", odds },
    ];
  },
});

export const rollTeam = defineAction({
  id: "nuradan.rollTeam",
  actor: beings,
  card: "continued",
  input: {},
  async run(turn) {
    const open = continued(turn);
    if (open.kind !== "team" || turn.continues?.actor !== turn.actor.uuid) return refuse("nuradan.refuse.notYours");
    delete turn.memo.open;
    await rollAgainst(turn, open.first, open.difficulty);
  },
});
