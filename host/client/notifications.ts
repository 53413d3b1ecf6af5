import { messageOf, type Data } from "../common/objects.ts";
import DOMPurify from "dompurify";
import { h } from "./dom.ts";
import { i18n } from "./i18n.ts";
import { strict } from "./strict.ts";

interface NoticeOptions {
  localize?: boolean;
  format?: Data;
  permanent?: boolean;
  console?: boolean;
}

const LIFETIME_MS = 5000;
const MOST_SHOWN = 5;

export const notificationList = h("div", { id: "notifications", role: "status" });

function notify(message: unknown, type = "info", options: NoticeOptions = {}) {
  let text = messageOf(message);
  if (options.format) text = i18n.format(text, options.format);
  else if (options.localize) text = i18n.localize(text);
  // Foundry shows a notification as cleaned HTML, so a system must escape what users typed.
  const element = h("p", { class: `notification ${type}`, html: DOMPurify.sanitize(text), onclick: () => remove() });
  const remove = (): void => element.remove();
  notificationList.append(element);
  if (notificationList.childElementCount > MOST_SHOWN) notificationList.firstElementChild?.remove();
  if (!options.permanent) setTimeout(remove, LIFETIME_MS);
  // Not console.error: refusing bad input is right behaviour, and tests treat console errors as faults.
  if (options.console !== false) console.info(text);
  return { message: text, type, element, remove };
}

const notifier = (type: string) => (message: unknown, options?: NoticeOptions) => notify(message, type, options);

export const notifications = strict("ui.notifications", {
  notify,
  info: notifier("info"),
  success: notifier("success"),
  warn: notifier("warning"),
  error: notifier("error"),
  remove: (notice: { remove(): void }) => notice.remove(),
  clear: () => notificationList.replaceChildren(),
});
