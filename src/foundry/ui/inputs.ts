// A control with a `name` saves to that field of the document; one with `data-local` sets local state.
import { attempt } from "../i18n.ts";
import { type Control, saveField, valueOf } from "./save-field.ts";
import type { Screen } from "./screen.ts";

export class Inputs {
  readonly #screen: Screen;
  /** Controls that hold what the user typed, which redraws must leave alone, and the last value sent from each. */
  readonly #typing = new Map<Control, unknown>();

  constructor(screen: Screen) {
    this.#screen = screen;
  }

  listen(): void {
    const { element } = this.#screen;
    element.addEventListener("input", ({ target }) => {
      const control = target as Control;
      const { local } = control.dataset;
      if (local || control.name) this.#typing.set(control, undefined);
      if (local) this.#screen.set({ [local]: valueOf(control) });
    });
    element.addEventListener("change", ({ target }) => this.#save(target as Control));
    element.addEventListener("focusout", ({ target }) => this.#save(target as Control));
  }

  isTyping(from: Element, to: Element): boolean {
    const [shown, fresh] = [from as Control, to as Control];
    if (!this.#typing.has(shown)) return false;
    const caughtUp = shown.dataset.local && valueOf(shown) === valueOf(fresh);
    const replaced = shown.name !== fresh.name || shown.dataset.local !== fresh.dataset.local;
    if (replaced) this.#save(shown);
    if (caughtUp || replaced) this.#typing.delete(shown);
    return this.#typing.has(shown);
  }

  saveAll(): void {
    for (const control of this.#typing.keys()) this.#save(control);
  }

  /** The local controls of a `data-form`, as an action's input, and a way to empty them. */
  form(form: Element | null) {
    const controls = [...(form?.querySelectorAll<Control>("[data-local]") ?? [])];
    const input = Object.fromEntries(
      controls.map((control) => [control.dataset.arg ?? control.dataset.local ?? "", valueOf(control)]),
    );
    const sent = controls.map(valueOf);
    const clear = () => {
      for (const control of controls.filter((each, i) => valueOf(each) === sent[i])) {
        const key = control.dataset.local ?? "";
        this.#typing.delete(control);
        this.#screen.set({ [key]: structuredClone(this.#screen.subject.spec.local?.[key]) });
      }
    };
    return { input, clear };
  }

  #save(control: Control): void {
    const { document } = this.#screen.subject;
    if (!document || !control.name || !this.#typing.has(control)) return;
    const value = valueOf(control);
    if (this.#typing.get(control) === value) return;
    this.#typing.set(control, value);
    const itemId = control.closest<HTMLElement>("[data-item]")?.dataset.item;
    const target = itemId && document instanceof Actor ? document.items.get(itemId) : document;
    void attempt(() => target && saveField(target, control.name, value)).then((saved) => {
      if (valueOf(control) !== value) return;
      // A refused note stays for its writer to mend; a refused number goes back to what is stored.
      if (!saved && control.tagName === "TEXTAREA") return void this.#typing.set(control, undefined);
      this.#typing.delete(control);
      this.#screen.reset(control);
    });
  }
}
