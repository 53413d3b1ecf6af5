import { boot } from "../boot.ts";
import { button, h } from "../dom.ts";
import { game } from "../game.ts";
import { notificationList, notifications } from "../notifications.ts";
import { ui } from "../ui.ts";
import { onChange } from "./attempt.ts";
import { ChatLog } from "./chat-log.ts";
import { combatPanel } from "./combat-tracker.ts";
import { compendiumPanel } from "./compendia.ts";
import { Directory } from "./directory.ts";
import { Hotbar } from "./hotbar.ts";
import { listenToPage } from "./page-events.ts";
import { settingsPanel } from "./settings-panel.ts";
import { refill } from "./widgets.ts";

function panels(tabs: [label: string, glyph: string, content: HTMLElement][]) {
  const heading = h("h2");
  const choose = (chosen: string) => {
    heading.textContent = chosen;
    tabs.forEach(([label, , content], index) => {
      content.hidden = label !== chosen;
      buttons[index]?.setAttribute("aria-pressed", String(label === chosen));
    });
  };
  const buttons = tabs.map(([label, glyph]) => button(label, glyph, () => choose(label)));
  choose(tabs[0]?.[0] ?? "");
  return h(
    "nav",
    { id: "panels", "aria-label": "World" },
    h("div", { class: "rail" }, buttons),
    h(
      "div",
      { class: "panel" },
      heading,
      tabs.map(([, , content]) => content),
    ),
  );
}

function seats() {
  const element = h("nav", { id: "players", "aria-label": "Switch user" });
  const draw = () =>
    refill(
      element,
      h("span", {}, "Play as"),
      game.users.map(({ name, active, isSelf }) => {
        const state = {
          class: active && "online",
          title: active ? "Online" : "Offline",
          "aria-current": isSelf && "true",
        };
        return h("a", { href: `game?user=${encodeURIComponent(name)}`, ...state }, name);
      }),
    );
  onChange(["activity", "User"], draw);
  draw();
  return element;
}

function welcome() {
  const { title, version } = boot.system;
  const firstStep = game.user.isGM
    ? "Create an actor on the left, or import one from Compendia. Rolls appear on the right."
    : "Open your actor on the left. If none is listed, a GM shares one with “Configure ownership”.";
  return h(
    "div",
    { id: "welcome" },
    h("h1", {}, title),
    h("p", {}, firstStep),
    h(
      "p",
      { class: "hint" },
      h("strong", {}, "This is a preview, not Foundry Virtual Tabletop."),
      ` It imitates parts of v${boot.core}. Running here does not mean that ${title} ${version} has been run in Foundry.`,
    ),
  );
}

export async function showFrame() {
  const [chat, hotbar] = [new ChatLog(), new Hotbar()];
  const directories = {
    actors: new Directory("Actor"),
    items: new Directory("Item"),
    journal: new Directory("JournalEntry"),
    tables: new Directory("RollTable"),
    scenes: new Directory("Scene"),
    macros: new Directory("Macro"),
  };
  Object.assign(ui, { notifications, chat, hotbar, ...directories });
  const left = panels([
    ["Actors", "user", directories.actors.element],
    ["Items", "suitcase", directories.items.element],
    ["Journal", "book-open", directories.journal.element],
    ["Tables", "table-list", directories.tables.element],
    ["Compendia", "book-atlas", compendiumPanel()],
    ["Scenes", "map", directories.scenes.element],
    ["Combat", "shield-halved", combatPanel()],
    ["Macros", "code", directories.macros.element],
    ["Settings", "gear", settingsPanel()],
  ]);
  const sidebar = h(
    "aside",
    { id: "sidebar", "aria-label": "Chat" },
    h("p", { class: "notice" }, "Preview · not Foundry VTT"),
    chat.element,
  );
  document.body.append(
    h("div", { id: "interface" }, left, h("main", {}, seats(), welcome(), hotbar.element), sidebar),
    notificationList,
  );
  listenToPage();
  for (const part of [hotbar, ...Object.values(directories)]) part.render();
  await chat.render();
}
