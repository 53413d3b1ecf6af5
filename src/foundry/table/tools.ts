// The table's windows, and the buttons that open them.
import { t } from "../../kernel/text.ts";
import { attempt, say } from "../i18n.ts";
import { type ScreenApplication, screenApplication } from "../ui/application.ts";

const TOOLS = {
  oracles: { icon: "dice", width: 520, gmOnly: false },
  safety: { icon: "hand", width: 520, gmOnly: false },
  requests: { icon: "bullhorn", width: 480, gmOnly: true },
  welcome: { icon: "compass", width: 720, gmOnly: true },
};

type Tool = keyof typeof TOOLS;

class WaymarkWindow extends screenApplication(foundry.applications.api.ApplicationV2) {
  declare readonly options: { tool: Tool };

  protected override async subject() {
    return { spec: await (await import("./windows.ts"))[this.options.tool](), isEditable: () => true };
  }
}

const windows = new Map<Tool, ScreenApplication>();

export function openTool(tool: Tool): void {
  const { icon, width } = TOOLS[tool];
  const options = {
    tool,
    id: `waymark-${tool}`,
    window: { title: `WAYMARK.tools.${tool}`, icon: `fa-solid fa-${icon}` },
  };
  const window = windows.get(tool) ?? new WaymarkWindow({ ...options, position: { width, height: 700 } });
  windows.set(tool, window);
  void attempt(() => window.render({ force: true }));
}

export const closeTool = (tool: Tool) => windows.get(tool)?.close();

export function addToolButtons(directory: HTMLElement): void {
  if (directory.querySelector(".wm-tools")) return;
  const bar = Object.assign(document.createElement("div"), { className: "wm-tools" });
  for (const [tool, { icon, gmOnly }] of Object.entries(TOOLS)) {
    if (gmOnly && !game.user.isGM) continue;
    const button = Object.assign(document.createElement("button"), { type: "button" });
    button.innerHTML = `<i class="fa-solid fa-${icon}" aria-hidden="true"></i>`;
    button.append(say(t(`tools.${tool}`)));
    button.addEventListener("click", () => openTool(tool as Tool));
    bar.append(button);
  }
  directory.querySelector(".header-actions")?.after(bar);
}
