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

function blocks({ title, opening, closing, entries }: Manuscript, translate: Translate): Block[] {
  const body = entries.flatMap((entry): Block[] => [
    { style: isChapter(entry) ? "chapter" : "entry", text: translate(entry.title) },
    ...entry.facts.map((fact): Block => {
      const style = fact.kind === "quote" ? "quote" : fact.kind === "heading" ? "label" : "item";
      return { style, text: sentence(fact, translate) };
    }),
  ]);
  const paragraph = (text = ""): Block => ({ style: "paragraph", text });
  return [{ style: "title", text: title } as const, paragraph(opening), ...body, paragraph(closing)].filter(
    ({ text }) => text,
  );
}

const escapeMarkdown = (line: string) =>
  line
    .trim()
    .replace(/[\\`*_[\]<>#|~&$]/g, "\\$&")
    .replace(/^[-+=]/, "\\$&")
    .replace(/^(\d+)([.)])/, "$1\\$2");

export function toMarkdown(manuscript: Manuscript, translate: Translate): string {
  const all = blocks(manuscript, translate);
  const entryMark = all.some(({ style }) => style === "chapter") ? "###" : "##";
  return all
    .map(({ style, text }, i) => {
      const lines = text.split(/\r\n?|\n/).map(escapeMarkdown);
      const flat = lines.join(" ");
      const written = {
        title: `# ${flat}`,
        chapter: `## ${flat}`,
        entry: `${entryMark} ${flat}`,
        paragraph: flat,
        label: `**${flat}**`,
        item: `- ${flat}`,
        quote: lines.map((line, n) => (line ? `> ${line}${lines[n + 1] ? "  " : ""}` : ">")).join("\n"),
      }[style];
      const inList = style === "item" && all[i + 1]?.style === "item";
      return written + (inList || i === all.length - 1 ? "\n" : "\n\n");
    })
    .join("");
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

/** The body of a journal page, which shows the title itself. */
export function toHtml(manuscript: Manuscript, translate: Translate, escape: (text: string) => string): string {
  return blocks(manuscript, translate)
    .filter(({ style }) => style !== "title")
    .map(({ style, text }) =>
      TAGS[style].reduceRight((inner, tag) => `<${tag}>${inner}</${tag}>`, escape(text).replaceAll("\n", "<br>")),
    )
    .join("");
}
