import { expandObject, getProperty, mergeObject, messageOf, setProperty, type Data } from "../../common/objects.ts";
import { grantedLevel, LEVELS, mayCreate } from "../../common/permissions.ts";
import { documentType, embeddedFields } from "../../common/protocol.ts";
import type { Application } from "../applications/application.ts";
import { sheetClassFor } from "../applications/sheet-registry.ts";
import { boot, isV14 } from "../boot.ts";
import { getDocumentClass } from "../config.ts";
import { DataModel, TypeDataModel, type ModelOptions } from "../data/data-model.ts";
import { DELETE } from "../data/operators.ts";
import { game } from "../game.ts";
import { createDialog, deleteDialog } from "./dialogs.ts";
import { EmbeddedCollection } from "./document-collection.ts";
import { ForeignDocumentField } from "./fields.ts";
import { createDocuments, deleteDocuments, updateDocuments, type Operation } from "./operations.ts";
import { exportToJSON, importFromJSON } from "./transfer.ts";
import type { User } from "./user.ts";
import { fromUuid } from "./uuid.ts";

type Level = number | keyof typeof LEVELS;

function checkFlagScope(scope: string) {
  if (!["core", "world", boot.system.id].includes(scope)) {
    throw new Error(`Flag scope "${scope}" is not valid or not currently active`);
  }
}

// Members are declared, not initialised, because the base constructor prepares the document before they would be.
export class Document extends DataModel {
  declare readonly parent: Document | null;
  declare readonly pack: string | null;
  declare readonly apps: Record<string, Application>;
  declare readonly collections: Record<string, EmbeddedCollection>;
  declare _sheet: Application | null;
  declare _id: string;
  declare name: string;
  declare type: string;
  declare img: string | null;
  declare sort: number;
  declare system: unknown;
  declare flags: Data;

  static documentName: string;

  /** False while the world loads: documents are prepared only once all of them exist. */
  static preparing = false;

  override _configure({ pack }: ModelOptions) {
    const collections = embeddedFields(this.documentName).map(({ type, field }) => [
      field,
      new EmbeddedCollection(type, this),
    ]);
    Object.defineProperties(this, {
      pack: { value: pack ?? this.parent?.pack ?? null },
      apps: { value: {} },
      collections: { value: Object.fromEntries(collections) },
      _sheet: { value: null, writable: true },
    });
    for (const [name, field] of Object.entries(this.schema.fields)) {
      if (!(field instanceof ForeignDocumentField)) continue;
      Object.defineProperty(this, name, { get: () => field.resolve(this._source[name]), set() {} });
    }
  }

  override _initialize() {
    super._initialize();
    if (Document.preparing && (!this.parent || this.documentName === "Actor")) this._safePrepareData();
  }

  override _commit(next: Data) {
    super._commit(next);
    if (this.parent) this._safePrepareData();
  }

  _safePrepareData() {
    try {
      this.prepareData();
    } catch (error) {
      console.error(`Failed data preparation for ${this.uuid}. ${messageOf(error)}`, error);
    }
  }

  prepareData() {
    typeModel(this)?.prepareBaseData();
    this.prepareBaseData();
    this.prepareEmbeddedDocuments();
    typeModel(this)?.prepareDerivedData();
    this.prepareDerivedData();
  }

  prepareBaseData() {}
  prepareDerivedData() {}

  prepareEmbeddedDocuments() {
    for (const collection of Object.values(this.collections)) collection.forEach((child) => child._safePrepareData());
  }

  static get implementation() {
    return getDocumentClass(this.documentName);
  }

  static get TYPES(): string[] {
    return Object.keys((this.schema.fields.type as { choiceLabels?: Data } | undefined)?.choiceLabels ?? {});
  }

  get documentName() {
    return (this.constructor as typeof Document).documentName;
  }

  get id() {
    return this._id;
  }

  get uuid(): string {
    const prefix = this.parent ? `${this.parent.uuid}.` : this.pack ? `Compendium.${this.pack}.` : "";
    return `${prefix}${this.documentName}.${this.id}`;
  }

  get link() {
    return `@UUID[${this.uuid}]{${this.name}}`;
  }

  get isEmbedded() {
    return this.parent !== null;
  }

  get inCompendium() {
    return this.pack !== null;
  }

  get compendium() {
    return this.pack ? game.packs.get(this.pack) : undefined;
  }

  getUserLevel(user: User = game.user): number {
    if (this.compendium) return this.compendium.getUserLevel(user);
    const level =
      this.documentName === "Item" && this.parent
        ? LEVELS.INHERIT
        : grantedLevel(user, this.documentName, this._source);
    return level === LEVELS.INHERIT ? (this.parent?.getUserLevel(user) ?? LEVELS.NONE) : level;
  }

  testUserPermission(user: User, permission: Level, { exact = false } = {}): boolean {
    const level = user.isGM ? LEVELS.OWNER : this.getUserLevel(user);
    const wanted = typeof permission === "string" ? LEVELS[permission] : permission;
    return exact ? level === wanted : level >= wanted;
  }

  static canUserCreate(user: User) {
    return mayCreate(user, this.documentName);
  }

  canUserModify(user: User, action: string): boolean {
    if (action !== "create") return this.testUserPermission(user, "OWNER");
    return this.parent ? this.parent.testUserPermission(user, "OWNER") : mayCreate(user, this.documentName);
  }

  get permission() {
    return game.user.isGM ? LEVELS.OWNER : this.getUserLevel();
  }

  get isOwner() {
    return this.testUserPermission(game.user, "OWNER");
  }

