import type { Entry } from "./log.ts";
import { isChapter, sentence } from "./prose.ts";
import type { Translate } from "./text.ts";

/** A log laid out for export. Every string is plain text. */
export interface Manuscript {
  title: string;
  opening?: string;
  closing?: string;
  /** Oldest first. */
  entries: Entry[];
}

interface Block {
  style: "title" | "chapter" | "entry" | "paragraph" | "label" | "quote" | "item";
  text: string;
}

function* allBlocks({ title, opening, closing, entries }: Manuscript, translate: Translate): Generator<Block> {
  yield { style: "title", text: title };
  yield { style: "paragraph", text: opening ?? "" };
  for (const entry of entries) {
    yield { style: isChapter(entry) ? "chapter" : "entry", text: translate(entry.title) };
    for (const fact of entry.facts) {
      const style = fact.kind === "quote" ? "quote" : fact.kind === "heading" ? "label" : "item";
      yield { style, text: sentence(fact, translate) };
    }
  }
  yield { style: "paragraph", text: closing ?? "" };
}

const blocks = (manuscript: Manuscript, translate: Translate) =>
  allBlocks(manuscript, translate).filter(({ text }) => text);

/** What Markdown would read as markup: anywhere, at the start of a line, and after a number that starts it. */
const MARKUP = /[\\`*_[\]<>#|~&$]|^[-+=]|[.)](?<=^\d+.)/g;

function escapeMarkdown(line: string): string {
  const text = line.trim();
  return text.search(MARKUP) < 0 ? text : text.replace(MARKUP, "\\$&");
}

const quoted = (lines: string[]) =>
  lines.map((line, n) => (line ? `> ${line}${lines[n + 1] ? "  " : ""}` : ">")).join("\n");

/** In pieces, to be joined. */
export function* toMarkdown(manuscript: Manuscript, translate: Translate): Generator<string> {
  const entry = manuscript.entries.some(isChapter) ? "### " : "## ";
  const marks = { title: "# ", chapter: "## ", entry, paragraph: "", label: "**", item: "- " };
  let last: Block["style"] | undefined;
  for (const { style, text } of blocks(manuscript, translate)) {
    const lines = text.split(/\r\n?|\n/).map(escapeMarkdown);
    const gap = !last || (last === "item" && style === "item") ? "" : "\n";
    const written = style === "quote" ? quoted(lines) : marks[style] + lines.join(" ");
    yield `${gap}${written}${style === "label" ? marks.label : ""}\n`;
    last = style;
  }
}

const TAGS = {
  title: ["h1"],
  chapter: ["h2"],
  entry: ["h3"],
  paragraph: ["p"],
  label: ["p", "strong"],
  quote: ["blockquote", "p"],
  item: ["p"],
};

/** The body of a journal page, which shows the title itself. In pieces, to be joined. */
export const toHtml = (manuscript: Manuscript, translate: Translate, escape: (text: string) => string) =>
  blocks(manuscript, translate)
    .filter(({ style }) => style !== "title")
    .map(({ style, text }) =>
      TAGS[style].reduceRight((inner, tag) => `<${tag}>${inner}</${tag}>`, escape(text).replaceAll("\n", "<br>")),
    );
