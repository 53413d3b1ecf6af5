import { mapValues } from "../../common/objects.ts";
import { boot } from "../boot.ts";
import { formGroup, h, select } from "../dom.ts";
import { game } from "../game.ts";
import { i18n } from "../i18n.ts";
import { bindingsOf, keybindings } from "../keybindings.ts";
import { settings, type SettingConfig } from "../settings.ts";
import { attempt, onChange } from "./attempt.ts";
import { command, refill } from "./widgets.ts";

function controlFor({ choices, range, type }: SettingConfig, value: unknown) {
  if (choices)
    return select(
      mapValues(choices, (label) => i18n.localize(label)),
      value,
    );
  if (type === Boolean || typeof value === "boolean") return h("input", { type: "checkbox", checked: value === true });
  return h("input", {
    type: type === Number ? "number" : "text",
    value: value as string,
    required: type === Number,
    step: "any",
    ...range,
  });
}

function settingRow(config: SettingConfig) {
  const { namespace, key, name = key, hint = "" } = config;
  const control = Object.assign(controlFor(config, settings.get(namespace, key)), { name: `${namespace}.${key}` });
  const save = async () => {
    if (!control.reportValidity()) return;
    await settings.set(
      namespace,
      key,
      control.type === "checkbox" ? (control as HTMLInputElement).checked : control.value,
    );
    if (config.requiresReload) location.reload();
  };
  control.addEventListener("change", () => void attempt(save));
  return formGroup(i18n.localize(name), control, i18n.localize(hint));
}

function manualDiceRow() {
  const checked = (settings.get("core", "diceConfiguration") as { default?: string }).default === "manual";
  const onchange = () => settings.set("core", "diceConfiguration", box.checked ? { default: "manual" } : {});
  const box: HTMLInputElement = h("input", { type: "checkbox", name: "core.diceConfiguration", checked, onchange });
  return formGroup("Roll real dice", box, "Each roll asks you to type in its faces.");
}

function content() {
  const { isGM } = game.user;
  const shown = [...settings.settings.values()].filter(({ config, scope }) => config && (isGM || scope !== "world"));
  const menus = [...settings.menus.values()].filter(({ restricted }) => isGM || !restricted);
  const keys = [...keybindings.actions.values()].flatMap((action) =>
    bindingsOf(action).map(({ key, modifiers = [] }) =>
      h(
        "p",
        { class: "hint" },
        h("kbd", {}, [...modifiers, key.replace(/^(Key|Digit)/, "")].join("+")),
        " ",
        i18n.localize(action.name),
      ),
    ),
  );
  return [
    shown.filter(({ namespace }) => namespace === "core").map(settingRow),
    manualDiceRow(),
    h("h3", {}, boot.system.title),
    menus.map((menu) => command(i18n.localize(menu.label), "gear", () => new menu.type().render(true))),
    shown.filter(({ namespace }) => namespace !== "core").map(settingRow),
    keys,
  ];
}

export function settingsPanel() {
  const element = h("div", { id: "settings", class: "panel-body" });
  const draw = () => refill(element, content());
  onChange(["Setting"], draw);
  draw();
  return element;
}
