// The steps that every kind of roll shares: putting a share in, and throwing a pool.
import type { Card } from "../../../kernel/card.ts";
import { type Face, type Fact, line, verdict } from "../../../kernel/facts.ts";
import { integer } from "../../../kernel/shape.ts";
import { content, refuse, t, type Text } from "../../../kernel/text.ts";
import type { Turn } from "../../../kernel/turn.ts";
import { CAP, capped, countSuccesses, isSuccess, MAX_POOL, poolFormula } from "./dice.ts";
import { takeAway } from "./gear.ts";
import type { Being } from "./models.ts";
import {
  assetsOf,
  type Chip,
  chosen,
  originsOf,
  type Picks,
  poolOf,
  raisedDifficulty,
  type Share,
  shareOf,
  type Source,
  weaknessesOf,
} from "./pool.ts";
import { weighted } from "./state.ts";

export const MAX_DIFFICULTY = 20;
export const DIFFICULTY = integer(0, MAX_DIFFICULTY, 1);

export const difficultyName = (difficulty: number) => t(`nuradan.difficulty.${Math.min(difficulty, 6)}`);

export const difficultyText = (difficulty: number) =>
  t("nuradan.needs", { name: difficultyName(difficulty), difficulty, needed: difficulty + 1 });

export function poolText(pool: number): Text {
  const { automatic } = capped(pool);
  if (automatic) return t("nuradan.cappedPool", { pool, count: automatic });
  return pool > CAP ? t("nuradan.overCap", { pool }) : t("nuradan.dice", { count: pool });
}

const listed = (sources: Source[]) => sources.map(({ label, dice }) => weighted(label, dice));

/** What an actor put into a card's roll, with its chips by id. */
export const picksOn = ({ action, memo }: Card, uuid: string) =>
  action.startsWith("nuradan.") ? (memo.picks as Record<string, Picks> | undefined)?.[uuid] : undefined;

/** Adds the acting actor's share to a side, spends its consumables and says so. */
export function contribute(turn: Turn<Being>, side: Share[], picks: Picks, against?: Chip[]): Share[] {
  const { actor } = turn;
  const share = shareOf(actor, picks, against);
  side.push(share);
  // For Repeat. On the actor, they would block the Undo of the roll before.
  const ids = (chips: Chip[], words: string[]) => chosen(chips, words).map(({ id }) => id);
  const use = ids(assetsOf(actor), picks.use);
  const weaknesses = ids(against ?? weaknessesOf(actor), picks.weaknesses);
  const kept: Picks = { base: picks.base, use, weaknesses, stitches: picks.stitches };
  turn.memo.picks = { ...(turn.memo.picks as object | undefined), [actor.uuid]: kept };
  if (poolOf(side) > MAX_POOL) refuse("nuradan.refuse.hugePool", { pool: poolOf(side), max: MAX_POOL });
  turn.say(line(t("fact.pair", { label: share.name, value: listed(share.sources) }), "feather"));
  if (share.encumbered) turn.say(line(t("nuradan.encumberedBy", { count: share.encumbered }), "weight-hanging"));
  if (share.hindrances.length) {
    turn.say(line(t("nuradan.hindered", { weaknesses: listed(share.hindrances) }), "arrow-trend-up"));
  }
  for (const { id, name, left } of chosen(assetsOf(actor), use)) {
    if (!left) continue;
    takeAway(actor, id, 1);
    turn.say(line(t("nuradan.spent", { item: content(name), left: left - 1 }), "minus"));
  }
  return side;
}

/** Foundry lists extra dice last, in the order of the sixes that called for them. This puts each behind its six. */
function chained(faces: number[], dice: number, origins: Text[]): Face[] {
  const chains: Face[][] = [];
  const waiting: Face[][] = [];
  faces.forEach((face, i) => {
    const chain = (i >= dice && waiting.shift()) || [];
    if (!chain.length) chains.push(chain);
    const place = chain.length ? { chained: true } : { from: origins[i] };
    chain.push({ sides: 6, face, tone: isSuccess(face) ? "good" : undefined, ...place });
    if (face === 6) waiting.push(chain);
  });
  return chains.flat();
}

export async function throwPool(turn: Turn, pool: number, label: Text, origins: Text[] = []) {
  const { dice, automatic } = capped(pool);
  const { faces } = await turn.roll({ roll: "ExplodingPoolRoll", formula: poolFormula(pool) });
  const fact: Fact = { kind: "dice", label, dice: chained(faces, dice, origins) };
  turn.say(fact);
  return { successes: countSuccesses(faces) + automatic, rolled: faces.length };
}

export const successesText = (count: number) => t("nuradan.successes", { count });

/** A roll passes with more successes than the DS. */
export function judge(turn: Turn, successes: number, difficulty: number): void {
  const values = { successes: successesText(successes) };
  turn.say(line(difficultyText(difficulty), "mountain"));
  turn.say(
    successes > difficulty ? verdict("good", t("nuradan.passed", values)) : verdict("bad", t("nuradan.failed", values)),
  );
}

export async function rollAgainst(turn: Turn, shares: Share[], difficulty: number): Promise<void> {
  const pool = poolOf(shares);
  const { successes } = await throwPool(turn, pool, poolText(pool), originsOf(shares));
  judge(turn, successes, raisedDifficulty(difficulty, shares));
}
