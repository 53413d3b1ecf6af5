import { mapValues } from "../common/objects.ts";
import { boot } from "./boot.ts";
import { CHAT_MODES, MODE_KEY } from "./config.ts";
import { settings } from "./settings.ts";

const prefersDark = matchMedia("(prefers-color-scheme: dark)");

function applyTheme() {
  const dark = (settings.get("core", "theme") || (prefersDark.matches ? "dark" : "light")) === "dark";
  document.body.classList.toggle("theme-dark", dark);
  document.body.classList.toggle("theme-light", !dark);
}

export function registerCoreSettings() {
  const languages = Object.fromEntries((boot.system.languages ?? []).map(({ lang, name }) => [lang, name ?? lang]));
  const shown = { config: true, type: String };
  settings.register("core", "language", {
    ...shown,
    name: "Language",
    default: "en",
    choices: { en: "English", ...languages },
    requiresReload: true,
  });
  settings.register("core", "theme", {
    ...shown,
    name: "Theme",
    default: "",
    choices: { "": "Browser default", light: "Light", dark: "Dark" },
    onChange: applyTheme,
  });
  settings.register("core", "diceConfiguration", { default: {} });
  settings.register("core", MODE_KEY, {
    default: Object.keys(CHAT_MODES)[0],
    choices: mapValues(CHAT_MODES, ({ label }) => label),
    onChange: (mode) =>
      document.querySelectorAll<HTMLSelectElement>("#chat-mode").forEach((select) => (select.value = String(mode))),
  });
  prefersDark.addEventListener("change", applyTheme);
  applyTheme();
}
