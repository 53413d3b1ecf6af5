import type { Data } from "../../common/objects.ts";
import { isV14 } from "../boot.ts";
import { closest, h } from "../dom.ts";
import { Hooks } from "../hooks.ts";
import { i18n } from "../i18n.ts";
import { notifications } from "../notifications.ts";
import { Semaphore } from "../utils.ts";
import { FormDataExtended } from "./form-data.ts";
import {
  mergeOptions,
  RENDER_STATES,
  type ApplicationOptions,
  type FormOptions,
  type HeaderControl,
  type Position,
  type RenderOptions,
  type TabGroup,
} from "./options.ts";
import { buildFrame, detach, place, showControls, type WindowFrame } from "./window-frame.ts";

export type Application = ApplicationV2;

export const instances = new Map<string, Application>();

let lastAppId = 0;
let topLayer = 100;

export class ApplicationV2 extends EventTarget {
  readonly options: ApplicationOptions;
  readonly position: Position;
  tabGroups: Record<string, string | null> = {};
  readonly #id: string;
  readonly #queue = new Semaphore();
  #state = RENDER_STATES.NONE;
  #element: HTMLElement | null = null;
  #frame?: WindowFrame;
  #popup: Window | null = null;

  static RENDER_STATES = RENDER_STATES;
  static TABS: Record<string, TabGroup> = {};
  static DEFAULT_OPTIONS: Data = {
    id: "app-{id}",
    tag: "div",
    classes: [],
    window: {
      frame: true,
      positioned: true,
      title: "",
      icon: "",
      resizable: false,
      controls: [],
      contentTag: "section",
      contentClasses: [],
    },
    actions: {},
    form: { submitOnChange: false, closeOnSubmit: false },
    position: { width: "auto", height: "auto" },
  };

  constructor(options: Data = {}) {
    super();
    this.options = Object.freeze(this._initializeApplicationOptions(options));
    this.#id = this.options.id.replace("{id}", this.options.uniqueId);
    this.position = { ...this.options.position };
  }

  static *inheritanceChain(): Generator<typeof ApplicationV2> {
    yield this;
    if (this !== ApplicationV2) yield* (Object.getPrototypeOf(this) as typeof ApplicationV2).inheritanceChain();
  }

  _initializeApplicationOptions(given: Data): ApplicationOptions {
    const chain = [...(this.constructor as typeof ApplicationV2).inheritanceChain()].reverse();
    const defaults = chain.filter((link) => Object.hasOwn(link, "DEFAULT_OPTIONS")).map((link) => link.DEFAULT_OPTIONS);
    const options = [...defaults, given].reduce(mergeOptions, {}) as ApplicationOptions;
    options.uniqueId = String(++lastAppId);
    options.classes = [...new Set([...(options.window.frame ? ["application"] : []), ...options.classes])];
    return options;
  }

  get id() {
    return this.#id;
  }

  get title() {
    return i18n.localize(this.options.window.title);
  }

  /** Null while the application is closed. */
  get element() {
    return this.#element as HTMLElement;
  }

  get form() {
    return (this.options.tag === "form" ? this.#element : null) as HTMLFormElement | null;
  }

  get window(): Partial<WindowFrame> {
    return this.#frame ?? {};
  }

  get hasFrame() {
    return this.options.window.frame;
  }

  get state() {
    return this.#state;
  }

  get rendered() {
    return this.#state === RENDER_STATES.RENDERED;
  }

  async render(options: boolean | RenderOptions = {}, legacyOptions: RenderOptions = {}): Promise<this> {
    return this.#queue.add(() =>
      this.#render(typeof options === "boolean" ? { ...legacyOptions, force: options } : options),
    );
  }

