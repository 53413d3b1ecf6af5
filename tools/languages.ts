// lang/<part>/<language>.json holds interface text. <language>.packs.json maps the packs' English to that language.
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { isObject } from "../src/kernel/shape.ts";
import { contentKey } from "../src/kernel/text.ts";
import { readJson, root } from "./sources.ts";

const parts = readdirSync(join(root, "lang"));

export const languages = readdirSync(join(root, "lang/common")).flatMap(
  (file) => /^(\w+)\.json$/.exec(file)?.[1] ?? [],
);

export function merged<T extends object>(base: T, extra: object): T {
  const result = { ...base } as Record<string, unknown>;
  for (const [key, value] of Object.entries(extra)) {
    const old = result[key];
    result[key] = isObject(old) && isObject(value) ? merged(old, value) : value;
  }
  return result as T;
}

const readAll = (file: string) =>
  parts
    .filter((part) => existsSync(join(root, "lang", part, file)))
    .reduce((all, part) => merged(all, readJson("lang", part, file)), {});

export const interfaceText = (language: string) => readAll(`${language}.json`);

export const packText = (language: string) => readAll(`${language}.packs.json`) as Record<string, string>;

export function languageFile(language: string): object {
  const content = Object.entries(packText(language)).map(([english, text]) => [contentKey(english), text]);
  return merged(interfaceText(language), content.length ? { WAYMARK: { content: Object.fromEntries(content) } } : {});
}
