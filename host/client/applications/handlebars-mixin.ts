import { deepClone, messageOf, type Data } from "../../common/objects.ts";
import { h, parseHTML } from "../dom.ts";
import type { ApplicationV2 } from "./application.ts";
import type { RenderOptions } from "./options.ts";
import { loadTemplates, renderTemplate } from "./templates.ts";

interface Part {
  template: string;
  id?: string;
  root?: boolean;
  classes?: string[];
  templates?: string[];
  scrollable?: string[];
}

interface PartState {
  focus?: string;
  scrollPositions?: [selector: string, top: number, left: number][];
}

const within = (element: HTMLElement, selector: string) =>
  selector ? element.querySelector<HTMLElement>(selector) : element;

export function HandlebarsApplicationMixin(Base: typeof ApplicationV2): typeof ApplicationV2 {
  return class HandlebarsApplication extends Base {
    #descriptors: Record<string, Part> = {};
    #parts: Record<string, HTMLElement> = {};

    static PARTS: Record<string, Part> = {};

    get parts() {
      return this.#parts;
    }

    override _configureRenderOptions(options: RenderOptions) {
      super._configureRenderOptions(options);
      this.#descriptors = this._configureRenderParts(options);
      options.parts ??= Object.keys(this.#descriptors);
    }

    _configureRenderParts(_options: RenderOptions) {
      return deepClone((this.constructor as typeof HandlebarsApplication).PARTS);
    }

    #descriptor(id: string) {
      const part = this.#descriptors[id];
      if (!part) throw new Error(`Part "${id}" is not a supported template part for ${this.constructor.name}`);
      return part;
    }

    override async _preRender(context: Data, options: RenderOptions) {
      await super._preRender(context, options);
      const parts = (options.parts ?? []).map((id) => this.#descriptor(id));
      await loadTemplates([...new Set(parts.flatMap(({ template, templates = [] }) => [template, ...templates]))]);
    }

    async _preparePartContext(partId: string, context: Data, _options: RenderOptions) {
      context.partId = `${this.id}-${partId}`;
      return context;
    }

    override async _renderHTML(context: Data, options: RenderOptions) {
      const rendered: Record<string, HTMLElement> = {};
      for (const id of options.parts ?? []) {
        const part = this.#descriptor(id);
        try {
          const html = await renderTemplate(part.template, await this._preparePartContext(id, context, options));
          rendered[id] = this.#parse(id, part, html);
        } catch (error) {
          throw new Error(`Failed to render template part "${id}": ${messageOf(error)}`, { cause: error });
        }
      }
      return rendered;
    }

    #parse(id: string, part: Part, html: string) {
      const [element, ...others] = part.root ? [h("div", { html })] : parseHTML(html);
      if (!element || others.length > 0) throw new Error(`Template part "${id}" must render a single HTML element.`);
      element.dataset.applicationPart = id;
      element.classList.add(...(part.classes ?? []));
      if (part.id) element.id = `${this.id}-${part.id}`;
      return element;
    }

    override _replaceHTML(result: unknown, content: HTMLElement, options: RenderOptions) {
      for (const [id, fresh] of Object.entries(result as Record<string, HTMLElement>)) {
        const { root } = this.#descriptor(id);
        const prior = root ? content : content.querySelector<HTMLElement>(`[data-application-part="${id}"]`);
        const element = root ? content : fresh;
        const state = {};
        if (prior) this._preSyncPartState(id, fresh, prior, state);
        if (root) content.replaceChildren(...fresh.childNodes);
        else if (prior) prior.replaceWith(fresh);
        else content.append(fresh);
        if (prior) this._syncPartState(id, element, prior, state);
        this._attachPartListeners(id, element, options);
        this.#parts[id] = element;
      }
    }

    _preSyncPartState(id: string, _fresh: HTMLElement, prior: HTMLElement, state: PartState) {
      const focused = prior.querySelector(":focus");
      const name = focused?.getAttribute("name");
      if (focused?.id) state.focus = `#${CSS.escape(focused.id)}`;
      else if (focused && name) state.focus = `${focused.tagName}[name="${CSS.escape(name)}"]`;
      state.scrollPositions = (this.#descriptor(id).scrollable ?? []).map((selector) => {
        const { scrollTop = 0, scrollLeft = 0 } = within(prior, selector) ?? {};
        return [selector, scrollTop, scrollLeft];
      });
    }

    _syncPartState(_id: string, fresh: HTMLElement, _prior: HTMLElement, { focus, scrollPositions = [] }: PartState) {
      if (focus) within(fresh, focus)?.focus();
      for (const [selector, top, left] of scrollPositions) within(fresh, selector)?.scrollTo(left, top);
    }

    _attachPartListeners(_id: string, _element: HTMLElement, _options: RenderOptions) {}

    override _onClose(options: Data) {
      this.#parts = {};
      super._onClose(options);
    }
  };
}
