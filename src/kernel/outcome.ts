// From a request to all that must be written. Nothing here writes.
import { type Action, mayDo } from "./action.ts";
import { canSee, type Card, type Mode } from "./card.ts";
import { type Change, invert } from "./changes.ts";
import { Drafts } from "./drafts.ts";
import type { LogEdit } from "./log.ts";
import { refuse, t, tried } from "./text.ts";
import { Turn } from "./turn.ts";
import type { Reader, World } from "./world.ts";

export interface Outcome {
  /** The card's id, which is also its log entry's. */
  id: string;
  card?: Card;
  /** To apply now. */
  changes: Change[];
  logEdits: LogEdit[];
}

export interface Intent {
  /** The id for a new card. */
  id: string;
  /** A UUID; empty for none. */
  actor: string;
  input: unknown;
  mode: Mode;
  /** The card that the action was called from. */
  from?: { id: string; card: Card };
}

function checkActor(action: Action, world: World, uuid: string): void {
  const actor = uuid ? (world.actor(uuid) ?? refuse("action.actorGone")) : undefined;
  if (!actor && action.actor !== "none") refuse("action.noActor", { action: action.id });
  if (actor && Array.isArray(action.actor) && !action.actor.some(({ type }) => type === actor.type)) {
    refuse("action.wrongActor", { actor: actor.name });
  }
  if (mayDo(action, world, uuid)) return;
  if (action.needs === "gm") refuse("action.gmOnly");
  refuse("action.notOwner", { actor: actor?.name ?? "" });
}

const isUndoable = (world: World, card: Card) => !tried(() => new Drafts(world).replay(invert(card.changes))).problem;

function cardToContinue(action: Action, world: World, { from, mode }: Intent) {
  if (action.card === "continued") return from?.card.status === "done" ? from : refuse("action.cardGone");
  // In another roll mode it gets a card of its own, so that neither result reaches the wrong eyes.
  if (action.card !== "new-or-continued" || from?.card.status !== "done" || from.card.mode !== mode) return undefined;
  // So it does after a later change to the same fields, or each of the two cards would block the other's Undo.
  return action.actor === "none" || isUndoable(world, from.card) ? from : undefined;
}

function modeFor(action: Action, turn: Turn, chosen: Mode): Mode {
  if (action.announces) return "public";
  // Without dice there is nothing to hide from the one who acts.
  if (chosen === "blind" && !turn.rolled) return "gm";
  // What is for GMs only must reach a GM.
  return chosen === "self" && !turn.world.user.isGM && turn.facts.some(({ secret }) => secret) ? "gm" : chosen;
}

const entries = (id: string, card: Card, keep: boolean): LogEdit[] => {
  const { title, mode, by } = card;
  const facts = card.facts.filter(({ kind }) => kind !== "art").map(({ again: _, ...fact }) => fact);
  return card.logs.map((actor) => ({ actor, id, report: keep ? { title, facts, mode, by } : undefined }));
};

export async function play(action: Action, world: World, intent: Intent): Promise<Outcome> {
  checkActor(action, world, intent.actor);
  const input = action.input.parse(intent.input ?? {}, [action.id]);
  const from = cardToContinue(action, world, intent);
  const id = from?.id ?? intent.id;
  const turn = new Turn(world, { id, actor: intent.actor, title: t(`${action.id}.title`), card: from?.card });
  if (intent.actor && (action.logged ?? action.card !== "none")) turn.logs.add(intent.actor);
  await action.run(turn, input);

  const changes = turn.drafts.changes();
  const wanted = modeFor(action, turn, intent.mode);
  const keepsAudience = from && (wanted === "public" || !turn.rolled);
  const { mode, by } = keepsAudience ? from.card : { mode: wanted, by: world.user.id };
  const held = wanted === "blind" && action.card !== "none" && changes.length > 0;
  const card: Card = {
    action: from?.card.action ?? action.id,
    actor: from?.card.actor ?? intent.actor,
    from: from ? from.card.from : intent.from?.id,
    anonymous: action.announces === "anonymously" || undefined,
    title: turn.title,
    facts: turn.facts,
    memo: turn.memo,
    mode,
    by,
    changes: [...(from?.card.changes ?? []), ...(held ? [] : changes)],
    held: held ? changes : [],
    logs: [...turn.logs],
    gmOnly: action.needs === "gm" || !!from?.card.gmOnly,
    status: held ? "held" : "done",
  };
  return {
    id,
    card: action.card === "none" ? undefined : card,
    changes: held ? [] : changes,
    logEdits: held ? [] : [...entries(id, card, true), ...turn.logEdits],
  };
}

export function mayUndo(card: Card, reader: Reader): boolean {
  if (card.status === "undone" || card.status === "failed" || !canSee(card, reader.user)) return false;
  if (reader.user.isGM) return true;
  return !card.gmOnly && (card.by === reader.user.id || (!!card.actor && reader.may("own", card.actor)));
}

function replayed(world: World, changes: Change[]): Change[] {
  const drafts = new Drafts(world);
  drafts.replay(changes);
  return drafts.changes();
}

export function undo(world: World, id: string, card: Card): Outcome {
  if (card.status === "undone" || card.status === "failed") refuse("action.alreadyUndone");
  if (!mayUndo(card, world)) refuse("action.mayNotUndo");
  const changes = replayed(world, invert(card.changes));
  return { id, card: { ...card, status: "undone" }, changes, logEdits: entries(id, card, false) };
}

/** A GM lets the consequences of a blind roll happen. */
export function release(world: World, id: string, card: Card): Outcome {
  if (!world.user.isGM) refuse("action.gmOnly");
  if (card.status !== "held") refuse("action.offerGone");
  const changes = replayed(world, card.held);
  const applied: Card = { ...card, changes: [...card.changes, ...changes], held: [], status: "done" };
  return { id, card: applied, changes, logEdits: entries(id, card, true) };
}
