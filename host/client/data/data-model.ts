import {
  changesBetween,
  deepClone,
  expandObject,
  isEmpty,
  isPlain,
  mapValues,
  type Data,
} from "../../common/objects.ts";
import { i18n } from "../i18n.ts";
import type { DataField } from "./data-field.ts";
import { SchemaField, type Schema } from "./nested-fields.ts";
import { readOperators, showOperators } from "./operators.ts";

/** Marks data that its parent has already cleaned, which the model then shares with it. */
export const SHARED = Symbol("shared source");

export interface ModelOptions {
  parent?: DataModel | null;
  pack?: string | null;
  [SHARED]?: true;
}

const schemas = new WeakMap<object, SchemaField>();

export class DataModel {
  declare _source: Data;
  declare readonly parent: DataModel | null;

  static LOCALIZATION_PREFIXES: string[] = [];

  constructor(data: Data | DataModel = {}, options: ModelOptions = {}) {
    const model = this.constructor as typeof DataModel;
    let source = data as Data;
    if (!options[SHARED]) {
      source = model.cleanData(model.migrate(data instanceof DataModel ? data.toObject() : expandObject(data)));
      model.assertValid(source);
    }
    Object.defineProperties(this, {
      _source: { value: source, writable: true },
      parent: { value: options.parent ?? null },
    });
    this._configure(options);
    this._initialize();
  }

  static defineSchema(): Schema {
    throw new Error(`The ${this.name} subclass of DataModel must define its schema.`);
  }

  static get schema(): SchemaField {
    const schema = schemas.get(this) ?? new SchemaField(this.defineSchema());
    schemas.set(this, schema);
    return schema;
  }

  get schema() {
    return (this.constructor as typeof DataModel).schema;
  }

  static migrateData(source: Data): Data {
    return source;
  }

  static migrate(source: Data): Data {
    const migrated = this.migrateData(source);
    if (!migrated) throw new Error(`${this.name}.migrateData must return the data.`);
    return migrated;
  }

  static cleanData(source: Data = {}): Data {
    return this.schema.clean(source, { source }) as Data;
  }

  static validateJoint(_data: Data) {}

  static assertValid(source: Data) {
    this.schema.assertValid(source, { source });
    this.validateJoint(source);
  }

  /** The source after `changes`, leaving `source` as it is. */
  static revise(source: Data, changes: Data): Data {
    const next = this.schema.revise(source, this.migrate(changes), { source }) as Data;
    this.validateJoint(next);
    return next;
  }

  static fromSource(source: Data, options?: ModelOptions) {
    return new this(source, options);
  }

  _configure(_options: ModelOptions) {}

  _initialize() {
    for (const [name, field] of Object.entries(this.schema.fields)) {
      (this as unknown as Data)[name] = field.initialize(this._source[name], this);
    }
  }

  reset() {
    this._initialize();
  }

  updateSource(changes: Data = {}, { dryRun = false } = {}): Data {
    const next = (this.constructor as typeof DataModel).revise(this._source, readOperators(expandObject(changes)));
    const difference = changesBetween(this._source, next);
    if (!dryRun && !isEmpty(difference)) this._commit(next);
    return showOperators(difference);
  }

  /** Keeps the source's identity, because a parent shares it. */
  _commit(next: Data) {
    Object.assign(this._source, next);
    this._initialize();
  }

  toObject(source = true): Data {
    if (source) return deepClone(this._source);
    return mapValues(this.schema.fields, (field, name) => prepared(field, (this as unknown as Data)[name]));
  }

  toJSON() {
    return this.toObject();
  }
}

/** A value as it stands after preparation, cut down to its schema. */
function prepared(field: DataField, value: unknown): unknown {
  if (value instanceof DataModel) return value.toObject(false);
  if (value instanceof Map || value instanceof Set) return [...value.values()].map((inner) => prepared(field, inner));
  if (field instanceof SchemaField && isPlain(value))
    return mapValues(field.fields, (inner, key) => prepared(inner, value[key]));
  return deepClone(value);
}

export class TypeDataModel extends DataModel {
  prepareBaseData() {}
  prepareDerivedData() {}
  async _preCreate(_data: Data, _options: Data, _user: unknown): Promise<boolean | void> {}
  async _preUpdate(_changes: Data, _options: Data, _user: unknown): Promise<boolean | void> {}
  async _preDelete(_options: Data, _user: unknown): Promise<boolean | void> {}
  _onCreate(_data: Data, _options: Data, _userId: string) {}
  _onUpdate(_changed: Data, _options: Data, _userId: string) {}
  _onDelete(_options: Data, _userId: string) {}
}

export function localizeDataModel(model: typeof DataModel) {
  const visit = (schema: SchemaField, path: string) => {
    for (const [name, field] of Object.entries(schema.fields)) {
      for (const text of ["label", "hint"] as const) {
        const key = `${path}.${name}.${text}`;
        if (i18n.has(key)) field[text] = i18n.localize(key);
      }
      if (field instanceof SchemaField) visit(field, `${path}.${name}`);
    }
  };
  for (const prefix of model.LOCALIZATION_PREFIXES) visit(model.schema, `${prefix}.FIELDS`);
}
