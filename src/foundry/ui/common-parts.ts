import { type Entry, readLog } from "../../kernel/log.ts";
import { entryText, isChapter, isOwnWords } from "../../kernel/prose.ts";
import { t } from "../../kernel/text.ts";
import { say } from "../i18n.ts";
import { findActor, logOf } from "../states.ts";
import type { Tab, View } from "./spec.ts";

type AnyView = Omit<View, "local"> & { local: { tab: string } };

const PAGE = 20;

/** The bar for a spec's `tabs`. */
export const tabsPart = {
  template: "tabs",
  view({ tabs = [], local }: AnyView & { tabs?: Tab[] }) {
    return tabs.length > 1 && { tabs: tabs.map((tab) => ({ ...tab, active: tab.id === local.tab })) };
  },
};

/** The log entries of the sheet's actor that this user may see, newest first. */
export function entriesOf({ self, user }: Pick<View, "self" | "user">): IteratorObject<Entry> {
  const actor = findActor(self.uuid);
  return actor ? readLog(logOf(actor), user) : [].values();
}

export const logTab: Tab = { id: "log", label: t("log.tab"), icon: "book" };

const searchable = (text: string) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

/** Whether a text holds every word of a search, whatever their case and accents. */
export function matcher(search: string): (text: string) => boolean {
  const words = searchable(search).split(/\s+/);
  return (text) => {
    const plain = searchable(text);
    return words.every((word) => plain.includes(word));
  };
}

export const logPart = {
  template: "log",
  tab: logTab.id,
  view(view: AnyView) {
    const { logSearch = "", logShown = PAGE, logEditing, logDraft, logEdit } = view.local as Partial<LogLocal>;
    const matches = matcher(logSearch);
    const found = entriesOf(view)
      .filter((entry) => !logSearch.trim() || matches(entryText(entry, say)))
      .take(logShown + 1)
      .toArray();
    const time = new Intl.DateTimeFormat(game.i18n.lang, { dateStyle: "medium", timeStyle: "short" });
    const entries = found.slice(0, logShown).map((entry) => ({
      ...entry,
      time: time.format(entry.at),
      chapter: isChapter(entry),
      words: isChapter(entry) ? say(entry.title) : (entry.facts.find(isOwnWords)?.text ?? ""),
      editing: entry.id === logEditing,
      private: entry.mode !== "public",
    }));
    return { entries, more: found.length > logShown && logShown + 5 * PAGE, logSearch, logDraft, logEdit };
  },
};

interface LogLocal {
  logSearch: string;
  logShown: number;
  logEditing: string;
  logDraft: string;
  logEdit: string;
}