  get limited() {
    return this.testUserPermission(game.user, "LIMITED", { exact: true });
  }

  get visible(): boolean {
    return this.testUserPermission(game.user, "LIMITED");
  }

  get hasPlayerOwner() {
    return game.users.some((user) => !user.isGM && this.testUserPermission(user, "OWNER"));
  }

  get sheet(): Application | null {
    const Sheet = this._sheet ? undefined : sheetClassFor(this);
    if (Sheet) this._sheet = new Sheet({ document: this });
    return this._sheet;
  }

  render(force = false, context: Data = {}) {
    for (const app of Object.values(this.apps)) void app.render(force, { ...context });
  }

  static createDocuments(data: Data[] = [], operation: Operation = {}) {
    return createDocuments(this.implementation, data, operation);
  }

  static updateDocuments(updates: Data[] = [], operation: Operation = {}) {
    return updateDocuments(this.documentName, updates, operation);
  }

  static deleteDocuments(ids: string[] = [], operation: Operation = {}) {
    return deleteDocuments(this.documentName, ids, operation);
  }

  static async create(data: Data | Data[], operation: Operation = {}) {
    const created = await this.implementation.createDocuments(Array.isArray(data) ? data : [data], operation);
    return Array.isArray(data) ? created : created[0];
  }

  static createDialog(data: Data = {}, operation: Operation = {}, options: { types?: string[] } = {}) {
    return createDialog(this.implementation, data, operation, options);
  }

  static async fromDropData({ uuid, data }: { uuid?: string; data?: Data }) {
    const document = data ? new this.implementation(data) : await fromUuid(uuid);
    if (!document) throw new Error("Failed to resolve a Document from the dropped data.");
    return document;
  }

  async update(changes: Data = {}, operation: Operation = {}) {
    const where = { ...operation, parent: this.parent, pack: this.pack };
    return (await getDocumentClass(this.documentName).updateDocuments([{ ...changes, _id: this.id }], where))[0];
  }

  async delete(operation: Operation = {}) {
    const where = { ...operation, parent: this.parent, pack: this.pack };
    return (await getDocumentClass(this.documentName).deleteDocuments([this.id], where))[0];
  }

  deleteDialog() {
    return deleteDialog(this);
  }

  clone(changes: Data = {}, { save = false, keepId = false } = {}) {
    const data = mergeObject(this.toObject(), { ...(!keepId && { _id: null }), ...expandObject(changes) });
    const [documentClass, where] = [getDocumentClass(this.documentName), { parent: this.parent, pack: this.pack }];
    return save ? documentClass.create(data, { ...where, keepId }) : new documentClass(data, where);
  }

  getEmbeddedCollection(name: string): EmbeddedCollection {
    const collection = this.collections[name] ?? this.collections[documentType(name).collection];
    if (!collection)
      throw new Error(`${name} is not a valid embedded Document within the ${this.documentName} Document`);
    return collection;
  }

  getEmbeddedDocument(name: string, id: string) {
    return this.getEmbeddedCollection(name).get(id);
  }

  createEmbeddedDocuments(name: string, data: Data[], operation: Operation = {}) {
    return getDocumentClass(name).createDocuments(data, { ...operation, parent: this, pack: this.pack });
  }

  updateEmbeddedDocuments(name: string, updates: Data[], operation: Operation = {}) {
    return getDocumentClass(name).updateDocuments(updates, { ...operation, parent: this, pack: this.pack });
  }

  deleteEmbeddedDocuments(name: string, ids: string[], operation: Operation = {}) {
    return getDocumentClass(name).deleteDocuments(ids, { ...operation, parent: this, pack: this.pack });
  }

  getFlag(scope: string, key: string) {
    checkFlagScope(scope);
    return getProperty(this.flags[scope], key);
  }

  async setFlag(scope: string, key: string, value: unknown) {
    checkFlagScope(scope);
    return this.update({ flags: { [scope]: { [key]: value } } });
  }

  async unsetFlag(scope: string, key: string) {
    checkFlagScope(scope);
    const changes = {};
    setProperty(changes, `flags.${scope}.${isV14 ? key : key.replace(/[^.]+$/, "-=$&")}`, isV14 ? DELETE : null);
    return this.update(changes);
  }

  toDragData() {
    return { type: this.documentName, uuid: this.uuid };
  }

  exportToJSON() {
    exportToJSON(this);
  }

  importFromJSON(json: string) {
    return importFromJSON(this, json);
  }

  async _preCreate(data: Data, options: Data, user: User): Promise<boolean | void> {
    return typeModel(this)?._preCreate(data, options, user);
  }

  async _preUpdate(changes: Data, options: Data, user: User): Promise<boolean | void> {
    return typeModel(this)?._preUpdate(changes, options, user);
  }

  async _preDelete(options: Data, user: User): Promise<boolean | void> {
    return typeModel(this)?._preDelete(options, user);
  }

  _onCreate(data: Data, options: Data, userId: string) {
    if (options.renderSheet && userId === game.user.id) void this.sheet?.render(true);
    typeModel(this)?._onCreate(data, options, userId);
  }

  _onUpdate(changed: Data, options: Data, userId: string) {
    if (options.render !== false)
      this.render(false, { renderContext: `update${this.documentName}`, renderData: changed });
    typeModel(this)?._onUpdate(changed, options, userId);
  }

  _onDelete(options: Data, userId: string) {
    for (const app of Object.values(this.apps)) void app.close();
    typeModel(this)?._onDelete(options, userId);
  }
}

const typeModel = ({ system }: Document) => (system instanceof TypeDataModel ? system : undefined);
