import { instances } from "../applications/application.ts";
import { setDragData } from "../applications/drag-drop.ts";
import { processMessage } from "../documents/chat-command.ts";
import { fromUuid } from "../documents/uuid.ts";
import { closest, h } from "../dom.ts";
import { i18n } from "../i18n.ts";
import { attempt } from "./attempt.ts";
import { show } from "./widgets.ts";

const TOOLTIP_DELAY_MS = 500;

function closeTopWindow(event: KeyboardEvent) {
  if (event.key !== "Escape" || event.defaultPrevented || document.querySelector(":popover-open")) return;
  const windows = [...instances.values()].filter(({ hasFrame }) => hasFrame);
  void windows.sort((a, b) => (b.position.zIndex ?? 0) - (a.position.zIndex ?? 0))[0]?.close({ closeKey: true });
}

async function openLink(uuid?: string) {
  const target = await fromUuid(uuid);
  const element = await show(target?.sheet ?? target?.parent?.sheet);
  element?.querySelector(`[data-page-id="${target?.id}"]`)?.scrollIntoView();
}

function followLink(event: MouseEvent) {
  const link = closest(event, "a[data-link], a.inline-roll");
  if (!link) return;
  event.preventDefault();
  const { uuid, command, formula } = link.dataset;
  void attempt(() => (command ? processMessage(`${command} ${formula}`) : openLink(uuid)));
}

function dragLink(event: DragEvent) {
  const { type, uuid } = closest(event, "a[data-link]")?.dataset ?? {};
  if (uuid) setDragData(event, { type, uuid });
}

const tooltip = h("div", { id: "tooltip", role: "tooltip" });
let tooltipTimer: ReturnType<typeof setTimeout> | undefined;

function showTooltip(event: PointerEvent) {
  clearTimeout(tooltipTimer);
  tooltip.remove();
  const target = closest(event, "[data-tooltip], [data-tooltip-text]");
  if (!target || event.type === "pointerdown") return;
  tooltipTimer = setTimeout(() => {
    if (!target.isConnected) return;
    tooltip.textContent =
      target.dataset.tooltipText ?? (i18n.localize(target.dataset.tooltip ?? "") || target.ariaLabel);
    document.body.append(tooltip);
    const { left, top, bottom } = target.getBoundingClientRect();
    tooltip.style.left = `${Math.min(left, innerWidth - tooltip.offsetWidth)}px`;
    tooltip.style.top = `${top > tooltip.offsetHeight + 4 ? top - tooltip.offsetHeight - 4 : bottom + 4}px`;
  }, TOOLTIP_DELAY_MS);
}

export function listenToPage() {
  addEventListener("keydown", closeTopWindow);
  addEventListener("click", followLink);
  addEventListener("dragstart", dragLink);
  addEventListener("pointerover", showTooltip);
  addEventListener("pointerdown", showTooltip);
}
