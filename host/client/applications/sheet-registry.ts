import type { Data } from "../../common/objects.ts";
import type { Document } from "../documents/document.ts";
import type { Application } from "./application.ts";

export type SheetClass = new (options: Data) => Application;

export interface SheetOptions {
  types?: string[];
  makeDefault?: boolean;
}

interface Kind {
  documentName: string;
}

let sheets: (SheetOptions & Kind & { scope: string; sheet: SheetClass })[] = [];

export function registerSheet({ documentName }: Kind, scope: string, sheet: SheetClass, options: SheetOptions = {}) {
  sheets.push({ ...options, documentName, scope, sheet });
}

export function unregisterSheet({ documentName }: Kind, scope: string, sheet: SheetClass) {
  sheets = sheets.filter(
    (entry) => entry.documentName !== documentName || entry.scope !== scope || entry.sheet !== sheet,
  );
}

export function sheetClassFor({ documentName, type }: Document): SheetClass | undefined {
  const fitting = sheets.filter(
    (entry) => entry.documentName === documentName && (entry.types?.includes(type) ?? true),
  );
  return (fitting.findLast(({ makeDefault }) => makeDefault) ?? fitting.at(-1))?.sheet;
}
