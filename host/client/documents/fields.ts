import { isPlain, randomID, type Data } from "../../common/objects.ts";
import { LEVELS } from "../../common/permissions.ts";
import { boot } from "../boot.ts";
import { documentConfig, getDocumentClass } from "../config.ts";
import { DataField, type FieldContext } from "../data/data-field.ts";
import { SHARED, type DataModel } from "../data/data-model.ts";
import { ArrayField } from "../data/nested-fields.ts";
import {
  BooleanField,
  DocumentIdField,
  FilePathField,
  NumberField,
  ObjectField,
  StringField,
} from "../data/value-fields.ts";
import { game } from "../game.ts";
import type { Document } from "./document.ts";

export const declaredTypes = (documentName: string) => Object.keys(boot.system.documentTypes?.[documentName] ?? {});

/** A document's `system`: the data model registered for its type, or else a plain object. */
class TypeDataField extends ObjectField {
  readonly documentName: string;

  constructor(documentName: string) {
    super();
    this.documentName = documentName;
  }

  modelFor({ source }: FieldContext) {
    return documentConfig(this.documentName).dataModels[source?.type as string];
  }

  override _cleanType(value: unknown, context: FieldContext) {
    const model = this.modelFor(context);
    return model ? model.cleanData(model.migrate(value as Data)) : value;
  }

  override _validateType(value: unknown, context: FieldContext) {
    this.modelFor(context)?.assertValid(value as Data);
  }

  override revise(current: unknown, change: unknown, context: FieldContext) {
    const model = this.modelFor(context);
    return model && isPlain(current) && isPlain(change)
      ? model.revise(current, change)
      : super.revise(current, change, context);
  }

  override initialize(value: unknown, parent?: DataModel) {
    const model = this.modelFor({ source: parent?._source });
    if (!model) return super.initialize(value);
    model.schema.name = "system";
    return new model(value as Data, { parent, [SHARED]: true });
  }
}

/** Stores an id, and reads as the document with that id. */
export class ForeignDocumentField extends DocumentIdField {
  readonly documentName: string;

  constructor(documentName: string, options: Data = {}) {
    super(options);
    this.documentName = documentName;
  }

  resolve(id: unknown) {
    return game.collections.get(this.documentName)?.get(id as string) ?? null;
  }
}

class EmbeddedDocumentField extends DataField {
  get documentClass() {
    return getDocumentClass(this.options.documentName as string);
  }

  override _cleanType(value: unknown) {
    const data = (value as Partial<Document>).toObject?.() ?? (value as Data);
    return this.documentClass.cleanData(this.documentClass.migrate({ ...data, _id: data._id ?? randomID() }));
  }

  override _validateType(value: unknown) {
    this.documentClass.assertValid(value as Data);
  }
}

export class EmbeddedCollectionField extends ArrayField {
  declare element: EmbeddedDocumentField;
  readonly documentName: string;

  constructor(documentName: string) {
    super(new EmbeddedDocumentField({ documentName }));
    this.documentName = documentName;
  }

  /** Unlike other arrays, this one merges by `_id`. */
  override revise(current: unknown, change: unknown, context: FieldContext) {
    if (!Array.isArray(current) || !Array.isArray(change)) return super.revise(current, change, context);
    const sources = new Map((current as Data[]).map((source) => [source._id, source]));
    for (const data of change as Data[]) {
      const old = sources.get(data._id);
      const next = old
        ? this.element.documentClass.revise(old, data)
        : (this.element.revise(old, data, context) as Data);
      sources.set(next._id, next);
    }
    return [...sources.values()];
  }

  override initialize(value: unknown, parent?: DataModel) {
    return (parent as Document).getEmbeddedCollection(this.documentName).follow(value as Data[]);
  }
}

export const text = (options: Data = {}) => new StringField({ required: true, ...options });
export const flag = (initial = false) => new BooleanField({ initial });
export const whole = (initial: number | null, options: Data = {}) =>
  new NumberField({ required: true, integer: true, nullable: initial === null, initial, ...options });
export const image = (initial: unknown = null) => new FilePathField({ categories: ["IMAGE"], base64: true, initial });
export const ownership = (level = LEVELS.NONE) => new ObjectField({ initial: { default: level } });

export const baseFields = () => ({ _id: new DocumentIdField(), flags: new ObjectField(), _stats: new ObjectField() });
export const namedFields = () => ({ ...baseFields(), name: text({ blank: false }), sort: whole(0) });
export const directoryFields = () => ({
  ...namedFields(),
  folder: new ForeignDocumentField("Folder"),
  ownership: ownership(),
});

/** `type` and `system`, for the core types given and those that the manifest declares. */
export const typeFields = (documentName: string, coreTypes: string[] = []) => ({
  type: text({ initial: coreTypes[0], choices: () => [...coreTypes, ...declaredTypes(documentName)] }),
  system: new TypeDataField(documentName),
});
