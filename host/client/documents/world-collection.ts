import { isPlain, mergeObject, type Data } from "../../common/objects.ts";
import { registerSheet, unregisterSheet, type SheetClass, type SheetOptions } from "../applications/sheet-registry.ts";
import type { CompendiumCollection } from "./compendium.ts";
import { DocumentCollection } from "./document-collection.ts";
import type { Document } from "./document.ts";
import type { Operation } from "./operations.ts";
import type { Scene } from "./scene.ts";
import { portable } from "./transfer.ts";
import type { User } from "./user.ts";

export class WorldCollection<Doc extends Document = Document> extends DocumentCollection<Doc> {
  static documentName: string;

  static registerSheet(scope: string, sheet: SheetClass, options?: SheetOptions) {
    registerSheet(this, scope, sheet, options);
  }

  static unregisterSheet(scope: string, sheet: SheetClass) {
    unregisterSheet(this, scope, sheet);
  }

  fromCompendium(document: Document | Data, { keepId = false } = {}): Data {
    const source = isPlain(document) ? document : document.toObject();
    const origin = !isPlain(document) && document.pack ? { _stats: { compendiumSource: document.uuid } } : {};
    return mergeObject(portable(source), { ...origin, ...(keepId && { _id: source._id }) });
  }

  async importFromCompendium(pack: CompendiumCollection, id: string, changes: Data = {}, options: Operation = {}) {
    const document = await pack.getDocument(id);
    if (document?.documentName !== this.documentName)
      throw new Error(`${pack.collection} has no ${this.documentName} "${id}".`);
    const data = mergeObject(this.fromCompendium(document, { keepId: options.keepId === true }), changes);
    return this.documentClass.create(data, options);
  }
}

export class Actors extends WorldCollection {
  static override documentName = "Actor";
}

export class Items extends WorldCollection {
  static override documentName = "Item";
}

export class Scenes extends WorldCollection<Scene> {
  get active(): Scene | undefined {
    return this.find((scene) => scene._source.active === true);
  }
}

export class Users extends WorldCollection<User> {
  get activeGM(): User | null {
    const gms = this.filter((user) => user.active && user.isGM);
    return gms.sort((a, b) => b.role - a.role || (a.id < b.id ? -1 : 1))[0] ?? null;
  }

  get players() {
    return this.filter((user) => !user.isGM);
  }
}
