import type { Data } from "../../common/objects.ts";

function valueOf(input: HTMLInputElement): unknown {
  const { type, value, dataset } = input;
  const dtype = dataset.dtype ?? (["number", "range"].includes(type) ? "Number" : undefined);
  if (type === "checkbox" && (!input.hasAttribute("value") || dtype === "Boolean")) return input.checked;
  if (type === "checkbox" && !input.checked) return null;
  if (type === "select-multiple")
    return [...(input as unknown as HTMLSelectElement).selectedOptions].map((option) => option.value);
  if (dtype === "Number") return value.trim() === "" ? null : Number(value);
  if (dtype === "Boolean") return value === "true";
  return dtype === "JSON" ? JSON.parse(value) : value;
}

/** Every enabled, named control of a form, typed. A repeated name gives an array. */
export class FormDataExtended extends FormData {
  readonly object: Data = {};

  constructor(form: HTMLFormElement) {
    super();
    const inputs = ([...form.elements] as HTMLInputElement[]).filter(
      (input) => input.name && input.tagName !== "BUTTON" && !input.matches(":disabled"),
    );
    for (const [name, group] of Map.groupBy(inputs, (input) => input.name)) {
      const radio = group[0]?.type === "radio";
      const values = group.filter((input) => !radio || input.checked).map(valueOf);
      this.object[name] = values.length > 1 ? values : (values[0] ?? null);
      this.set(name, String(this.object[name]));
    }
    for (const image of form.querySelectorAll<HTMLElement>("img[data-edit]")) {
      this.object[image.dataset.edit ?? ""] = image.getAttribute("src");
    }
  }
}
