/** Words that each reader gets in their own language. A bare string is a user's own text and is never translated. */
export type Text = string | number | Phrase | Content | FieldName | Text[];

interface Phrase {
  key: string;
  values?: Record<string, Text>;
}
interface Content {
  content: string;
}
interface FieldName {
  field: string[];
}

/** A phrase of lang/. With a numeric `count`, the key may hold plural forms (`one`, `other`). */
export const t = (key: string, values?: Record<string, Text>): Text => (values ? { key, values } : { key });

/** Text that may come from a pack (a table row, an item's name): translated for as long as nobody has edited it. */
export const content = (text: string): Text => ({ content: text });

/** The label under `field.<scope>.<path>`, or under the longest part of that path that has one. */
export const fieldName = (scopeAndPath: string[]): Text => ({ field: scopeAndPath });

/** FNV-1a: turns text into a key or a seed. */
export function hash(text: string): number {
  let value = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) value = Math.imul(value ^ text.charCodeAt(i), 0x01000193);
  return value >>> 0;
}

export const signed = (value: number, gap = "") => `${value < 0 ? "−" : "+"}${gap}${Math.abs(value)}`;

export const fileName = (title: string, extension: string) => `${title.replace(/[^\p{L}\p{N}]+/gu, "-")}.${extension}`;

export const contentKey = (text: string) => `h${hash(text).toString(36)}`;

export type Translate = (text: Text) => string;

export function translator(language: string, lookUp: (key: string) => string | undefined): Translate {
  const plurals = new Intl.PluralRules(language);

  function pattern({ key, values }: Phrase): string {
    const count = values?.count;
    const plural = typeof count === "number" && (lookUp(`${key}.${plurals.select(count)}`) ?? lookUp(`${key}.other`));
    return plural || (lookUp(key) ?? `WAYMARK.${key}`);
  }

  function label(path: string[]): string {
    for (let length = path.length; length > 1; length--) {
      const found = lookUp(`field.${path.slice(0, length).join(".")}`);
      if (found) return found;
    }
    return lookUp(`field.any.${path[1]}`) ?? path.slice(1).join(".");
  }

  return function translate(text): string {
    if (typeof text !== "object") return String(text);
    if (Array.isArray(text)) return text.map(translate).join(", ");
    if ("content" in text) return lookUp(`content.${contentKey(text.content)}`) ?? text.content;
    if ("field" in text) return label(text.field);
    const { values } = text;
    if (!values) return pattern(text);
    return pattern(text).replace(/\{(\w+)\}/g, (whole, name: string) => translate(values[name] ?? whole));
  };
}

/** The rules or the input say no. Nothing has been changed. */
export class Refusal extends Error {
  readonly text: Text;

  constructor(text: Text) {
    super(JSON.stringify(text));
    this.text = text;
  }
}

export function refuse(key: string, values?: Record<string, Text>): never {
  throw new Refusal(t(key, values));
}

/** What some work gives, or why it is refused: for previews, which show the reason and do not throw it. */
export function tried<T>(work: () => T): { value: T; problem?: never } | { value?: never; problem: Text } {
  try {
    return { value: work() };
  } catch (error) {
    if (error instanceof Refusal) return { problem: error.text };
    throw error;
  }
}
