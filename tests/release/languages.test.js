import { globSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { contentKey } from "../../src/kernel/text.ts";
import { interfaceText, languages, packText } from "../../tools/languages.ts";
import { packStrings } from "../../tools/pack-strings.ts";
import { gameIds, models } from "../../tools/sources.ts";
import { shapeAt } from "../../src/kernel/shape.ts";
import { shippedTables } from "../support/world.js";

const flat = (tree, prefix = "") =>
  Object.entries(tree).flatMap(([key, value]) =>
    typeof value === "string" ? [[prefix + key, value]] : flat(value, `${prefix}${key}.`),
  );
const placeholders = (text) => [...new Set(text.match(/\{\w*\}/g))].toSorted();

const english = new Map(flat(interfaceText("en")));
const keys = [...new Set(flat(interfaceText("en").WAYMARK).map(([key]) => key.replace(/\.(one|other)$/, "")))];
const code = globSync("{src,templates}/**/*.{ts,hbs}")
  .map((file) => readFileSync(file, "utf8"))
  .join("\n");

test("every key that the code names is in English", () => {
  const named = [...code.matchAll(/(?:\b(?:t|refuse|reject)\(\s*|[{(]wm )["']([\w.]+)["']|"WAYMARK\.([\w.]+)"/g)];
  expect(named.length).toBeGreaterThan(100);
  expect(named.map((match) => match[1] ?? match[2]).filter((key) => !keys.includes(key))).toEqual([]);
  expect(models.map(({ document, type }) => `TYPES.${document}.${type}`).filter((key) => !english.has(key))).toEqual(
    [],
  );
});

test("every English key is used", () => {
  const literals = new Set([...code.matchAll(/["'](?:WAYMARK\.)?([\w.]+)["']/g)].map(([, key]) => key));
  // A key may be built as `prefix.${part}` in code, or as (concat "prefix." part) in a template.
  const built = [...code.matchAll(/`(?:WAYMARK\.)?(\w+\.[\w.]*\$\{[^`]*)`|concat ["'](\w+\.[\w.]+)["']/g)].map(
    ([, text, prefix]) => {
      const fixed = (text ?? `${prefix}\${}`).split(/\$\{[^}]*\}/);
      return new RegExp(`^${fixed.map((part) => RegExp.escape(part)).join(prefix ? ".+" : "\\w+")}$`);
    },
  );
  const settings = [...code.matchAll(/defineSetting\(\s*"([\w.]+)"/g)].map(([, key]) => `${key}.`);
  const tabs = [...code.matchAll(/tabsOf\(\s*"([\w.]+)"/g)].map(([, scope]) => `${scope}.`);
  const endings = [...code.matchAll(/`\$\{[\w.]+\}(\.\w+)`/g)].map(([, end]) => end);
  const isField = ([, scope, ...path]) => {
    const model = models.find(({ type }) => type === scope);
    return model ? !!shapeAt(model.shape, path) : scope === "any" || literals.has([scope, path[0]].join("."));
  };
  const isUsed = (key) =>
    literals.has(key) ||
    (key.startsWith("field.") && isField(key.split("."))) ||
    shippedTables.some(({ group }) => key === `group.${group}`) ||
    // An action's id is the stem of its title, and of any `${action}.part`.
    endings.some((end) => key.endsWith(end) && literals.has(key.slice(0, -end.length))) ||
    gameIds.some((id) => key === `${id}.name` || key === `${id}.pitch`) ||
    [...settings, ...tabs].some((scope) => key.startsWith(scope)) ||
    built.some((pattern) => !/^\^(field|group)\\\.\\w/.test(pattern.source) && pattern.test(key));
  expect(keys.filter((key) => !isUsed(key))).toEqual([]);
});

test("no two texts of the packs share a key", () => {
  const texts = [...new Set(gameIds.flatMap(packStrings))];
  expect(new Set(texts.map(contentKey)).size).toBe(texts.length);
});

describe.each(languages.filter((language) => language !== "en"))("%s", (language) => {
  test("has English's keys, with the same placeholders", () => {
    const shape = (entries) =>
      Object.fromEntries(
        [...entries].map(([key, text]) => [
          key,
          text && placeholders(text).filter((name) => name !== "{count}" || !key.endsWith(".one")),
        ]),
      );
    expect(shape(flat(interfaceText(language)))).toEqual(shape(english));
  });

  test("translates each text of the packs, and nothing else", () => {
    expect(Object.keys(packText(language)).toSorted()).toEqual([...new Set(gameIds.flatMap(packStrings))].toSorted());
  });
});
