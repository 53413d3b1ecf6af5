// Opposed and team rolls gather their shares on one card before any die is thrown.
import { defineAction, type Offer } from "../../../kernel/action.ts";
import type { Card } from "../../../kernel/card.ts";
import { choice } from "../../../kernel/shape.ts";
import { refuse, t } from "../../../kernel/text.ts";
import type { Turn } from "../../../kernel/turn.ts";
import type { Reader } from "../../../kernel/world.ts";
import { beings } from "./models.ts";
import { picksInput, type Share } from "./pool.ts";
import { partyOf } from "./state.ts";
import { contribute } from "./throw.ts";

const SIDES = ["first", "second"] as const;
export type Side = (typeof SIDES)[number];

/** Kept in the card's memo until the dice are thrown. The one who opened it is first on the first side. */
export type OpenRoll = Record<Side, Share[]> &
  (
    | { kind: "team"; difficulty: number }
    /** Without an `opponent`, anyone may answer. */
    | { kind: "opposed"; opponent: string }
  );

/** The part that an actor's pool builder plays in an open roll. */
export interface Role {
  card: string;
  action: "nuradan.join" | "nuradan.answer";
  side: Side;
}

export const openRollOf = ({ action, memo }: Card) =>
  action.startsWith("nuradan.") ? (memo.open as OpenRoll | undefined) : undefined;

export const isIn = (open: OpenRoll, uuid: string) =>
  SIDES.some((side) => open[side].some(({ actor }) => actor === uuid));

export function continued(turn: Turn): OpenRoll {
  if (!turn.continues || !openRollOf(turn.continues)) refuse("action.offerGone");
  return turn.memo.open as OpenRoll;
}

/** The name of the one who leads a side; none for a side that does not exist or is not yet known. */
export function leaderOf(reader: Reader, open: OpenRoll, side: Side): string | undefined {
  if (side === "first") return open.first[0]?.name;
  return open.kind === "opposed" ? reader.actor(open.opponent)?.name : undefined;
}

export const mayJoin = (open: OpenRoll, uuid: string) =>
  !isIn(open, uuid) && !(open.kind === "opposed" && open.opponent === uuid);

export const builderFor = (role: Role) => ({ tab: "pool", role });

export function helpOffers(reader: Reader, card: string, open: OpenRoll, side: Side): Offer[] {
  const leader = leaderOf(reader, open, side);
  const helpers = leader ? partyOf(reader).filter(({ uuid }) => mayJoin(open, uuid)) : [];
  return helpers.map(({ uuid, name }) => ({
    label: t("nuradan.join.offer", { name, leader: leader ?? "" }),
    icon: "handshake",
    actor: uuid,
    sheet: builderFor({ card, action: "nuradan.join", side }),
  }));
}

export const join = defineAction({
  id: "nuradan.join",
  actor: beings,
  card: "continued",
  input: { ...picksInput, side: choice(SIDES, "first") },
  run(turn, { side, ...picks }) {
    const open = continued(turn);
    if (!mayJoin(open, turn.actor.uuid)) refuse("nuradan.refuse.alreadyIn", { name: turn.actor.name });
    if (!leaderOf(turn.world, open, side)) refuse("nuradan.refuse.noSide");
    // The other side's weaknesses count once, so only a side's leader calls on them.
    contribute(turn, open[side], picks, open.kind === "opposed" ? [] : undefined);
  },
});
