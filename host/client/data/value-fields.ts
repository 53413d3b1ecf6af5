import { applyChanges, deepClone, isId, isPlain } from "../../common/objects.ts";
import { DataField, type FieldContext, type FieldOptions } from "./data-field.ts";

type Choices = unknown[] | Record<string, unknown>;

export class ChoiceField extends DataField {
  declare choices?: Choices | (() => Choices);

  /** Each choice's label by its value. */
  get choiceLabels(): Record<string, unknown> | undefined {
    const choices = typeof this.choices === "function" ? this.choices() : this.choices;
    return Array.isArray(choices) ? Object.fromEntries(choices.map((choice) => [String(choice), choice])) : choices;
  }

  override _validateType(value: unknown) {
    const labels = this.choiceLabels;
    if (labels && !Object.hasOwn(labels, String(value))) this.fail(`${String(value)} is not a valid choice`);
  }
}

export class BooleanField extends DataField {
  static override get _defaults() {
    return { ...super._defaults, required: true, initial: false };
  }

  override _cast(value: unknown) {
    return typeof value === "string" ? value === "true" : typeof value !== "object" && Boolean(value);
  }
}

export class NumberField extends ChoiceField {
  declare min?: number;
  declare max?: number;
  declare step?: number;
  declare integer: boolean;
  declare positive: boolean;

  constructor(options: FieldOptions = {}) {
    super(options.choices ? { nullable: false, ...options } : options);
  }

  static override get _defaults() {
    const limits = { min: undefined, max: undefined, step: undefined, choices: undefined };
    return { ...super._defaults, ...limits, nullable: true, integer: false, positive: false };
  }

  override _cast(value: unknown) {
    return value === "" && this.nullable ? null : Number(value);
  }

  override _cleanType(value: unknown) {
    if (typeof value !== "number") return value;
    const step = this.step ?? (this.integer ? 1 : 0);
    const rounded = step ? Number((Math.round(value / step) * step).toFixed(8)) : value;
    return Math.min(Math.max(rounded, this.min ?? -Infinity), this.max ?? Infinity);
  }

  override _validateType(value: unknown) {
    if (!Number.isFinite(value)) this.fail("must be a finite number");
    if (this.positive && (value as number) <= 0) this.fail("must be a positive number");
    super._validateType(value);
  }
}

export class StringField extends ChoiceField {
  declare blank: boolean;
  declare trim: boolean;

  constructor(options: FieldOptions = {}) {
    super(options.choices ? { blank: false, ...options } : options);
  }

  static override get _defaults(): FieldOptions {
    return { ...super._defaults, blank: true, trim: true, choices: undefined };
  }

  override _emptyValue() {
    return this.blank ? "" : super._emptyValue();
  }

  override clean(value: unknown, context?: FieldContext) {
    const text = typeof value === "string" && this.trim ? value.trim() : value;
    if (text !== "" || this.blank) return super.clean(text, context);
    return this.nullable ? null : (super.clean(undefined, context) ?? (this.required ? "" : undefined));
  }

  override _cast(value: unknown) {
    return String(value);
  }

  override _validateType(value: unknown) {
    if (value !== "") super._validateType(value);
    else if (!this.blank) this.fail("may not be a blank string");
  }
}

export class HTMLField extends StringField {
  static override get _defaults() {
    return { ...super._defaults, required: true };
  }
}

class OptionalStringField extends StringField {
  static override get _defaults(): FieldOptions {
    return { ...super._defaults, nullable: true, blank: false, initial: null };
  }
}

const EXTENSIONS: Record<string, RegExp> = {
  IMAGE: /\.(apng|avif|bmp|gif|jpe?g|png|svg|tiff|webp)(\?.*)?$/i,
  VIDEO: /\.(m4v|mp4|ogv|webm)(\?.*)?$/i,
  AUDIO: /\.(aac|flac|m4a|mid|mp3|ogg|opus|wav|webm)(\?.*)?$/i,
};

export class FilePathField extends OptionalStringField {
  declare categories: string[];
  declare base64: boolean;

  constructor(options: FieldOptions = {}) {
    super(options);
    if (this.categories.length === 0) throw new Error("A FilePathField needs at least one category.");
  }

  static override get _defaults() {
    return { ...super._defaults, categories: [], base64: false };
  }

  override _validateType(value: unknown) {
    const path = value as string;
    if (path === "" || (this.base64 && path.startsWith("data:"))) return super._validateType(path);
    if (!this.categories.some((kind) => EXTENSIONS[kind]?.test(path)))
      this.fail("does not have a valid file extension");
  }
}

export class DocumentIdField extends OptionalStringField {
  override _cast(value: unknown) {
    return String((value as { _id?: string })._id ?? value);
  }

  override _validateType(value: unknown) {
    if (!isId(value)) this.fail("must be a valid 16-character alphanumeric ID");
  }
}

export class DocumentUUIDField extends OptionalStringField {
  override _validateType(value: unknown) {
    if (value !== "" && !isId(String(value).split(".").at(-1))) this.fail("must be a valid UUID");
  }
}

export class ObjectField extends DataField {
  static override get _defaults(): FieldOptions {
    return { ...super._defaults, required: true };
  }

  override _emptyValue(): unknown {
    return {};
  }

  override _cast(value: unknown): unknown {
    const data = (value as { toObject?(): unknown }).toObject?.() ?? value;
    return isPlain(data) ? data : {};
  }

  override revise(current: unknown, change: unknown, context: FieldContext) {
    const merged = isPlain(change) ? applyChanges(isPlain(current) ? deepClone(current) : {}, change) : change;
    return super.revise(current, merged, context);
  }

  override initialize(value: unknown) {
    return deepClone(value);
  }
}
