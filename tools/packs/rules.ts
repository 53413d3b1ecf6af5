import { marked } from "marked";
import { type PackDocument, packDocument, sortOf } from "./document.ts";

/** Each `#` heading starts a journal entry, and each `##` heading a page. */
export function rules(game: string, source: string): PackDocument[] {
  const sections = (text: string, mark: RegExp) =>
    text
      .split(mark)
      .slice(1)
      .map((section) => ({
        name: section.slice(0, section.indexOf("\n")),
        body: section.slice(section.indexOf("\n")),
      }));
  return sections(source, /^# /m).map((entry, index) => {
    const key = `${game}.rules.${index}`;
    const pages = sections(entry.body, /^## /m).map(({ name, body }, place) => {
      const text = { format: 1, content: marked.parse(body, { async: false }) };
      return packDocument("journal.pages", `${key}.${name}`, { name, type: "text", text, sort: sortOf(place) }, key);
    });
    return packDocument("journal", key, { name: entry.name, pages, sort: sortOf(index) });
  });
}
