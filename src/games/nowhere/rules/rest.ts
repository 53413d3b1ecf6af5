import { type CardView, defineAction, type Offer } from "../../../kernel/action.ts";
import { line } from "../../../kernel/facts.ts";
import { choice, flag, integer, optional } from "../../../kernel/shape.ts";
import { refuse, t } from "../../../kernel/text.ts";
import type { Turn } from "../../../kernel/turn.ts";
import { type Domain, domain, MAX } from "./models.ts";
import { checkLeader, checkPlanner, expectedDay, mayPlan, openParty, partyOf } from "./party.ts";
import { hasEnough, needsFor, spend, SUPPLIES } from "./supplies.ts";
import { recover, suffer } from "./traveller.ts";

/** Hours round down to one of these. */
export const RESTS = { short: 1, light: 4, full: 8, deep: 24 };
type Rest = keyof typeof RESTS;

interface Conditions {
  shelter: boolean;
  safe: boolean;
  fed: boolean;
  tended?: boolean;
}

/** Gives the rest that the party really got. */
export async function takeRest(turn: Turn<Domain>, wanted: Rest, { shelter, safe, fed, tended }: Conditions) {
  const kind = wanted === "full" && !(shelter && fed) ? "light" : wanted;
  turn.say(line(kind === wanted ? t(`nowhere.rest.took.${kind}`) : t("nowhere.rest.lacking"), "campground"));
  // House rule: medical attention, whose benefit is not given, mends 1 Wound.
  const wounds = { short: tended ? 1 : 0, light: shelter && safe ? 1 : 0, full: Infinity, deep: Infinity }[kind];
  const fractures = { short: 0, light: 0, full: safe ? 1 : 0, deep: Infinity }[kind];
  for (const member of openParty(turn)) {
    recover(turn, member, "wounds", wounds);
    recover(turn, member, "fractures", fractures);
    if (shelter || kind === "deep") member.system.chill = 0;
    if (kind !== "deep") continue;
    suffer(turn, member, "drift", 1);
    member.system.dreams = Math.min(member.system.dreams + 1, MAX.harm);
  }
  if (kind === "light") {
    const { total, fact } = await turn.dice(1, 6, { label: t("field.domain.restored") });
    turn.system.restored = { amount: Math.min(turn.system.restored.amount + total, MAX.stock), card: turn.id };
    turn.say(fact);
  }
  return kind;
}

export function restockOffers({ restored: { amount } }: Domain): Offer[] {
  return [...new Set([amount, 1])].flatMap((count) =>
    SUPPLIES.filter(() => amount).map((to) => ({
      label: t(`nowhere.restock.${to}`, { count }),
      action: "nowhere.restock",
      input: { to, amount: count, of: amount },
    })),
  );
}

export const restocksOn = (view: CardView<Domain>) =>
  view.self.system.restored.card === view.id && mayPlan(view, view.self.system) ? restockOffers(view.self.system) : [];

export const rest = defineAction({
  id: "nowhere.rest",
  actor: domain,
  needs: "observe",
  /** Shelter and safety are the camp's, unless they are given. */
  input: {
    hours: integer(1, 999),
    shelter: optional(flag()),
    safe: optional(flag()),
    tended: flag(),
    day: expectedDay,
  },
  async run(turn, { hours, day, tended, ...input }) {
    const self = turn.system;
    checkLeader(turn, day);
    const wanted = (Object.keys(RESTS) as Rest[]).findLast((kind) => hours >= RESTS[kind]) ?? "short";
    if (wanted === "deep" && self.today.card) refuse("nowhere.refuse.dayBegun");
    const needs = needsFor(turn.world, self);
    const { shelter = self.camp.shelter, safe = self.camp.safe } = input;
    const kind = await takeRest(turn, wanted, { shelter, safe, tended, fed: hasEnough(self, needs) });
    turn.title = t(`nowhere.rest.name.${kind}`);
    if (kind !== "deep") return;
    turn.title = t("nowhere.rest.deepDay", { day: self.day++ });
    turn.memo.deep = true;
    spend(turn, needs);
  },
  offers(view) {
    const dreamers = view.card.memo.deep ? partyOf(view, view.self.system).filter(({ system }) => system.dreams) : [];
    const dreams = dreamers.map(({ uuid, name }) => ({ label: t("nowhere.dream.of", { name }), actor: uuid }));
    return [...restocksOn(view), ...dreams.map((offer) => ({ ...offer, icon: "moon", action: "nowhere.dream" }))];
  },
});

export const restock = defineAction({
  id: "nowhere.restock",
  actor: domain,
  needs: "observe",
  card: "new-or-continued",
  /** `of` is the amount that the button saw, so that two clicks at once count once. */
  input: { to: choice(SUPPLIES), amount: integer(1, MAX.stock, 1), of: optional(integer(1, MAX.stock)) },
  run(turn, { to, amount, of }) {
    const self = turn.system;
    checkPlanner(turn);
    if (of && of !== self.restored.amount) refuse("action.offerGone");
    if (amount > self.restored.amount) refuse("nowhere.refuse.restock", { amount: self.restored.amount });
    self.restored.amount -= amount;
    self[to] = Math.min(self[to] + amount, MAX.stock);
    turn.say(line(t(`nowhere.restock.${to}`, { count: amount }), "basket-shopping"));
  },
});