  async #render(options: RenderOptions) {
    const first = (options.isFirstRender = this.#state <= RENDER_STATES.NONE);
    if ((first && !options.force) || !this.#mayRender(options)) return this;
    this._configureRenderOptions(options);
    const context = await this._prepareContext(options);
    if (first) await this._preFirstRender(context, options);
    await this._preRender(context, options);
    this.#state = RENDER_STATES.RENDERING;
    try {
      if (first) {
        this.#element = await this._renderFrame(options);
        this._attachFrameListeners();
      }
      this._replaceHTML(await this._renderHTML(context, options), this.#frame?.content ?? this.element, options);
    } catch (error) {
      this.#state = first ? RENDER_STATES.ERROR : RENDER_STATES.RENDERED;
      throw error;
    }
    if (first) this._insertElement(this.element);
    instances.set(this.id, this);
    this._updateFrame(options);
    this.#state = RENDER_STATES.RENDERED;
    if (options.position) this.setPosition(options.position);
    if (options.force) this.bringToFront();
    if (first) await this._onFirstRender(context, options);
    await this._onRender(context, options);
    this.#emit("render", this.element, context, options);
    await this._postRender(context, options);
    if (first) this.element.querySelector<HTMLElement>("[autofocus]")?.focus();
    return this;
  }

  #mayRender(options: RenderOptions) {
    try {
      return this._canRender(options) !== false;
    } catch (error) {
      notifications.warn(error);
      return false;
    }
  }

  #callHooks(prefix: string, ...args: unknown[]) {
    for (const { name } of (this.constructor as typeof ApplicationV2).inheritanceChain())
      Hooks.callAll(prefix + name, this, ...args);
  }

