import { type Checks, equal, present, until } from "../check.ts";
import { needActiveGM, needActiveScene } from "../core.ts";

export const combat: Checks = {
  async "the active GM's client ends a turn, and a combatant has an initiative roll"(scratch) {
    needActiveGM();
    needActiveScene();
    const actor = await scratch.actor({ type: "nuradanCharacter" });
    // A combat on a scene that nobody views stays out of everyone's tracker.
    const scene = await scratch.create("Scene", { active: false, navigation: false });
    const combatants = [2, 1].map((initiative) => ({ actorId: actor.id, initiative, hidden: true }));
    const fight = await scratch.create("Combat", { scene: scene.id, active: false, combatants });
    const first = present(fight.turns[0], "the first combatant");
    const { total } = await first.getInitiativeRoll().evaluate({ allowInteractive: false });
    equal(Number.isFinite(total), true, "the initiative is a number");

    const ended: unknown[] = [];
    Object.assign(fight, { _onEndTurn: ({ id }: Combatant.Implementation) => void ended.push(id) });
    await fight.update({ round: 1, turn: 0 });
    await fight.update({ turn: 1 });
    await until(() => ended.length, "_onEndTurn");
    equal(ended, [first.id], "turns ended");
  },
};
