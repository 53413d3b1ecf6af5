import { deepClone, isPlain, type Data } from "../../common/objects.ts";
import type { FormDataExtended } from "./form-data.ts";

export interface Position {
  top?: number;
  left?: number;
  width?: number | "auto";
  height?: number | "auto";
  zIndex?: number;
}

export interface HeaderControl {
  action: string;
  label: string;
  icon?: string;
  visible?: boolean | (() => boolean);
  onClick?: (event: Event) => unknown;
}

type ActionHandler = (event: MouseEvent, target: HTMLElement) => unknown;

export interface FormOptions {
  handler?: (event: Event, form: HTMLFormElement, data: FormDataExtended, options?: Data) => unknown;
  submitOnChange?: boolean;
  closeOnSubmit?: boolean;
}

export interface ApplicationOptions extends Data {
  id: string;
  uniqueId: string;
  tag: string;
  classes: string[];
  window: {
    frame: boolean;
    positioned: boolean;
    title: string;
    icon: string;
    resizable: boolean;
    controls: HeaderControl[];
    contentTag: string;
    contentClasses: string[];
  };
  actions: Record<string, ActionHandler | { handler: ActionHandler; buttons: number[] }>;
  form: FormOptions;
  position: Position;
}

export interface RenderOptions extends Data {
  force?: boolean;
  isFirstRender?: boolean;
  position?: Position;
  window?: { title?: string; controls?: boolean };
  parts?: string[];
}

export interface TabGroup {
  tabs: { id: string; label?: string; cssClass?: string }[];
  initial?: string;
  labelPrefix?: string;
}

export const RENDER_STATES = { ERROR: -3, CLOSING: -2, CLOSED: -1, NONE: 0, RENDERING: 1, RENDERED: 2 };

/** Objects merge and arrays join, all along the class chain. */
export function mergeOptions(target: Data, options: Data): Data {
  for (const [key, value] of Object.entries(options)) {
    const current = target[key];
    if (Array.isArray(current) && Array.isArray(value)) current.push(...deepClone(value as unknown[]));
    else if (isPlain(current) && isPlain(value)) mergeOptions(current, value);
    else target[key] = deepClone(value);
  }
  return target;
}
