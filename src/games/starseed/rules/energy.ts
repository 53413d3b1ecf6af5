import { defineAction } from "../../../kernel/action.ts";
import { rerollable } from "../../../kernel/actions/tables.ts";
import { line } from "../../../kernel/facts.ts";
import { integer } from "../../../kernel/shape.ts";
import { refuse, t } from "../../../kernel/text.ts";
import { energyOf, MAX_ENERGY, robot } from "./models.ts";
import { awake, gardenFact, inStandby } from "./state.ts";

/** Only the Narrator, or a player who is their own, takes Energy away; a roll never does. */
export const tire = defineAction({
  id: "starseed.tire",
  actor: robot,
  input: { amount: integer(1, MAX_ENERGY, 1) },
  run(turn, { amount }) {
    const self = awake(turn);
    self.energy.value = Math.max(0, energyOf(self).value - amount);
    turn.say(line(t("starseed.energy", energyOf(self)), "battery-half"));
    turn.memo.standby = inStandby(self);
    if (inStandby(self)) turn.say(gardenFact(self), line(t("starseed.standby", { name: turn.actor.name }), "moon"));
  },
  offers: ({ self, card }) =>
    card.memo.standby && inStandby(self.system)
      ? [{ label: t("starseed.sunrise.button"), icon: "sun", action: "starseed.sunrise" }]
      : [],
});

export const sunrise = defineAction({
  id: "starseed.sunrise",
  actor: robot,
  input: {},
  async run(turn) {
    const self = turn.system;
    if (!inStandby(self)) refuse("starseed.refuse.awake", { name: turn.actor.name });
    // House rule: the rulebook does not say how much comes back.
    self.energy.value = energyOf(self).max;
    turn.say(gardenFact(self), line(t("starseed.sunrise.woke", { name: turn.actor.name }), "sun"));
    turn.say(rerollable((await turn.draw("starseed.memory")).fact));
  },
});
