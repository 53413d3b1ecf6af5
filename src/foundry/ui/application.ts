// Joins a Screen to Foundry's ApplicationV2. The Screen, with all that draws, loads when a window first opens.
import { keepControlKeys } from "./control-keys.ts";
import { openScreens, redrawSoon } from "./redraw.ts";
import type { Screen, Subject } from "./screen.ts";
import { PART_TEMPLATE } from "./templates.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

interface RenderOptions {
  force?: boolean;
  isFirstRender?: boolean;
  parts?: string[];
  window?: { title: string };
  /** Ours: values for the screen's local state. */
  local?: Record<string, unknown>;
}

// Extending HandlebarsApplicationMixin(<a document sheet>) overflows the compiler (TS2321). So the mixin is applied
// at run time only, and the members that we use are declared here.
declare class Base {
  static DEFAULT_OPTIONS: object;
  constructor(options?: object);
  readonly element: HTMLElement;
  readonly state: number;
  get title(): string;
  render(options?: boolean | RenderOptions, legacyOptions?: RenderOptions): Promise<this>;
  close(): Promise<this>;
  protected _initializeApplicationOptions(options: object): { classes: string[]; position: object };
  protected _configureRenderOptions(options: RenderOptions): void;
  protected _configureRenderParts(options: RenderOptions): Record<string, { template: string }>;
  protected _preparePartContext(partId: string, context: object, options: RenderOptions): Promise<object>;
  protected _replaceHTML(result: Record<string, HTMLElement>, content: HTMLElement, options: RenderOptions): void;
  protected _onFirstRender(context: object, options: RenderOptions): Promise<void>;
  protected _onRender(context: object, options: RenderOptions): Promise<void>;
  protected _preClose(options: object): Promise<void>;
}

export function screenApplication(foundryClass: unknown) {
  const base = HandlebarsApplicationMixin(foundryClass as typeof ApplicationV2) as unknown as typeof Base;

  abstract class WaymarkApplication extends base {
    static override DEFAULT_OPTIONS = { classes: ["waymark", "wm-window"], window: { resizable: true } };

    protected screen: Screen | undefined;

    protected abstract subject(): Promise<Subject>;

    override async render(options: boolean | RenderOptions = {}, legacyOptions: RenderOptions = {}) {
      const { local, ...rest } = typeof options === "boolean" ? { ...legacyOptions, force: options } : options;
      // Not `rendered`, which is false during a render: a change that came then would never be drawn.
      if (!rest.force && this.state <= ApplicationV2.RENDER_STATES.NONE) return this;
      // Foundry asks a sheet to render for each change to its document. Our own redraws pass `local`.
      if (this.screen && !rest.force && !local) {
        redrawSoon(this.screen);
        return this;
      }
      if (!this.screen) {
        const [{ Screen }, subject] = await Promise.all([import("./screen.ts"), this.subject()]);
        this.screen ??= new Screen(this, subject);
      }
      await this.screen.prepare(local);
      return super.render(rest);
    }

    protected override _configureRenderParts() {
      return Object.fromEntries((this.screen?.partIds ?? []).map((id) => [id, { template: PART_TEMPLATE }]));
    }

    protected override _configureRenderOptions(options: RenderOptions) {
      super._configureRenderOptions(options);
      // Foundry retitles a sheet only in the render that a rename asks for, which `render` has put off.
      if (!options.isFirstRender) options.window = { ...options.window, title: this.title };
      options.parts = this.screen?.plan(!!options.isFirstRender);
    }

    protected override async _preparePartContext(partId: string) {
      return this.screen?.contextOf(partId) ?? {};
    }

    protected override _replaceHTML(result: Record<string, HTMLElement>, content: HTMLElement, options: RenderOptions) {
      super._replaceHTML(this.screen?.patch(result) ?? result, content, options);
    }

    protected override async _onFirstRender(context: object, options: RenderOptions) {
      await super._onFirstRender(context, options);
      this.screen?.listen();
      keepControlKeys(this.element);
      if (this.screen) openScreens.add(this.screen);
    }

    protected override async _onRender(context: object, options: RenderOptions) {
      await super._onRender(context, options);
      this.screen?.drawn();
    }

    protected override async _preClose(options: object) {
      await super._preClose(options);
      this.screen?.saveTyping();
      if (this.screen) openScreens.delete(this.screen);
    }
  }
  return WaymarkApplication as unknown as typeof ScreenApplication;
}

export declare class ScreenApplication extends Base {
  protected screen: Screen | undefined;
  protected subject(): Promise<Subject>;
}
