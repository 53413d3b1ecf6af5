import { instances } from "../applications/application.ts";
import { h } from "../dom.ts";
import { notificationList, notifications } from "../notifications.ts";
import { ui } from "../ui.ts";
import { ChatLog } from "./chat-log.ts";

function closeTopWindow(event: KeyboardEvent) {
  if (event.key !== "Escape" || event.defaultPrevented || document.querySelector(":popover-open")) return;
  const windows = [...instances.values()].filter(({ hasFrame }) => hasFrame);
  void windows.sort((a, b) => (b.position.zIndex ?? 0) - (a.position.zIndex ?? 0))[0]?.close({ closeKey: true });
}

export async function showFrame() {
  const chat = new ChatLog();
  Object.assign(ui, { notifications, chat });
  document.body.append(
    h(
      "div",
      { id: "interface" },
      h("nav"),
      h("main"),
      h("aside", { id: "sidebar", "aria-label": "Chat" }, chat.element),
    ),
    notificationList,
  );
  addEventListener("keydown", closeTopWindow);
  await chat.render();
}
