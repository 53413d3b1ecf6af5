// Changes, grouped into one write for each document.
import { type Change, valueAt } from "../../kernel/changes.ts";
import { type LogEdit, patchLog } from "../../kernel/log.ts";
import { refuse } from "../../kernel/text.ts";
import { markDeleted } from "../bridge.ts";
import { findActor, logOf } from "../states.ts";
import { optionsWith, type Receipt } from "./receipts.ts";

export interface Write {
  changes: Change[];
  /** Resolves to whether it took effect: Foundry drops an invalid or vetoed write without rejecting. */
  send(): Promise<boolean>;
}

export const actorAt = (uuid: string) => findActor(uuid) ?? refuse("action.actorGone");

export function updateData(changes: Pick<Change, "path" | "after">[]): Record<string, unknown> {
  const data: Record<string, unknown> = {};
  for (const { path, after } of changes) {
    const parent = path.slice(0, -1).reduce((node, key) => (node[key] ??= {}) as typeof data, data);
    const key = path.at(-1) ?? "";
    if (after === undefined) markDeleted(parent, key);
    else parent[key] = structuredClone(after);
  }
  return data;
}

export function logChanges(edits: LogEdit[], fresh?: string): Change[] {
  return [...Map.groupBy(edits, ({ actor }) => actor)].flatMap(([actor, own]) => {
    const document = findActor(actor);
    if (!document) return [];
    const log = logOf(document);
    return Object.entries(patchLog(log, own, Date.now(), fresh))
      .flatMap(([part, values]) => Object.entries(values).map(([key, after]) => ({ at: [part, key], after })))
      .map(({ at, after }) => ({ actor, path: ["system", "log", ...at], before: valueAt(log, at), after }))
      .filter(({ before, after }) => before !== after);
  });
}

const idOf = ({ path }: Change) => path[1] ?? "";

const SENDERS = {
  async actor(actor: Actor.Implementation, changes: Change[], options: object) {
    return !!(await actor.update(updateData(changes), options));
  },
  async create(actor: Actor.Implementation, changes: Change[], options: object) {
    const items = changes.map((change) => ({ ...structuredClone(change.after as Item.CreateData), _id: idOf(change) }));
    return (await actor.createEmbeddedDocuments("Item", items, { ...options, keepId: true }))?.length === items.length;
  },
  async update(actor: Actor.Implementation, changes: Change[], options: object) {
    const items = Object.entries(updateData(changes).items as object).map(([_id, data]) => ({ ...data, _id }));
    return (await actor.updateEmbeddedDocuments("Item", items, options))?.length === items.length;
  },
  async delete(actor: Actor.Implementation, changes: Change[], options: object) {
    return (await actor.deleteEmbeddedDocuments("Item", changes.map(idOf), options))?.length === changes.length;
  },
};

function kindOf({ path, after }: Change): keyof typeof SENDERS {
  if (path[0] !== "items") return "actor";
  return path.length > 2 ? "update" : after === undefined ? "delete" : "create";
}

export function writesFor(changes: Change[], receipt?: Receipt): Write[] {
  return [...Map.groupBy(changes, ({ actor }) => actor)].flatMap(([uuid, own]) => {
    const actor = actorAt(uuid);
    return [...Map.groupBy(own, kindOf)].map(([kind, group]) => ({
      changes: group,
      send: () => SENDERS[kind](actor, group, optionsWith(receipt)),
    }));
  });
}
