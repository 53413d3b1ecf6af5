import { expandObject, getProperty, mergeObject, type Data } from "../common/objects.ts";
import { boot, getRoute } from "./boot.ts";
import { strict } from "./strict.ts";

/** The few core keys that systems commonly borrow. */
const CORE_TEXT = {
  Cancel: "Cancel",
  Close: "Close",
  Confirm: "Confirm",
  Delete: "Delete",
  Name: "Name",
  No: "No",
  Type: "Type",
  Yes: "Yes",
};

async function load(lang: string): Promise<Data> {
  const files = (boot.system.languages ?? []).filter((language) => language.lang === lang);
  const text: Data = lang === "en" ? { ...CORE_TEXT } : {};
  for (const { path } of files) {
    const response = await fetch(getRoute(`systems/${boot.system.id}/${path}`));
    if (response.ok) mergeObject(text, expandObject((await response.json()) as Data));
    else console.error(`The language file ${path} could not be loaded.`);
  }
  return text;
}

function lookUp(key: string, fallback = true): string | undefined {
  const tables = fallback ? [i18n.translations, i18n._fallback] : [i18n.translations];
  return tables.map((table) => getProperty(table, key)).find((text) => typeof text === "string");
}

function format(key: string, data: Data = {}): string {
  return (lookUp(key) ?? key).replace(/{([^}]+)}/g, (_, name: string) => String(data[name]));
}

export const i18n = strict("game.i18n", {
  lang: "en",
  translations: {} as Data,
  _fallback: {} as Data,
  has: (key: string, fallback = true): boolean => lookUp(key, fallback) !== undefined,
  // Only v14 fills in placeholders here.
  localize: (key: string, data?: Data): string => (data && boot.core === 14 ? format(key, data) : (lookUp(key) ?? key)),
  format,
  getListFormatter: ({ style = "long", type = "conjunction" }: Intl.ListFormatOptions = {}): Intl.ListFormat =>
    new Intl.ListFormat(i18n.lang, { style, type }),
});

export async function loadLanguage(lang: string) {
  [i18n.translations, i18n._fallback] = await Promise.all([load(lang), lang === "en" ? {} : load("en")]);
  document.documentElement.lang = i18n.lang = lang;
}
