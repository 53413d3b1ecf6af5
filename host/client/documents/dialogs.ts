import { escapeHTML, type Data } from "../../common/objects.ts";
import { DialogV2 } from "../applications/dialog.ts";
import { documentConfig } from "../config.ts";
import { formGroup, h, select } from "../dom.ts";
import { i18n } from "../i18n.ts";
import type { Document } from "./document.ts";
import type { Operation } from "./operations.ts";

export const labelOf = (documentName: string) => documentName.replace(/(?<=.)[A-Z]/g, " $&");

export function typeLabel(documentName: string, type: string) {
  const key = documentConfig(documentName).typeLabels[type] ?? `TYPES.${documentName}.${type}`;
  return i18n.has(key) ? i18n.localize(key) : type;
}

export async function createDialog(
  documentClass: typeof Document,
  data: Data,
  operation: Operation,
  { types }: { types?: string[] },
) {
  const { documentName } = documentClass;
  const offered = documentClass.TYPES.filter((type) => !types || types.includes(type));
  if (types && offered.length === 0) throw new Error("No valid document types were provided to createDialog.");
  const choices = Object.fromEntries(offered.map((type) => [type, typeLabel(documentName, type)]));
  const title = `Create ${labelOf(documentName)}`;
  const content = h(
    "div",
    {},
    formGroup("Name", h("input", { type: "text", name: "name", value: data.name as string, autofocus: true })),
    offered.length > 0 && formGroup("Type", select(choices, data.type, { name: "type" })),
  );
  const answer = await DialogV2.input({ window: { title }, position: { width: 360 }, content, ok: { label: title } });
  if (!answer) return null;
  const name = String(answer.name).trim() || (choices[answer.type as string] ?? labelOf(documentName));
  return documentClass.create({ ...data, ...answer, name }, { renderSheet: true, ...operation });
}

export function deleteDialog(document: Document) {
  return DialogV2.confirm({
    window: { title: `Delete ${labelOf(document.documentName)}` },
    content: `<p>Delete ${escapeHTML(document.name)}? This cannot be undone.</p>`,
    yes: { callback: () => document.delete() },
  });
}
