// Joins a Screen to Foundry's ApplicationV2. The Screen, with all that draws, loads when a window first opens.
import { openScreens, redrawSoon } from "./redraw.ts";
import type { Prepared, Screen, Subject } from "./screen.ts";

interface RenderOptions {
  force?: boolean;
  isFirstRender?: boolean;
  window?: { title: string };
  /** Ours: values for the screen's local state. */
  local?: Record<string, unknown>;
}

/** The members that Waymark uses. Foundry's own generic types overflow the compiler in a mixin (TS2321). */
declare class Base {
  static DEFAULT_OPTIONS: object;
  constructor(options?: object);
  readonly element: HTMLElement;
  readonly state: number;
  readonly position: { width?: number | "auto"; height?: number | "auto" };
  get title(): string;
  render(options?: boolean | RenderOptions, legacyOptions?: RenderOptions): Promise<this>;
  close(): Promise<this>;
  protected _initializeApplicationOptions(options: object): { classes: string[]; position: object };
  protected _configureRenderOptions(options: RenderOptions): void;
  protected _renderFrame(options: RenderOptions): Promise<HTMLElement>;
  protected _renderHTML(): Promise<unknown>;
  protected _replaceHTML(result: unknown, content: HTMLElement): void;
  protected _onFirstRender(context: object, options: RenderOptions): Promise<void>;
  protected _onRender(context: object, options: RenderOptions): Promise<void>;
  protected _onClose(options: object): void;
}

export function screenApplication(foundryClass: unknown) {
  abstract class WaymarkApplication extends (foundryClass as typeof Base) {
    static override DEFAULT_OPTIONS = { classes: ["waymark", "wm-window"], window: { resizable: true } };

    protected screen: Screen | undefined;

    protected abstract subject(): Promise<Subject>;

    override async render(options: boolean | RenderOptions = {}, legacyOptions: RenderOptions = {}) {
      const { local, ...rest } = typeof options === "boolean" ? { ...legacyOptions, force: options } : options;
      // Not `rendered`, which is false during a render: a change that came then would never be drawn.
      if (!rest.force && this.state <= foundry.applications.api.ApplicationV2.RENDER_STATES.NONE) return this;
      // Foundry asks a sheet to render for each change to its document. Our own redraws pass `local`.
      if (this.screen && !rest.force && !local) {
        redrawSoon(this.screen);
        return this;
      }
      if (!this.screen) {
        const [{ Screen }, subject] = await Promise.all([import("./screen.ts"), this.subject()]);
        this.screen ??= new Screen(this, subject);
      }
      this.screen.remember(local);
      return super.render(rest);
    }

    protected override _configureRenderOptions(options: RenderOptions) {
      super._configureRenderOptions(options);
      // Foundry retitles a sheet only in the render that a rename asks for, which `render` has put off.
      if (!options.isFirstRender) options.window = { ...options.window, title: this.title };
    }

    /** A new window is measured before it is sized. Without its size and look already, it would be laid out twice. */
    protected override async _renderFrame(options: RenderOptions) {
      const frame = await super._renderFrame(options);
      frame.dataset.game = this.screen?.subject.game?.id ?? "";
      for (const side of ["width", "height"] as const) {
        if (typeof this.position[side] === "number") frame.style[side] = `${this.position[side]}px`;
      }
      return frame;
    }

    protected override async _renderHTML() {
      return this.screen?.prepare();
    }

    protected override _replaceHTML(prepared: Prepared, content: HTMLElement) {
      this.screen?.draw(content, prepared);
    }

    protected override async _onFirstRender(context: object, options: RenderOptions) {
      await super._onFirstRender(context, options);
      this.screen?.listen();
      if (this.screen) openScreens.add(this.screen);
    }

    protected override async _onRender(context: object, options: RenderOptions) {
      await super._onRender(context, options);
      this.screen?.drawn();
    }

    protected override _onClose(options: object) {
      super._onClose(options);
      this.screen?.inputs.saveAll();
      if (this.screen) openScreens.delete(this.screen);
    }
  }
  return WaymarkApplication as unknown as typeof ScreenApplication;
}

export declare class ScreenApplication extends Base {
  protected screen: Screen | undefined;
  protected subject(): Promise<Subject>;
}
