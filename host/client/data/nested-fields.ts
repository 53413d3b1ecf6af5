import { isPlain, mapValues, type Data } from "../../common/objects.ts";
import { DataField, type FieldContext, type FieldOptions } from "./data-field.ts";
import type { DataModel } from "./data-model.ts";
import { ObjectField } from "./value-fields.ts";

export type Schema = Record<string, DataField>;

/** An object in which a field governs each key, and which merges key by key. */
abstract class KeyedField extends ObjectField {
  abstract fieldFor(key: string): DataField | undefined;

  override _validateType(value: unknown, context: FieldContext) {
    for (const [key, inner] of Object.entries(value as Data)) this.fieldFor(key)?.assertValid(inner, context);
  }

  override revise(current: unknown, change: unknown, context: FieldContext): unknown {
    if (!isPlain(current) || !isPlain(change)) return super.revise(undefined, change, context);
    const next = { ...current };
    for (const [written, value] of Object.entries(change)) {
      const key = written.replace(/^[-=]=/, "");
      const field = this.fieldFor(key);
      if (!field || value === undefined) continue;
      if (written.startsWith("-=")) this.remove(next, key, field);
      else next[key] = field.revise(written === key ? current[key] : undefined, value, context);
    }
    return next;
  }

  remove(target: Data, key: string, _field: DataField) {
    delete target[key];
  }

  override initialize(value: unknown, model?: DataModel): unknown {
    return isPlain(value) ? mapValues(value, (inner, key) => this.fieldFor(key)?.initialize(inner, model)) : value;
  }
}

export class SchemaField extends KeyedField {
  fields: Schema;

  constructor(fields: Schema, options?: FieldOptions) {
    super(options);
    this.fields = mapValues(fields, (field, name) => this.adopt(field, name));
  }

  fieldFor(key: string) {
    return Object.hasOwn(this.fields, key) ? this.fields[key] : undefined;
  }

  getField(path: string): DataField | undefined {
    const step = (at: DataField | undefined, key: string) => (at instanceof KeyedField ? at.fieldFor(key) : undefined);
    return path.split(".").reduce(step, this);
  }

  override _cleanType(value: unknown, context: FieldContext) {
    const inner = { source: context.source ?? (value as Data) };
    return mapValues(this.fields, (field, key) => field.clean((value as Data)[key], inner));
  }

  override remove(target: Data, key: string, field: DataField) {
    field.assertValid(undefined);
    target[key] = undefined;
  }
}

export class TypedObjectField extends KeyedField {
  element: DataField;

  constructor(element: DataField, options?: FieldOptions) {
    super(options);
    this.element = this.adopt(element, "element");
  }

  fieldFor(key: string) {
    const validateKey = this.options.validateKey as ((key: string) => unknown) | undefined;
    return validateKey?.(key) === false ? undefined : this.element;
  }

  override _cleanType(value: unknown, context: FieldContext) {
    const kept = Object.entries(value as Data).filter(([key]) => this.fieldFor(key));
    return Object.fromEntries(kept.map(([key, inner]) => [key, this.element.clean(inner, context)]));
  }
}

export class ArrayField extends DataField {
  declare min: number;
  declare max: number;
  element: DataField;

  constructor(element: DataField, options?: FieldOptions) {
    super(options);
    this.element = this.adopt(element, "element");
  }

  static override get _defaults() {
    return { ...super._defaults, required: true, min: 0, max: Infinity };
  }

  override _emptyValue() {
    return [];
  }

  override _cast(value: unknown): unknown[] {
    if (Array.isArray(value) || value instanceof Set) return [...(value as unknown[])];
    if (!isPlain(value)) return [value];
    // A form's `list.0`, `list.1` arrive as an object, and replace the whole array.
    const indexed = Object.entries(value).filter(([key]) => /^\d{1,5}$/.test(key));
    return Array.from(Object.assign([], Object.fromEntries(indexed)));
  }

  override _cleanType(value: unknown, context: FieldContext) {
    return (value as unknown[]).map((inner) => this.element.clean(inner, context));
  }

  override _validateType(value: unknown, context: FieldContext) {
    const list = value as unknown[];
    if (list.length < this.min || list.length > this.max) this.fail(`must have ${this.min} to ${this.max} elements`);
    for (const inner of list) this.element.assertValid(inner, context);
  }

  override initialize(value: unknown, model?: DataModel): unknown {
    return Array.isArray(value) ? value.map((inner) => this.element.initialize(inner, model)) : value;
  }
}

export class SetField extends ArrayField {
  override initialize(value: unknown, model?: DataModel) {
    return Array.isArray(value) ? new Set(super.initialize(value, model) as unknown[]) : value;
  }
}
