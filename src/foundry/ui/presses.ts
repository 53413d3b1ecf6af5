// What a button does is written on it: `data-act` an action, `data-do` a handler, `data-set` local state.
import { attempt } from "../i18n.ts";
import { inputOf } from "./button-input.ts";
import { commonHandlers } from "./common-handlers.ts";
import { startDrag } from "./drag.ts";
import type { Screen } from "./screen.ts";

async function press(screen: Screen, button: HTMLElement): Promise<void> {
  const { act: action, do: name, set, actor, from } = button.dataset;
  const form = screen.inputs.form("submit" in button.dataset ? button.closest("[data-form]") : null);
  const input = { ...inputOf(button), ...form.input };
  if (action) await screen.act({ action, input }, { actor, from });
  if (name) await (screen.subject.spec.handlers?.[name] ?? commonHandlers[name])?.(screen, input as never);
  form.clear();
  if (set) screen.set(JSON.parse(set) as object);
}

export function listenForPresses(screen: Screen): void {
  const { element } = screen;
  const sending = new WeakSet<HTMLElement>();
  element.addEventListener("click", (event) => {
    const button = (event.target as HTMLElement).closest<HTMLElement>("[data-act], [data-do], [data-set]");
    if (!button || sending.has(button)) return;
    // The second click of a double click must not roll again. Counters and toggles do count each click.
    if (event.detail > 1 && button.matches("[data-act]:not([data-repeat]), [data-once]")) return;
    if ("submit" in button.dataset) sending.add(button);
    void attempt(() => press(screen, button)).then(() => sending.delete(button));
  });
  element.addEventListener("keydown", (event) => {
    const control = event.target as HTMLElement;
    const sends = control.matches("input") || (control.matches("textarea") && (event.ctrlKey || event.metaKey));
    if (event.key !== "Enter" || event.isComposing || !sends) return;
    event.preventDefault();
    control.dispatchEvent(new Event("change", { bubbles: true }));
    // Where a form has several buttons and no main one, Enter cannot know which is meant.
    control.closest("[data-form]")?.querySelector<HTMLElement>(".wm-primary[data-submit]")?.click();
  });
  element.addEventListener("dragstart", (event) => startDrag(screen, event));
}
