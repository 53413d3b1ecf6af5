import sanitizeHtml from "sanitize-html";
import type { Data } from "../common/objects.ts";
import { documentType, embeddedFields, type Manifest } from "../common/protocol.ts";

// Inline SVG is left out: nothing public says that Foundry's server keeps it.
const OPTIONS: sanitizeHtml.IOptions = {
  allowedTags: [
    ...sanitizeHtml.defaults.allowedTags,
    ..."img details summary button input label select option textarea fieldset legend meter progress del ins".split(
      " ",
    ),
  ],
  allowedAttributes: {
    "*": "class id title style role lang dir hidden tabindex draggable data-* aria-*".split(" "),
    a: ["href", "name", "target", "rel"],
    img: ["src", "alt", "width", "height"],
    button: ["type", "name", "value", "disabled"],
    input: ["type", "name", "value", "checked", "disabled", "placeholder"],
    option: ["value", "selected"],
    details: ["open"],
    td: ["colspan", "rowspan"],
    th: ["colspan", "rowspan", "scope"],
  },
  allowedSchemesByTag: { img: ["http", "https", "data"] },
};

function sanitizeAt(target: unknown, [key = "", ...rest]: string[]) {
  if (typeof target !== "object" || target === null) return;
  const data = target as Data;
  for (const name of key === "*" ? Object.keys(data) : [key]) {
    const value = data[name];
    if (rest.length > 0) sanitizeAt(value, rest);
    else if (typeof value === "string") data[name] = sanitizeHtml(value, OPTIONS);
  }
}

/** Cleans core HTML fields and those that the manifest declares, and no other string. */
export function sanitize(data: Data, type: string, subtype: unknown, manifest: Manifest) {
  const declared = manifest.documentTypes?.[type]?.[String(subtype)]?.htmlFields ?? [];
  for (const path of [...(documentType(type).html ?? []), ...declared.map((field) => `system.${field}`)]) {
    sanitizeAt(data, path.split("."));
  }
  for (const { type: child, field } of embeddedFields(type)) {
    for (const source of (data[field] ?? []) as Data[]) sanitize(source, child, source.type, manifest);
  }
}
