import { type CardView, defineAction, type Offer } from "../../../kernel/action.ts";
import { line, verdict } from "../../../kernel/facts.ts";
import { text } from "../../../kernel/shape.ts";
import { refuse, t } from "../../../kernel/text.ts";
import type { Turn } from "../../../kernel/turn.ts";
import { actorOf } from "../../../kernel/world.ts";
import { hurt } from "./health.ts";
import { type Being, beings, character } from "./models.ts";
import { builderFor, continued, helpOffers, isIn, leaderOf, type OpenRoll, openRollOf } from "./open-roll.ts";
import { originsOf, picksInput, poolOf, type Share, weaknessesOf } from "./pool.ts";
import { contribute, poolText, successesText, throwPool } from "./throw.ts";

/** Only loaded dice tie this often. */
const MAX_TIE_BREAKS = 100;

interface Damage {
  actor: string;
  name: string;
  amount: number;
}

export const mayAnswer = (open: OpenRoll, uuid: string) =>
  open.kind === "opposed" && !isIn(open, uuid) && [uuid, ""].includes(open.opponent);

function offers(view: CardView<Being>): Offer[] {
  const damage = view.card.memo.damage as Damage | undefined;
  if (damage) {
    const label = t("nuradan.applyDamage.offer", { amount: damage.amount, name: damage.name });
    return [{ label, actor: damage.actor, action: "nuradan.applyDamage" }];
  }
  const open = openRollOf(view.card);
  if (open?.kind !== "opposed") return [];
  const help = helpOffers(view, view.id, open, actorOf(view, character, view.card.actor) ? "first" : "second");
  const name = leaderOf(view, open, "second");
  const sheet = builderFor({ card: view.id, action: "nuradan.answer", side: "second" });
  if (!name) return help;
  return [{ label: t("nuradan.answer.offer", { name }), icon: "shield-halved", actor: open.opponent, sheet }, ...help];
}

export const oppose = defineAction({
  id: "nuradan.oppose",
  actor: beings,
  input: { ...picksInput, opponent: text(200) },
  run(turn, { opponent, ...picks }) {
    const other = opponent ? turn.open(opponent, ...beings) : undefined;
    if (other?.uuid === turn.actor.uuid) refuse("nuradan.refuse.self");
    const first = contribute(turn, [], picks, weaknessesOf(other));
    turn.memo.open = { kind: "opposed", opponent: other?.uuid ?? "", first, second: [] } satisfies OpenRoll;
    if (other) turn.title = t("nuradan.oppose.between", { first: turn.actor.name, second: other.name });
  },
  live(view) {
    const open = openRollOf(view.card);
    if (!open) return [];
    const name = leaderOf(view, open, "second");
    const waiting = name ? t("nuradan.oppose.waiting", { name }) : t("nuradan.oppose.anyone");
    return [line(poolText(poolOf(open.first)), "dice"), line(waiting, "hourglass-half")];
  },
  offers,
});

async function throwSide(turn: Turn, name: string, shares: Share[]) {
  const pool = poolOf(shares);
  const thrown = await throwPool(turn, pool, t("fact.pair", { label: name, value: poolText(pool) }), originsOf(shares));
  turn.say(line(successesText(thrown.successes), "check"));
  return thrown;
}

/** Most successes, then fewest dice rolled, then one more die each. `lead` is above 0 where the first side wins. */
async function contest(turn: Turn, open: OpenRoll, first: string, second: string) {
  const a = await throwSide(turn, first, open.first);
  const b = await throwSide(turn, second, open.second);
  const margin = a.successes - b.successes;
  if (margin) return { lead: margin, margin, why: t("nuradan.oppose.bySuccesses", { margin: Math.abs(margin) }) };
  if (a.rolled !== b.rolled) {
    const counts = { fewer: Math.min(a.rolled, b.rolled), more: Math.max(a.rolled, b.rolled) };
    return { lead: b.rolled - a.rolled, margin, why: t("nuradan.oppose.byDice", counts) };
  }
  const oneMore = async (name: string) => (await throwPool(turn, 1, t("nuradan.oppose.tieBreak", { name }))).successes;
  for (let round = 0; round < MAX_TIE_BREAKS; round++) {
    const lead = (await oneMore(first)) - (await oneMore(second));
    if (lead) return { lead, margin, why: t("nuradan.oppose.byTieBreak") };
  }
  return refuse("nuradan.refuse.endlessTie");
}

export const answer = defineAction({
  id: "nuradan.answer",
  actor: beings,
  card: "continued",
  input: picksInput,
  async run(turn, picks) {
    const open = continued(turn);
    const [first] = open.first;
    if (!first || !mayAnswer(open, turn.actor.uuid)) return refuse("nuradan.refuse.notYours");
    const second = { actor: turn.actor.uuid, name: turn.actor.name };
    contribute(turn, open.second, picks, weaknessesOf(turn.world.actor(first.actor)));
    delete turn.memo.open;
    turn.title = t("nuradan.oppose.between", { first: first.name, second: second.name });

    const { lead, margin, why } = await contest(turn, open, first.name, second.name);
    const [winner, { actor, name }] = lead > 0 ? [first, second] : [second, first];
    const partyLost = actorOf(turn.world, character, actor) && !actorOf(turn.world, character, winner.actor);
    turn.say(verdict(partyLost ? "bad" : "good", t("nuradan.oppose.wins", { name: winner.name })));
    turn.say(line(why, "scale-balanced"));
    // House rule: the margin, at least 1.
    turn.memo.damage = { actor, name, amount: Math.max(1, Math.abs(margin)) } satisfies Damage;
  },
});

export const applyDamage = defineAction({
  id: "nuradan.applyDamage",
  actor: beings,
  card: "continued",
  input: {},
  run(turn) {
    const damage = (turn.memo.damage as Damage | undefined) ?? refuse("action.offerGone");
    if (damage.actor !== turn.actor.uuid) refuse("nuradan.refuse.notYours");
    delete turn.memo.damage;
    hurt(turn, turn.actor, damage.amount);
  },
});
