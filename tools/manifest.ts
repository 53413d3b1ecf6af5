// The parts of system.json, and all of template.json, that follow from the games. `npm run generate` writes them.
import { join } from "node:path";
import { FORMAT, type Model, storedFields } from "../src/kernel/model.ts";
import { record } from "../src/kernel/shape.ts";
import { languages } from "./languages.ts";
import { allPacks, gameName, packs } from "./packs/index.ts";
import { gameIds, models, readJson, root, write } from "./sources.ts";

const byType = <T>(document: Model["document"], value: (model: Model) => T) =>
  Object.fromEntries(models.filter((model) => model.document === document).map((model) => [model.type, value(model)]));

function nativeName(lang: string): string {
  const name = new Intl.DisplayNames(lang, { type: "language" }).of(lang) ?? lang;
  return name.charAt(0).toUpperCase() + name.slice(1);
}

export const manifest = () => ({
  ...readJson("system.json"),
  version: readJson<{ version: string }>("package.json").version,
  languages: languages.map((lang) => ({ lang, name: nativeName(lang), path: `lang/${lang}.json` })),
  documentTypes: { Actor: byType("Actor", () => ({})), Item: byType("Item", () => ({})), ChatMessage: { card: {} } },
  packs: allPacks.map(({ name, label, type, ownership }) => ({
    name,
    label,
    type,
    path: `packs/${name}`,
    system: "waymark",
    ownership,
  })),
  packFolders: gameIds.map((id) => ({
    name: gameName(id),
    sorting: "m",
    packs: packs.filter(({ game }) => game === id).map(({ name }) => name),
  })),
});

export function template() {
  const section = (document: Model["document"]) => {
    const initial = byType(document, (model) => ({ version: FORMAT, ...record(storedFields(model)).initial }));
    return { types: Object.keys(initial), ...initial };
  };
  return { Actor: section("Actor"), Item: section("Item") };
}

if (import.meta.main) {
  write(join(root, "system.json"), `${JSON.stringify(manifest(), null, 2)}\n`);
  write(join(root, "template.json"), `${JSON.stringify(template(), null, 2)}\n`);
}
