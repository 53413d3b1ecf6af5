import { type Entry, readLog } from "../../kernel/log.ts";
import { entryText, isChapter, isOwnWords } from "../../kernel/prose.ts";
import { t } from "../../kernel/text.ts";
import { say } from "../i18n.ts";
import { findActor, logOf } from "../states.ts";
import { unhurried } from "../unhurried.ts";
import { matcher, searchable } from "./search.ts";
import type { Tab, View } from "./spec.ts";

interface LogLocal {
  logSearch?: string;
  logShown?: number;
  logEditing?: string;
  logDraft?: string;
  logEdit?: string;
}

const PAGE = 20;

/** The log entries of the sheet's actor that this user may see, newest first. */
export function entriesOf({ self, user }: Pick<View, "self" | "user">): IteratorObject<Entry> {
  const actor = findActor(self.uuid);
  return actor ? readLog(logOf(actor), user) : [].values();
}

const texts = new WeakMap<Entry, string>();

function textOf(entry: Entry): string {
  const text = texts.get(entry) ?? searchable(entryText(entry, say));
  texts.set(entry, text);
  return text;
}

let times: Intl.DateTimeFormat | undefined;

function shown(entry: Entry, { logEditing, logEdit }: LogLocal) {
  times ??= new Intl.DateTimeFormat(game.i18n.lang, { dateStyle: "medium", timeStyle: "short" });
  return {
    key: entry.id,
    title: entry.title,
    facts: entry.facts,
    time: times.format(entry.at),
    chapter: isChapter(entry),
    words: isChapter(entry) ? say(entry.title) : (entry.facts.find(isOwnWords)?.text ?? ""),
    editing: entry.id === logEditing && { typed: logEdit },
    private: entry.mode !== "public",
  };
}

export const logTab: Tab = { id: "log", label: t("log.tab"), icon: "book" };

/** Each entry in turn, or null where the search rejects it, until there is one more than is shown. */
function* sift(view: View<unknown, object>): Generator<Entry | null> {
  const { logSearch = "", logShown = PAGE } = view.local as LogLocal;
  const matches = matcher(logSearch);
  let found = 0;
  for (const entry of entriesOf(view)) {
    const fits = !logSearch.trim() || matches(textOf(entry));
    yield fits ? entry : null;
    if (fits && ++found > logShown) return;
  }
}

export const logPart = {
  template: "log",
  tab: logTab.id,
  /** The first search of a long log has all of it to read and translate. */
  prepare: (view: View<unknown, object>) => unhurried(sift(view)),
  view(view: View<unknown, object>, sifted: (Entry | null)[]) {
    const local = view.local as LogLocal;
    const { logSearch = "", logShown = PAGE, logDraft } = local;
    const found = sifted.filter((entry) => entry !== null);
    const entries = found.slice(0, logShown).map((entry) => shown(entry, local));
    return { entries, more: found.length > logShown && logShown + 5 * PAGE, logSearch, logDraft };
  },
};
