import type { Data } from "../../common/objects.ts";
import { isV14 } from "../boot.ts";
import { Collection } from "../collection.ts";
import { CONST } from "../constants.ts";
import { SchemaField } from "../data/nested-fields.ts";
import { game } from "../game.ts";
import type { EmbeddedCollection } from "./document-collection.ts";
import { Document } from "./document.ts";
import { directoryFields, EmbeddedCollectionField, image, typeFields } from "./fields.ts";
import { tokenFields, TokenDocument } from "./scene.ts";
import type { User } from "./user.ts";

const basePrepared = new WeakSet<Actor>();

/** What actors and items share. */
class SystemDocument extends Document {
  /** Always empty: the stand-in has no Active Effects, and creating one throws. */
  get effects() {
    return new Collection<never>();
  }

  getRollData() {
    return this.system as Data;
  }
}

export class Actor extends SystemDocument {
  declare items: EmbeddedCollection<Item>;
  declare prototypeToken: { name: string; actorLink: boolean };

  static override documentName = "Actor";
  static DEFAULT_ICON = CONST.DEFAULT_TOKEN;

  static override defineSchema() {
    return {
      ...directoryFields(),
      ...typeFields("Actor"),
      img: image((data: Data) => (this.implementation as typeof Actor).getDefaultArtwork(data).img),
      prototypeToken: new SchemaField(tokenFields()),
      items: new EmbeddedCollectionField("Item"),
    };
  }

  static getDefaultArtwork(_data: Data) {
    return { img: this.DEFAULT_ICON, texture: { src: this.DEFAULT_ICON } };
  }

  get isToken() {
    return this.parent !== null;
  }

  get token() {
    return this.parent as TokenDocument | null;
  }

  get itemTypes() {
    return Object.fromEntries(Item.TYPES.map((type) => [type, this.items.filter((item) => item.type === type)]));
  }

  override prepareBaseData() {
    basePrepared.add(this);
  }

  override prepareEmbeddedDocuments() {
    if (!basePrepared.delete(this) && isV14) throw new Error("On v14, prepareBaseData must call super.");
    super.prepareEmbeddedDocuments();
  }

  *allApplicableEffects(): Generator<never> {}

  /** Without a canvas, only the documents can be listed. */
  getActiveTokens(linked = false, documents = false): TokenDocument[] {
    const tokens = game.scenes.active?.tokens.contents ?? [];
    if (!documents) return [];
    return this.token
      ? [this.token]
      : tokens.filter((token) => token.actorId === this.id && (token.actorLink || !linked));
  }

  async getTokenDocument(data: Data = {}) {
    const prototype = this.toObject().prototypeToken as Data;
    return new TokenDocument.implementation({
      ...prototype,
      name: prototype.name || this.name,
      actorId: this.id,
      ...data,
    });
  }

  override async _preCreate(data: Data, options: Data, user: User) {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const { name, texture } = this._source.prototypeToken as { name: string; texture: { src: string | null } };
    const artwork = (this.constructor as typeof Actor).getDefaultArtwork(this.toObject());
    const src = texture.src ?? (this.img === artwork.img ? artwork.texture?.src : this.img);
    this.updateSource({ prototypeToken: { name: name || this.name, texture: { src } } });
    return undefined;
  }
}

export class Item extends SystemDocument {
  static override documentName = "Item";
  static DEFAULT_ICON = "icons/svg/item-bag.svg";

  static override defineSchema() {
    const img = image((data: Data) => (this.implementation as typeof Item).getDefaultArtwork(data).img);
    return { ...directoryFields(), ...typeFields("Item"), img };
  }

  static getDefaultArtwork(_data: Data) {
    return { img: this.DEFAULT_ICON };
  }

  get actor() {
    return this.parent as Actor | null;
  }

  get isOwned() {
    return this.isEmbedded;
  }
}