  #emit(event: string, ...args: unknown[]) {
    this.dispatchEvent(new Event(event));
    this.#callHooks(event, ...args);
  }

  _canRender(_options: RenderOptions): false | void {}

  _configureRenderOptions(options: RenderOptions) {
    if (!options.isFirstRender) return;
    options.window = { title: this.title, controls: true, ...options.window };
    options.position = { ...this.position, ...options.position };
  }

  async _prepareContext(_options?: RenderOptions): Promise<Data> {
    const [group, ...others] = Object.keys((this.constructor as typeof ApplicationV2).TABS);
    return group && others.length === 0 ? { tabs: this._prepareTabs(group) } : {};
  }

  _getTabsConfig(group: string) {
    return (this.constructor as typeof ApplicationV2).TABS[group] ?? null;
  }

  _prepareTabs(group: string): Data {
    const { tabs = [], initial = null, labelPrefix } = this._getTabsConfig(group) ?? {};
    this.tabGroups[group] ??= initial;
    const prepared = tabs.map((tab) => {
      const active = this.tabGroups[group] === tab.id;
      const cssClass = [tab.cssClass, active && "active"].filter(Boolean).join(" ");
      return [
        tab.id,
        { ...(labelPrefix && { label: `${labelPrefix}.${tab.id}` }), ...tab, group, active, cssClass },
      ] as const;
    });
    return Object.fromEntries(prepared);
  }

  changeTab(tab: string, group: string, { force = false } = {}) {
    if (this.tabGroups[group] === tab && !force) return;
    if (!this.element.querySelector(`.tabs [data-group="${group}"][data-tab="${tab}"]`)) {
      throw new Error(`No matching tab element found for group "${group}" and tab "${tab}"`);
    }
    for (const element of this.element.querySelectorAll<HTMLElement>(`:is(.tab, .tabs *)[data-group="${group}"]`)) {
      element.classList.toggle("active", element.dataset.tab === tab);
    }
    this.tabGroups[group] = tab;
  }

  async _renderFrame(_options: RenderOptions): Promise<HTMLElement> {
    const { tag, classes } = this.options;
    const element = h(tag as "div", { id: this.id, class: classes.join(" "), autocomplete: tag === "form" && "off" });
    if (this.hasFrame) this.#frame = buildFrame(this, element);
    if (this.hasFrame && tag === "div") element.role = "region";
    return element;
  }

  _updateFrame({ window }: RenderOptions) {
    if (!this.#frame) return;
    if (window?.title !== undefined) this.#frame.title.textContent = window.title;
    if (window?.controls) this.#showControls(this.#frame);
  }

  #showControls(frame: WindowFrame) {
    const controls = this._getHeaderControls();
    this.#callHooks("getHeaderControls", controls);
    showControls(frame, this, controls);
  }

  _getHeaderControls(): HeaderControl[] {
    const popOut = { action: "detach", label: "Detach window", icon: "fa-solid fa-arrow-up-right-from-square" };
    return [...this.options.window.controls, ...(isV14 && this.options.tag !== "dialog" ? [popOut] : [])];
  }

  _insertElement(element: HTMLElement) {
    const existing = document.getElementById(element.id);
    if (existing) existing.replaceWith(element);
    else document.body.append(element);
  }

  async _renderHTML(_context: Data, _options: RenderOptions): Promise<unknown> {
    throw new Error(`${this.constructor.name} is not renderable: it must implement _renderHTML and _replaceHTML.`);
  }

  _replaceHTML(_result: unknown, _content: HTMLElement, _options: RenderOptions) {}
  async _preFirstRender(_context: Data, _options: RenderOptions) {}
  async _preRender(_context: Data, _options: RenderOptions) {}
  async _onFirstRender(_context: Data, _options: RenderOptions) {}
  async _onRender(_context: Data, _options: RenderOptions) {}
  async _postRender(_context: Data, _options: RenderOptions) {}
  async _preClose(_options: Data) {}
  _onClose(_options: Data) {}
  _onPosition(_position: Position) {}
  _onClickAction(_event: MouseEvent, _target: HTMLElement) {}

  async close(options: Data = {}): Promise<this> {
    return this.#queue.add(async () => {
      if (!this.#element) return this;
      await this._preClose(options);
      this.#state = RENDER_STATES.CLOSING;
      this.#element.remove();
      this.#popup?.close();
      this.#element = this.#popup = null;
      instances.delete(this.id);
      this.#state = RENDER_STATES.CLOSED;
      this._onClose(options);
      this.#emit("close");
      return this;
    });
  }

  setPosition(position: Position = {}) {
    Object.assign(this.position, position);
    if (this.#element && this.options.window.positioned)
      Object.assign(this.position, place(this.#element, this.position));
    this._onPosition(this.position);
    return this.position;
  }

  bringToFront() {
    if (!this.#element) throw new Error(`${this.constructor.name} cannot come to the front before it is rendered.`);
    if (this.position.zIndex !== topLayer) this.position.zIndex = ++topLayer;
    this.#element.style.zIndex = String(topLayer);
  }

  _attachFrameListeners() {
    const { element, form, options } = this;
    if (this.hasFrame) element.addEventListener("pointerdown", () => this.bringToFront(), { capture: true });
    element.addEventListener("click", (event) => this.#onClick(event));
    element.addEventListener("auxclick", (event) => this.#onClick(event));
    form?.addEventListener("submit", (event) => void this._onSubmitForm(options.form, event));
    form?.addEventListener("change", (event) => this._onChangeForm(options.form, event));
  }

  #onClick(event: MouseEvent) {
    const target = closest(event, "[data-action]");
    const { action = "", tab = "", group = "" } = target?.dataset ?? {};
    if (this.#frame && event.button === 0) {
      const { controlsDropdown } = this.#frame;
      if (action === "toggleControls") this.#showControls(this.#frame);
      controlsDropdown.hidden = action !== "toggleControls" || !controlsDropdown.hidden;
    }
    if (!target || action === "toggleControls") return;
    // Foundry keeps these names for itself, whatever a system's actions say.
    const reserved: Record<string, () => unknown> = {
      close: () => this.close(),
      tab: () => this.changeTab(tab, group),
      ...(isV14 && { detach: () => (this.#popup = detach(this.element, this.title)) }),
    };
    if (Object.hasOwn(reserved, action)) return void (event.button === 0 && reserved[action]?.());
    const entry = this.options.actions[action];
    if (!entry) return this._onClickAction(event, target);
    const { handler, buttons } = typeof entry === "function" ? { handler: entry, buttons: [0] } : entry;
    if (buttons.includes(event.button)) handler.call(this, event, target);
  }

  _onChangeForm(config: FormOptions, event: Event) {
    if (config.submitOnChange) void this._onSubmitForm(config, event);
  }

  async _onSubmitForm({ handler, closeOnSubmit }: FormOptions, event: Event) {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    try {
      await handler?.call(this, event, form, new FormDataExtended(form));
    } catch (error) {
      console.error(error);
      return void notifications.error(error);
    }
    if (closeOnSubmit) await this.close({ submitted: true });
  }

  async submit(options: Data = {}) {
    const { form } = this;
    const { handler } = this.options.form;
    if (!form || !handler) throw new Error(`${this.constructor.name} has no top-level form to submit.`);
    return handler.call(this, new SubmitEvent("submit"), form, new FormDataExtended(form), options);
  }
}
