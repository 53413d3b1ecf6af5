import type { Data } from "../common/objects.ts";
import { boot, isV14 } from "./boot.ts";
import { game, worldCollection } from "./game.ts";
import { strict } from "./strict.ts";

export interface SettingConfig {
  namespace: string;
  key: string;
  scope: "world" | "client" | "user";
  name?: string;
  hint?: string;
  config?: boolean;
  type?: unknown;
  default?: unknown;
  choices?: Record<string, string>;
  range?: { min: number; max: number; step?: number };
  requiresReload?: boolean;
  onChange?(value: unknown): unknown;
}

export interface MenuConfig {
  name: string;
  label: string;
  hint?: string;
  restricted?: boolean;
  type: new () => { render(force: boolean): unknown };
}

const registered = new Map<string, SettingConfig>();
const menus = new Map<string, MenuConfig>();

// Each user's tab stands for a browser of their own.
const storageKey = (id: string) => `${boot.user}.${id}`;

function configOf(id: string): SettingConfig {
  const config = registered.get(id);
  if (!config) throw new Error(`"${id}" is not a registered game setting`);
  return config;
}

const ownerOf = ({ scope }: SettingConfig) => (scope === "user" ? boot.user : null);

function storedDocument(id: string) {
  const user = ownerOf(configOf(id));
  return worldCollection("Setting").find(({ _source }) => _source.key === id && _source.user === user);
}

function cast({ type }: SettingConfig, value: unknown): unknown {
  if (value === null || value === undefined) return value;
  if (type === String || type === Number || type === Boolean) return (type as (value: unknown) => unknown)(value);
  return (type as { clean?(value: unknown): unknown } | undefined)?.clean?.(value) ?? value;
}

function get(namespace: string, key: string): unknown {
  const id = `${namespace}.${key}`;
  if (isV14 && id === "core.rollMode") return null;
  const config = configOf(id);
  const json = config.scope === "client" ? localStorage.getItem(storageKey(id)) : storedDocument(id)?._source.value;
  return cast(config, typeof json === "string" ? JSON.parse(json) : config.default);
}

async function set(namespace: string, key: string, given: unknown): Promise<unknown> {
  const id = `${namespace}.${key}`;
  const config = configOf(id);
  const value = JSON.stringify(cast(config, given ?? config.default) ?? null);
  if (config.scope === "client") {
    const changed = localStorage.getItem(storageKey(id)) !== value;
    localStorage.setItem(storageKey(id), value);
    if (changed) config.onChange?.(get(namespace, key));
  } else {
    if (!game.ready) throw new Error("You may not set a World-level Setting before the Game is ready.");
    const create = () => worldCollection("Setting").documentClass.create({ key: id, value, user: ownerOf(config) });
    await (storedDocument(id)?.update({ value }) ?? create());
  }
  return get(namespace, key);
}

export function announceSetting({ key, user }: Data) {
  const config = registered.get(key as string);
  if (config && user === ownerOf(config)) config.onChange?.(get(config.namespace, config.key));
}

export const settings = strict("game.settings", {
  settings: registered,
  menus,
  get,
  set,
  register(namespace: string, key: string, config: Partial<SettingConfig>) {
    if (!namespace || !key) throw new Error("You must specify both namespace and key portions of the setting");
    const initial = (config.type as { getInitialValue?(): unknown } | undefined)?.getInitialValue?.() ?? null;
    const scope = config.scope === "world" || config.scope === "user" ? config.scope : "client";
    registered.set(`${namespace}.${key}`, { default: initial, ...config, scope, namespace, key });
  },
  registerMenu(namespace: string, key: string, config: MenuConfig) {
    if (typeof config.type !== "function") throw new Error("A settings menu needs an application class as its type.");
    menus.set(`${namespace}.${key}`, config);
  },
});
