import DOMPurify from "dompurify";
import { mergeObject, type Data } from "../../common/objects.ts";
import { h } from "../dom.ts";
import { i18n } from "../i18n.ts";
import { ApplicationV2 } from "./application.ts";
import { FormDataExtended } from "./form-data.ts";

interface DialogButton {
  action: string;
  label: string;
  icon?: string;
  class?: string;
  type?: string;
  default?: boolean;
  disabled?: boolean;
  callback?(event: Event, button: HTMLButtonElement, dialog: DialogV2): unknown;
}

interface DialogConfig extends Data {
  buttons?: DialogButton[];
  content?: string | HTMLElement;
  modal?: boolean;
  ok?: Partial<DialogButton>;
  yes?: Partial<DialogButton>;
  no?: Partial<DialogButton>;
  rejectClose?: boolean;
  submit?: (result: unknown, dialog: DialogV2) => unknown;
  render?: (event: Event, dialog: DialogV2) => unknown;
  close?: (event: Event, dialog: DialogV2) => unknown;
}

const narrow = (config: Data): Data => mergeObject({ position: { width: 400 } }, config);

export class DialogV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    id: "dialog-{id}",
    tag: "dialog",
    classes: ["dialog"],
    form: { closeOnSubmit: true },
  };

  get #config() {
    return this.options as DialogConfig;
  }

  override _initializeApplicationOptions(given: Data) {
    const options = super._initializeApplicationOptions(given);
    const { buttons, content = "" } = options as DialogConfig;
    if (!buttons?.length) throw new Error("You must define at least one entry in config.buttons");
    if (typeof content !== "string" && (content.tagName !== "DIV" || content.attributes.length > 0)) {
      throw new Error("A dialog's content element must be a <div> with no attributes.");
    }
    // Either way only markup survives, so listeners have to be added after rendering.
    options.content =
      typeof content === "string"
        ? DOMPurify.sanitize(content, { USE_PROFILES: { html: true }, SANITIZE_DOM: false })
        : content.innerHTML;
    return options;
  }

  override async _renderHTML() {
    const { buttons = [], content } = this.#config;
    const preferred = buttons.find((button) => button.default) ?? buttons[0];
    const footer = buttons.map((button) => {
      const { action, label, icon, type = "submit", disabled } = button;
      const onclick =
        type === "submit"
          ? undefined
          : (event: Event) => this._onSubmit(event.currentTarget as HTMLButtonElement, event);
      return h(
        "button",
        { type, class: button.class, "data-action": action, disabled, autofocus: button === preferred, onclick },
        icon && h("i", { class: icon, inert: true }),
        h("span", {}, i18n.localize(label)),
      );
    });
    const onsubmit = (event: SubmitEvent) => this._onSubmit(event.submitter as HTMLButtonElement, event);
    return h(
      "form",
      { class: "dialog-form standard-form", autocomplete: "off", onsubmit },
      h("div", { class: "dialog-content standard-form", html: content as string }),
      h("div", { class: "form-footer" }, footer),
    );
  }

  override _replaceHTML(result: unknown, content: HTMLElement) {
    content.replaceChildren(result as HTMLElement);
  }

  override _insertElement(element: HTMLElement) {
    super._insertElement(element);
    (element as HTMLDialogElement)[this.#config.modal ? "showModal" : "show"]();
    element.addEventListener("keydown", (event) => {
      if (event.key !== "Escape") return;
      event.preventDefault();
      void this.close();
    });
  }

  async _onSubmit(target: HTMLButtonElement, event: Event) {
    event.preventDefault();
    const { buttons, submit } = this.#config;
    const button = buttons?.find(({ action }) => action === target.dataset.action);
    const enabled = [...this.element.querySelectorAll<HTMLButtonElement>(".form-footer button:enabled")];
    for (const control of enabled) control.disabled = true;
    try {
      await submit?.((await button?.callback?.(event, target, this)) ?? button?.action, this);
    } finally {
      for (const control of enabled) control.disabled = false;
    }
    return this.options.form.closeOnSubmit ? this.close({ submitted: true }) : this;
  }

  static wait({ rejectClose, render, close, submit, ...config }: DialogConfig = {}): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const dialog: DialogV2 = new this({
        ...config,
        async submit(result: unknown) {
          await submit?.(result, dialog);
          resolve(result);
        },
      });
      dialog.addEventListener("render", (event) => void render?.(event, dialog));
      dialog.addEventListener("close", (event) => {
        const result = close?.(event, dialog) ?? null;
        if (rejectClose) reject(new Error("Dialog was dismissed without pressing a button."));
        else resolve(result);
      });
      dialog.render({ force: true }).catch(reject);
    });
  }

  static prompt({ ok, buttons = [], ...config }: DialogConfig = {}) {
    const confirm = { action: "ok", label: "Confirm", icon: "fa-solid fa-check", default: true, ...ok };
    return this.wait({ ...narrow(config), buttons: [confirm, ...buttons] });
  }

  static confirm({ yes, no, buttons = [], ...config }: DialogConfig = {}) {
    const answers = [
      { action: "yes", label: "Yes", icon: "fa-solid fa-check", callback: () => true, ...yes },
      { action: "no", label: "No", icon: "fa-solid fa-xmark", default: true, callback: () => false, ...no },
    ];
    return this.wait({ ...narrow(config), buttons: [...answers, ...buttons] });
  }

  static input({ ok, ...config }: DialogConfig = {}) {
    const callback = (_event: Event, button: HTMLButtonElement) =>
      new FormDataExtended(button.form as HTMLFormElement).object;
    return this.prompt({ ...config, ok: { callback, ...ok } }) as Promise<Data | null>;
  }
}
