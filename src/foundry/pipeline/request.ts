import type { Action } from "../../kernel/action.ts";
import { cardView } from "../../kernel/card-view.ts";
import type { Card, Mode } from "../../kernel/card.ts";
import { same } from "../../kernel/changes.ts";
import { findEntry } from "../../kernel/log.ts";
import { type Outcome, play, release, undo } from "../../kernel/outcome.ts";
import { refuse } from "../../kernel/text.ts";
import type { World } from "../../kernel/world.ts";
import { cardAt } from "../documents/card-data.ts";
import { findAction } from "../game.ts";
import { findTables, packItems } from "../library.ts";
import { findActor, logOf, readerFor } from "../states.ts";
import type { DiceCup, Throw } from "./dice-cup.ts";

export interface ActRequest {
  kind: "act";
  /** The id for a new card. */
  id: string;
  action: string;
  actor: string;
  input: unknown;
  mode: Mode;
  /** The id of the card that it is called from. */
  from?: string;
  /** It is one of that card's buttons, and so holds only while the card still offers it. */
  offered?: boolean;
  thrown?: Throw[];
}

/** What a user asks for, as JSON that can travel to the GM. */
export type Request = { user: string } & (ActRequest | { kind: "undo" | "release"; id: string });

/** The same request gives the same ids wherever it is played, so a second run can only repeat the first. */
function idsFrom(request: string): () => string {
  let count = 0;
  return () => request.slice(0, 12) + (count++).toString(36).padStart(4, "0");
}

const worldFor = (user: User.Stored, cup: DiceCup, request: string): World => ({
  ...readerFor(user),
  tables: (key) => findTables(key, user),
  packItems,
  roll: (dice) => cup.roll(dice),
  newId: idsFrom(request),
  logEntry(uuid, id) {
    const actor = findActor(uuid);
    return actor && findEntry(logOf(actor), id);
  },
});

function isOffered(opener: Action, world: World, id: string, card: Card, request: ActRequest): boolean {
  const view = card.status === "done" && cardView(world, id, card);
  const offers = (view && opener.offers?.(view)) || [];
  return offers.some(
    (offer) =>
      "action" in offer &&
      offer.action === request.action &&
      (offer.actor ?? card.actor) === request.actor &&
      same(offer.input ?? {}, request.input),
  );
}

export async function resolve(request: Request, cup: DiceCup): Promise<Outcome> {
  const world = worldFor(game.users.get(request.user) ?? refuse("action.mayNotUndo"), cup, request.id);
  if (request.kind !== "act") {
    return { undo, release }[request.kind](world, request.id, cardAt(request.id) ?? refuse("action.cardGone"));
  }
  const card = request.from ? cardAt(request.from) : undefined;
  const from = request.from && card ? { id: request.from, card } : undefined;
  if (request.offered && !(from && isOffered(await findAction(from.card.action), world, from.id, from.card, request))) {
    refuse("action.offerGone");
  }
  return play(await findAction(request.action), world, { ...request, from });
}
