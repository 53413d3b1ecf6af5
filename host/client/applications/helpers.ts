import type { Data } from "../../common/objects.ts";
import type { DataField } from "../data/data-field.ts";
import { h } from "../dom.ts";
import { i18n } from "../i18n.ts";
import { fieldGroup, fieldInput, selectOptions } from "./inputs.ts";
import { Handlebars } from "./templates.ts";

interface Call {
  hash: Data;
}

const safe = (html: string) => new Handlebars.SafeString(html);
/** Handlebars passes its own options last. */
const values = (args: unknown[]) => args.slice(0, -1);

function fieldHelper(name: string, build: (field: DataField, config: Data) => HTMLElement) {
  return (field: DataField | undefined, { hash }: Call) => {
    if (!field) console.error(`Non-existent data field provided to the {{${name}}} helper.`);
    return safe(field ? build(field, hash).outerHTML : "");
  };
}

export function registerHelpers() {
  Handlebars.registerHelper({
    localize: (key: unknown, { hash }: Call) =>
      Object.keys(hash).length > 0
        ? i18n.format(String(key), hash)
        : i18n.localize(key instanceof Handlebars.SafeString ? key.toString() : (key as string)),
    checked: (value: unknown) => (value ? "checked" : ""),
    disabled: (value: unknown) => (value ? "disabled" : ""),
    concat: (...args: unknown[]) => safe(values(args).join("")),
    ifThen: (test: unknown, yes: unknown, no: unknown) => (test ? yes : no),
    eq: (a: unknown, b: unknown) => a === b,
    ne: (a: unknown, b: unknown) => a !== b,
    lt: (a: number, b: number) => a < b,
    gt: (a: number, b: number) => a > b,
    lte: (a: number, b: number) => a <= b,
    gte: (a: number, b: number) => a >= b,
    not: (value: unknown) => !value,
    and: (...args: unknown[]) => values(args).every(Boolean),
    or: (...args: unknown[]) => values(args).some(Boolean),
    numberFormat: (value: unknown, { hash }: Call) =>
      `${hash.sign && Number(value) >= 0 ? "+" : ""}${Number(value).toFixed(Number(hash.decimals ?? 0))}`,
    numberInput: (value: number, { hash }: Call) =>
      safe(h("input", { type: "number", value, ...(hash as Record<string, string>) }).outerHTML),
    selectOptions: (choices: Data, { hash }: Call) => safe(h("select", {}, selectOptions(choices, hash)).innerHTML),
    formInput: fieldHelper("formInput", fieldInput),
    formGroup: fieldHelper("formGroup", fieldGroup),
  });
}
