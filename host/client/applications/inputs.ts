import { isPlain, type Data } from "../../common/objects.ts";
import type { DataField } from "../data/data-field.ts";
import { BooleanField, ChoiceField, HTMLField, NumberField, StringField } from "../data/value-fields.ts";
import { formGroup, h } from "../dom.ts";
import { i18n } from "../i18n.ts";
import { unsupported } from "../strict.ts";

export function selectOptions(
  choices: object,
  { selected, blank, localize, valueAttr = "value", labelAttr = "label" }: Data,
) {
  const chosen = [selected instanceof Set ? [...selected] : selected].flat().map(String);
  const options = Object.entries(choices).map(([key, choice]: [string, unknown]) => {
    const value = String((isPlain(choice) ? (choice[valueAttr as string] as string) : undefined) ?? key);
    const label = String(isPlain(choice) ? choice[labelAttr as string] : choice);
    return h("option", { value, selected: chosen.includes(value) }, localize ? i18n.localize(label) : label);
  });
  return typeof blank === "string" ? [h("option", { value: "" }, blank), ...options] : options;
}

export function fieldInput(field: DataField, config: Data): HTMLElement {
  const { name = field.fieldPath, value = field.getInitialValue(), id, placeholder, disabled, classes } = config;
  const common = { name, id, placeholder, disabled, class: classes } as Record<string, string>;
  const choices =
    (config.choices as Data | undefined) ?? (field instanceof ChoiceField ? field.choiceLabels : undefined);
  if (choices) return h("select", common, selectOptions(choices, { ...config, selected: value }));
  if (field instanceof BooleanField) return h("input", { ...common, type: "checkbox", checked: Boolean(value) });
  if (field instanceof NumberField) {
    const { min, max, step = field.integer ? 1 : "any" } = field;
    return h("input", { ...common, type: "number", value: value as number, min, max, step });
  }
  if (field instanceof HTMLField) return h("prose-mirror" as "div", { ...common, value: value as string });
  if (field instanceof StringField) return h("input", { ...common, type: "text", value: value as string });
  return unsupported(`An input for a ${field.constructor.name}`);
}

export function fieldGroup(field: DataField, config: Data): HTMLElement {
  const { label = field.label || field.fieldPath, hint = field.hint } = config as Record<string, string>;
  const shown = (text: string) => (config.localize ? i18n.localize(text) : text);
  return formGroup(shown(label), fieldInput(field, { ...config, classes: undefined }), shown(hint));
}

/** `<prose-mirror>`, as a plain box of HTML source. */
export class RichTextElement extends HTMLElement {
  static formAssociated = true;
  readonly #internals = this.attachInternals();
  readonly #box = h("textarea", { "aria-label": "Rich text, as HTML" });

  connectedCallback() {
    this.#box.value = this.getAttribute("value") ?? "";
    this.replaceChildren(this.#box);
  }

  get form() {
    return this.#internals.form;
  }

  get name() {
    return this.getAttribute("name");
  }

  get value() {
    return this.#box.value;
  }
}
