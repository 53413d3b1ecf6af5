import { mergeObject, type Data } from "../../common/objects.ts";
import { LEVELS, USER_ROLES } from "../../common/permissions.ts";
import type { PackMetadata, Source } from "../../common/protocol.ts";
import { boot } from "../boot.ts";
import { Collection } from "../collection.ts";
import { game } from "../game.ts";
import { i18n } from "../i18n.ts";
import { request } from "../socket.ts";
import { DocumentCollection } from "./document-collection.ts";
import type { Document } from "./document.ts";
import type { User } from "./user.ts";

export class CompendiumCollection extends DocumentCollection {
  readonly metadata: PackMetadata & Data;
  readonly collection: string;
  readonly index = new Collection<Source>();
  readonly locked = true;
  readonly #indexed = new Set<string>();

  constructor(metadata: PackMetadata, indexes: Record<string, Source[]>) {
    super(metadata.type);
    const packageName = boot.system.id;
    this.collection = `${packageName}.${metadata.name}`;
    this.metadata = {
      ...metadata,
      id: this.collection,
      label: i18n.localize(metadata.label),
      packageName,
      packageType: "system",
    };
    this.#addToIndex(indexes[this.collection] ?? []);
  }

  get title() {
    return this.metadata.label;
  }

  get visible() {
    return this.getUserLevel(game.user) >= LEVELS.OBSERVER;
  }

  getUserLevel(user: User): number {
    const granted = Object.entries(this.metadata.ownership ?? { PLAYER: "OBSERVER", ASSISTANT: "OWNER" })
      .filter(([role]) => user.hasRole(role as keyof typeof USER_ROLES))
      .map(([, level]) => LEVELS[level as keyof typeof LEVELS]);
    return user.isGM ? LEVELS.OWNER : Math.max(LEVELS.NONE, ...granted);
  }

  getUuid(id: string) {
    return `Compendium.${this.collection}.${this.documentName}.${id}`;
  }

  #addToIndex(entries: Source[]) {
    for (const entry of entries) {
      const known = this.index.get(entry._id) ?? { uuid: this.getUuid(entry._id) };
      this.index.set(entry._id, mergeObject(known, entry) as Source);
    }
  }

  #get(query: { ids?: string[]; fields?: string[] }) {
    return request<Source[]>({ action: "get", type: this.documentName, pack: this.collection, ...query });
  }

  async getIndex({ fields = [] }: { fields?: string[] } = {}) {
    if (fields.every((field) => this.#indexed.has(field))) return this.index;
    this.#addToIndex(await this.#get({ fields }));
    for (const field of fields) this.#indexed.add(field);
    return this.index;
  }

  async getDocument(id: string): Promise<Document | undefined> {
    return this.get(id) ?? (await this.getDocuments({ _id: id }))[0];
  }

  /** Always asks the server, as Foundry does: only `getDocument` reads the cache. */
  async getDocuments({ _id, _id__in, ...wanted }: { _id?: string; _id__in?: string[] } = {}): Promise<Document[]> {
    const sources = await this.#get({ ids: _id === undefined ? _id__in : [_id] });
    return sources
      .filter((source) => Object.entries(wanted).every(([key, value]) => source[key] === value))
      .map((source) => {
        const document = this.get(source._id) ?? new this.documentClass(source, { pack: this.collection });
        this.set(source._id, document);
        return document;
      });
  }
}
