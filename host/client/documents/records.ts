import type { Data } from "../../common/objects.ts";
import { LEVELS } from "../../common/permissions.ts";
import { SchemaField } from "../data/nested-fields.ts";
import { DocumentIdField, HTMLField, StringField } from "../data/value-fields.ts";
import { worldCollection } from "../game.ts";
import { announceSetting } from "../settings.ts";
import type { EmbeddedCollection } from "./document-collection.ts";
import { Document } from "./document.ts";
import {
  baseFields,
  directoryFields,
  EmbeddedCollectionField,
  flag,
  ForeignDocumentField,
  namedFields,
  ownership,
  text,
  typeFields,
  whole,
} from "./fields.ts";

export class JournalEntry extends Document {
  declare pages: EmbeddedCollection<JournalEntryPage>;

  static override documentName = "JournalEntry";

  static override defineSchema() {
    return { ...directoryFields(), pages: new EmbeddedCollectionField("JournalEntryPage") };
  }
}

export class JournalEntryPage extends Document {
  declare text: { content?: string };

  static override documentName = "JournalEntryPage";

  static override defineSchema() {
    return {
      ...namedFields(),
      ...typeFields("JournalEntryPage", ["text", "image"]),
      title: new SchemaField({ show: flag(true), level: whole(1) }),
      text: new SchemaField({
        content: new HTMLField({ required: false }),
        markdown: new StringField(),
        format: whole(1),
      }),
      src: text({ nullable: true, initial: null }),
      ownership: ownership(LEVELS.INHERIT),
    };
  }
}

export class Folder extends Document {
  static override documentName = "Folder";

  static override defineSchema() {
    const look = { color: text({ nullable: true, initial: null }), sorting: text({ initial: "a" }) };
    return { ...namedFields(), ...look, type: text({ blank: false }), folder: new ForeignDocumentField("Folder") };
  }

  get contents() {
    return worldCollection(this.type).filter(({ _source }) => _source.folder === this.id);
  }
}

export class Setting extends Document {
  static override documentName = "Setting";

  static override defineSchema() {
    return { ...baseFields(), key: text({ blank: false }), value: text(), user: new DocumentIdField() };
  }

  override _onCreate(data: Data, options: Data, userId: string) {
    super._onCreate(data, options, userId);
    announceSetting(this._source);
  }

  override _onUpdate(changed: Data, options: Data, userId: string) {
    super._onUpdate(changed, options, userId);
    announceSetting(this._source);
  }
}
