type Phase = "dragstart" | "dragover" | "dragenter" | "dragleave" | "dragend" | "drop";

interface DragDropConfig {
  dragSelector?: string | null;
  dropSelector?: string | null;
  permissions?: Partial<Record<Phase, (selector?: string | null) => boolean>>;
  callbacks?: Partial<Record<Phase, (event: DragEvent) => unknown>>;
}

export class DragDrop {
  readonly #config: DragDropConfig;

  constructor(config: DragDropConfig = {}) {
    this.#config = config;
  }

  static get implementation() {
    return DragDrop;
  }

  /** Handlers are assigned, not added, so binding after every render does not stack them. */
  bind(root: HTMLElement) {
    const { dragSelector, dropSelector, permissions = {}, callbacks = {} } = this.#config;
    const assign = (element: HTMLElement, phases: Phase[], allowed: boolean) => {
      for (const phase of phases) {
        const handler = (event: DragEvent) => {
          if (phase === "drop" || phase === "dragover") event.preventDefault();
          callbacks[phase]?.(event);
          if (phase === "dragstart" && event.dataTransfer?.items.length) event.stopPropagation();
        };
        element[`on${phase}`] = allowed ? handler : null;
      }
    };
    const [mayDrag, mayDrop] = [
      permissions.dragstart?.(dragSelector) ?? true,
      permissions.drop?.(dropSelector) ?? true,
    ];
    for (const element of dragSelector ? root.querySelectorAll<HTMLElement>(dragSelector) : []) {
      element.draggable = mayDrag;
      assign(element, ["dragstart", "dragend"], mayDrag);
    }
    const targets =
      !dropSelector || root.matches(dropSelector) ? [root] : root.querySelectorAll<HTMLElement>(dropSelector);
    for (const element of targets) assign(element, ["dragover", "dragenter", "dragleave", "drop"], mayDrop);
    return this;
  }
}

export const setDragData = (event: DragEvent, data: unknown) =>
  event.dataTransfer?.setData("text/plain", JSON.stringify(data));
