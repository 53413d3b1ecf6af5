import type { Data } from "../../common/objects.ts";
import { Collection } from "../collection.ts";
import { getDocumentClass } from "../config.ts";
import { SHARED } from "../data/data-model.ts";
import type { Document } from "./document.ts";

export class DocumentCollection<Doc extends Document = Document> extends Collection<Doc> {
  readonly documentName: string;

  constructor(documentName: string) {
    super();
    this.documentName = documentName;
  }

  get documentClass() {
    return getDocumentClass(this.documentName);
  }
}

export class EmbeddedCollection<Doc extends Document = Document> extends DocumentCollection<Doc> {
  readonly #parent: Document;

  constructor(documentName: string, parent: Document) {
    super(documentName);
    this.#parent = parent;
  }

  /** Matches the parent's source, keeping the instances of documents that are still there. */
  follow(sources: Data[]): this {
    const known = new Map(this.entries());
    this.clear();
    for (const source of sources) {
      const kept = known.get(source._id as string);
      if (kept) {
        kept._source = source;
        kept._initialize();
      }
      const options = { parent: this.#parent, pack: this.#parent.pack, [SHARED]: true as const };
      this.set(source._id as string, kept ?? (new this.documentClass(source, options) as Doc));
    }
    return this;
  }

  toObject() {
    return this.map((document) => document.toObject());
  }
}
