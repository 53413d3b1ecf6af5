import type { Setting } from "../kernel/model.ts";
import { each } from "../kernel/shape.ts";

// Settings are declared by the games, so Foundry's types cannot list them.
const store = () =>
  game.settings as unknown as {
    register(namespace: string, key: string, config: object): void;
    get(namespace: string, key: string): unknown;
    set(namespace: string, key: string, value: unknown): Promise<unknown>;
  };

const nameOf = ({ key }: Setting) => key.replaceAll(".", "-");

function control({ key, shape: { layout } }: Setting): object {
  if (layout.kind === "integer") return { type: Number, range: { min: layout.min, max: layout.max, step: 1 } };
  if (layout.kind === "choice") {
    return { type: String, choices: each(layout.choices, (option) => `WAYMARK.${key}.${option}`) };
  }
  return { type: layout.kind === "flag" ? Boolean : Object };
}

export function registerSetting(setting: Setting, options: { config: boolean; onChange(): void }): void {
  store().register("waymark", nameOf(setting), {
    name: `WAYMARK.${setting.key}.name`,
    hint: `WAYMARK.${setting.key}.hint`,
    scope: "world",
    default: setting.shape.initial,
    ...control(setting),
    ...options,
  });
}

export const readSetting = <T>(setting: Setting<T>): T =>
  setting.shape.parse(store().get("waymark", nameOf(setting)), ["setting", setting.key]);

export const writeSetting = <T>(setting: Setting<T>, value: T) => store().set("waymark", nameOf(setting), value);
