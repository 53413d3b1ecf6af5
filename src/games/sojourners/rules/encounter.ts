import { type CardView, defineAction, type Offer } from "../../../kernel/action.ts";
import { line } from "../../../kernel/facts.ts";
import { integer, LIMITS, own, text } from "../../../kernel/shape.ts";
import { refuse, t } from "../../../kernel/text.ts";
import { type Community, community, MAX_GOAL } from "./models.ts";
import { checkOdds } from "./odds.ts";
import { CHECKS, modifierOf, partyOf, type Scout } from "./state.ts";
import { encounterOf, openEncounter, tallyFacts, tallyOf, yetToRoll } from "./tally.ts";

export const goal = integer(1, MAX_GOAL);

const ownEncounter = ({ self, id }: CardView<Community>) => own(self.system.encounters, id);

const turnOffers = ({ uuid: actor, name, system }: Scout): Offer[] => [
  ...CHECKS.map((check) => ({
    actor,
    label: t(`sojourners.check.${check}`, { name }),
    odds: checkOdds(modifierOf(system, check)),
    action: "sojourners.check",
    input: { check },
  })),
  { actor, icon: "book-open", label: t("sojourners.encounter.more"), sheet: { tab: "trail" } },
];

export const encounter = defineAction({
  id: "sojourners.encounter",
  actor: community,
  needs: "gm",
  input: { name: text(LIMITS.name), successes: goal, failures: goal },
  run(turn, input) {
    if (openEncounter(turn.system)) refuse("sojourners.refuse.encounterOpen");
    turn.system.encounters = { [turn.id]: { ...input, results: {} } };
    if (input.name) turn.title = t("sojourners.encounter.named", { name: input.name });
    turn.say(line(t("sojourners.encounter.terms", { successes: input.successes, failures: input.failures }), "flag"));
  },
  live(view) {
    const current = ownEncounter(view);
    if (!current) return [];
    const names = tallyOf(current).ending ? [] : yetToRoll(current, partyOf(view, view.self)).map(({ name }) => name);
    const waiting = line(t("sojourners.tally.waiting", { names }), "hourglass-half");
    return [...tallyFacts(current), ...(names.length ? [waiting] : [])];
  },
  offers(view) {
    const current = ownEncounter(view);
    const ending = current && tallyOf(current).ending;
    if (!current || ending === "won") return [];
    if (ending)
      return [{ icon: "triangle-exclamation", label: t("sojourners.hazard.choose"), sheet: { tab: "trail" } }];
    // A GM may roll for anyone, and gets only the next one's buttons.
    return yetToRoll(current, partyOf(view, view.self))
      .slice(0, view.user.isGM ? 1 : undefined)
      .flatMap(turnOffers);
  },
});

export const closeEncounter = defineAction({
  id: "sojourners.closeEncounter",
  actor: community,
  needs: "gm",
  input: {},
  run(turn) {
    turn.say(...tallyFacts(encounterOf(turn.system) ?? refuse("sojourners.refuse.noEncounter")));
    turn.system.encounters = {};
  },
});
