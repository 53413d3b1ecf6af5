// State has one writer: the active GM, or with none online, each player for their own actor.
import type { Outcome } from "../../kernel/outcome.ts";
import { refuse } from "../../kernel/text.ts";
import { gmService, reachableGM } from "../ask-gm.ts";
import { modelOf } from "../game.ts";
import { findActor } from "../states.ts";
import { commit } from "./commit.ts";
import { DiceCup } from "./dice-cup.ts";
import { inTurn } from "./queue.ts";
import { receiptFor } from "./receipts.ts";
import { type Request, resolve } from "./request.ts";

export function mayWriteAlone({ id, card, changes, logEdits }: Outcome): boolean {
  const changed = [...new Set(changes.map(({ actor }) => actor))].map(findActor);
  const message = card && game.messages.get(id);
  return (
    changed.length <= 1 &&
    changed.every((actor) => actor?.isOwner && !modelOf(actor.type).shared) &&
    logEdits.every(({ actor }) => findActor(actor)?.isOwner ?? true) &&
    (!message || message.isAuthor || game.user.isGM)
  );
}

/** Plays the request against the present state, with the dice that its sender threw. Gives the card's id. */
function write(request: Request): Promise<string | null> {
  return inTurn("writer", async () => {
    const done = () => (request.kind === "act" ? receiptFor(request.id) : undefined);
    if (done()) return done()?.card ?? null;
    // A second GM stands in while the first is away, and must stop the moment that they are back.
    if (game.user.isGM && !game.user.isActiveGM) refuse("action.gmLoading");
    const cup = new DiceCup({ interactive: false, earlier: request.kind === "act" ? request.thrown : [] });
    const outcome = await resolve(request, cup).catch((error: unknown) => (done() ? undefined : Promise.reject(error)));
    if (!outcome || done()) return done()?.card ?? null;
    if (!game.user.isGM && !mayWriteAlone(outcome)) refuse("action.needsGM");
    const card = outcome.card ? outcome.id : null;
    await commit(outcome, cup.shown, request.kind === "act" ? { request: request.id, card } : undefined);
    return card;
  });
}

const askToWrite = gmService("write", write);

export const submit = (request: Request) => (reachableGM() ? askToWrite(request) : write(request));
