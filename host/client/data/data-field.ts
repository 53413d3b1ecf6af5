import { deepClone, type Data } from "../../common/objects.ts";
import type { DataModel } from "./data-model.ts";

export interface FieldOptions extends Data {
  required?: boolean;
  nullable?: boolean;
  initial?: unknown;
}

/** `source` is the data of the whole model, which tells a `system` field its type. */
export interface FieldContext {
  source?: Data;
}

export class DataModelValidationError extends Error {}

export class DataField {
  declare required: boolean;
  declare nullable: boolean;
  declare initial: unknown;
  declare label: string;
  declare hint: string;
  declare options: FieldOptions;
  declare name?: string;
  declare parent?: DataField;

  constructor(options: FieldOptions = {}) {
    this.options = options;
    for (const [key, fallback] of Object.entries((this.constructor as typeof DataField)._defaults)) {
      (this as unknown as Data)[key] = key in options ? options[key] : fallback;
    }
  }

  static get _defaults(): FieldOptions {
    return { required: false, nullable: false, initial: undefined, label: "", hint: "" };
  }

  get fieldPath(): string {
    return [this.parent?.fieldPath, this.name].filter(Boolean).join(".");
  }

  getInitialValue(source?: Data): unknown {
    if (typeof this.initial === "function") return (this.initial as (source?: Data) => unknown)(source);
    if (this.initial !== undefined) return deepClone(this.initial);
    return this.required ? this._emptyValue(source) : undefined;
  }

  /** What a required field holds when it has no initial value. */
  _emptyValue(_source?: Data): unknown {
    return this.nullable ? null : undefined;
  }

  clean(value: unknown, context: FieldContext = {}): unknown {
    if (value === null && this.nullable) return null;
    const given = value ?? this.getInitialValue(context.source);
    return given === undefined || given === null ? given : this._cleanType(this._cast(given), context);
  }

  _cast(value: unknown): unknown {
    return value;
  }

  _cleanType(value: unknown, _context: FieldContext): unknown {
    return value;
  }

  /** Throws a DataModelValidationError that names the field. */
  assertValid(value: unknown, context: FieldContext = {}) {
    if (value === undefined) return this.required ? this.fail("may not be undefined") : undefined;
    if (value === null) return this.nullable ? undefined : this.fail("may not be null");
    this._validateType(value, context);
    const check = this.options.validate as ((value: unknown) => unknown) | undefined;
    if (check?.(value) === false) this.fail((this.options.validationError as string) ?? "is not a valid value");
  }

  _validateType(_value: unknown, _context: FieldContext) {}

  fail(reason: string): never {
    throw new DataModelValidationError(`${this.fieldPath}: ${reason}`);
  }

  /** The valid value after a change. It leaves `current` alone and shares its untouched parts. */
  revise(_current: unknown, change: unknown, context: FieldContext): unknown {
    const value = this.clean(change, context);
    this.assertValid(value, context);
    return value;
  }

  initialize(value: unknown, _model?: DataModel): unknown {
    return value;
  }

  /** Makes `field` a child of this one. */
  adopt<Field extends DataField>(field: Field, name: string): Field {
    if (!(field instanceof DataField)) throw new Error(`The "${name}" field is not an instance of DataField.`);
    if (field.parent) throw new Error(`The "${field.fieldPath}" field already belongs to another parent.`);
    return Object.assign(field, { name, parent: this });
  }
}
