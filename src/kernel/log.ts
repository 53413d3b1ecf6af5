// Foundry rebuilds an actor's data on every update, and a string costs the same however long it is. So entries are
// JSON strings, and old ones are bound into pages of a hundred.
import { canSee, factsFor, type Report } from "./card.ts";
import { quote } from "./facts.ts";
import { remembering } from "./remember.ts";
import type { Viewer } from "./world.ts";

export interface Entry extends Report {
  id: string;
  /** Milliseconds since 1970. */
  at: number;
  /** Words added afterwards. Kept apart, so that they survive when the card is continued. */
  note?: string;
}

export interface Log {
  recent: Record<string, string>;
  pages: Record<string, string>;
}

/** Adds or rewrites an entry; without a report, removes it. */
export interface LogEdit {
  actor: string;
  id: string;
  report?: Report;
}

/** New values by key; undefined removes the key. */
export type LogPatch = Record<keyof Log, Record<string, string | undefined>>;

const PAGE = 100;
const LOOSE = 20;

const byTime = (a: Entry, b: Entry) => a.at - b.at || (a.id < b.id ? -1 : 1);
const looseEntry = remembering(2000, (json: string) => JSON.parse(json) as Entry);
const loose = (log: Log) => Object.values(log.recent).map(looseEntry);
const bound = remembering(300, (page: string) => JSON.parse(page) as readonly Entry[]);
const pagesWith = (log: Log, id: string) =>
  Object.entries(log.pages).filter(([, page]) => page.includes(`"id":"${id}"`));

export function findEntry(log: Log, id: string): Entry | undefined {
  const entries = [...loose(log), ...pagesWith(log, id).flatMap(([, page]) => bound(page))];
  return structuredClone(entries.find((entry) => entry.id === id));
}

/** `fresh` is an id known to be new, which spares a search of the pages. */
export function patchLog(log: Log, edits: LogEdit[], now: number, fresh?: string): LogPatch {
  const patch: LogPatch = { recent: {}, pages: {} };
  const recent = loose(log).sort(byTime);
  // Clients' clocks differ, yet a new entry must come last.
  const at = Math.max(now, (recent.at(-1)?.at ?? 0) + 1);
  for (const { id, report } of edits) {
    const old = recent.find((entry) => entry.id === id);
    const pages = old || id === fresh ? [] : pagesWith(log, id);
    for (const [key, page] of pages) {
      const rewritten = (entry: Entry) => (entry.id !== id ? entry : report ? { ...entry, ...report } : []);
      patch.pages[key] = JSON.stringify(bound(patch.pages[key] ?? page).flatMap(rewritten));
    }
    if (!pages.length && (old || report)) patch.recent[id] = report && JSON.stringify({ id, at, ...old, ...report });
  }
  const oldest = recent.filter(({ id }) => !(id in patch.recent)).slice(0, -LOOSE);
  const [first, last] = [oldest[0], oldest.at(-1)];
  if (first && last && oldest.length >= PAGE) {
    patch.pages[`p${String(last.at).padStart(15, "0")}${first.id}${last.id}`] = JSON.stringify(oldest);
    for (const { id } of oldest) patch.recent[id] = undefined;
  }
  return patch;
}

/** The stored entry itself, where the viewer sees just that. */
function asSeen(entry: Entry, viewer: Viewer): Entry {
  const facts = [...factsFor(entry.facts, viewer), ...(entry.note ? [quote(entry.note)] : [])];
  return entry.note || facts.length < entry.facts.length ? { ...entry, facts } : entry;
}

/** The entries that a viewer may see, newest first. Pages are parsed only when they are reached. */
export function* readLog(log: Log, viewer: Viewer): Generator<Entry> {
  // Two clients that bind a page at the same moment may both include an entry.
  const seen = new Set<string>();
  for (const key of [undefined, ...Object.keys(log.pages).sort().reverse()]) {
    const entries = key === undefined ? loose(log) : bound(log.pages[key] ?? "[]");
    for (const entry of entries.toSorted(byTime).reverse()) {
      if (!seen.has(entry.id) && canSee(entry, viewer)) yield asSeen(entry, viewer);
      seen.add(entry.id);
    }
  }
}
