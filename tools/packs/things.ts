// Items and actors. A source gives only what differs from a new one, and is checked against its model.
import { parse } from "yaml";
import { FORMAT, iconPath, type Model, tokenDefaults } from "../../src/kernel/model.ts";
import { merged } from "../languages.ts";
import { models } from "../sources.ts";
import { type PackDocument, packDocument, sortOf } from "./document.ts";

interface Source {
  name: string;
  type: string;
  icon?: string;
  system?: object;
  /** An actor's: keys of items.yml, or sources, which may start `from` such a key. */
  items?: (string | (Partial<Source> & { from?: string }))[];
}

const sourcesIn = (text: string) => (parse(text, { merge: true }) ?? {}) as Record<string, Source>;

function modelOf({ type, name }: Source): Model {
  const model = models.find((each) => each.type === type);
  if (!model) throw new Error(`${name}: there is no type "${type}".`);
  return model;
}

function common(source: Source, index: number) {
  const { name, type } = source;
  const { shape, icon } = modelOf(source);
  const system = shape.parse(merged(shape.initial as object, source.system ?? {}), [type, name]) as object;
  return {
    name,
    type,
    img: iconPath(source.icon ?? icon),
    system: { version: FORMAT, ...system },
    sort: sortOf(index),
  };
}

const flags = (key: string) => ({ flags: { waymark: { key } } });

export const items = (game: string, text: string): PackDocument[] =>
  Object.entries(sourcesIn(text)).map(([name, source], index) =>
    packDocument("items", `${game}.${name}`, { ...common(source, index), ...flags(`${game}.${name}`) }),
  );

export function actors(game: string, text: string, itemsText: string): PackDocument[] {
  const catalogue = sourcesIn(itemsText);
  return Object.entries(sourcesIn(text)).map(([name, source], index) => {
    const key = `${game}.${name}`;
    const held = (source.items ?? []).map((entry, place) => {
      const own = typeof entry === "string" ? { from: entry } : entry;
      const base = own.from ? catalogue[own.from] : {};
      if (!base) throw new Error(`${key}: there is no item "${own.from}".`);
      return packDocument("actors.items", `${key}.${place}`, common(merged(base, own) as Source, place), key);
    });
    const data = common(source, index);
    const prototypeToken = { name: data.name, texture: { src: data.img }, ...tokenDefaults(modelOf(source)) };
    return packDocument("actors", key, { ...data, ...flags(key), prototypeToken, items: held });
  });
}
