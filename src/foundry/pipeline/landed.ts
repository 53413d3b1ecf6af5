// What became of a write that got no answer.
import { type Change, invert, same, valueAt } from "../../kernel/changes.ts";
import { stateOf } from "../states.ts";
import { actorAt, type Write } from "./writes.ts";

/** Whether the world now holds what these changes lead to, whoever wrote it. */
export const holds = (changes: Change[]) =>
  changes.every(({ actor, path, after }) => same(valueAt(stateOf(actorAt(actor)), path), after));

const inLog = ({ changes }: Write) => changes.filter(({ path }) => path[0] === "system" && path[1] === "log");

const overlap = (a: Change, b: Change) => a.actor === b.actor && a.path.every((key, i) => key === (b.path[i] ?? key));

/**
 * `since` holds the changes of the cards that others have posted meanwhile. Another GM may have made the very same
 * changes, but not the same log entry, so a write's own entry is proof. The line can break between two writes, so
 * the entries of `all` that were sent with it decide only where others have been at the same fields.
 */
export function hasLanded(write: Write, all: Write[], since: Change[]): boolean {
  const { changes } = write;
  if (inLog(write).length) return holds(inLog(write));
  const entries = all.flatMap(inLog);
  const contested = since.some((theirs) => changes.some((ours) => overlap(ours, theirs)));
  if (!contested && holds(changes)) return true;
  if (!contested && holds(invert(changes))) return false;
  return holds(entries.length ? entries : changes);
}
