import { applyDelta } from "../../common/delta.ts";
import { sameValue, type Data } from "../../common/objects.ts";
import { LEVELS } from "../../common/permissions.ts";
import type { Source } from "../../common/protocol.ts";
import { getDocumentClass } from "../config.ts";
import { CONST } from "../constants.ts";
import { SchemaField } from "../data/nested-fields.ts";
import { DocumentIdField, ObjectField } from "../data/value-fields.ts";
import { game } from "../game.ts";
import type { Actor } from "./actor.ts";
import type { EmbeddedCollection } from "./document-collection.ts";
import { Document } from "./document.ts";
import { baseFields, directoryFields, EmbeddedCollectionField, flag, image, text, whole } from "./fields.ts";
import type { User } from "./user.ts";

const bar = () => new SchemaField({ attribute: text({ nullable: true, initial: null }) });

/** What a token shares with an actor's prototype token. */
export const tokenFields = () => ({
  name: text(),
  actorLink: flag(),
  disposition: whole(CONST.TOKEN_DISPOSITIONS.HOSTILE),
  displayName: whole(0),
  displayBars: whole(0),
  width: whole(1),
  height: whole(1),
  texture: new SchemaField({ src: image() }),
  sight: new SchemaField({ enabled: flag(), range: whole(0) }),
  bar1: bar(),
  bar2: bar(),
  flags: new ObjectField(),
});

export class Scene extends Document {
  declare active: boolean;
  declare tokens: EmbeddedCollection<TokenDocument>;

  static override documentName = "Scene";

  static override defineSchema() {
    return { ...directoryFields(), active: flag(), tokens: new EmbeddedCollectionField("Token") };
  }

  async activate() {
    await Scene.updateDocuments(game.scenes.map((scene) => ({ _id: scene.id, active: scene === this })));
    return this;
  }
}

const syntheticActors = new WeakMap<TokenDocument, Actor>();

export class TokenDocument extends Document {
  declare actorId: string | null;
  declare actorLink: boolean;

  static override documentName = "Token";

  static override defineSchema() {
    const placement = { x: whole(0), y: whole(0), hidden: flag() };
    return {
      ...baseFields(),
      ...tokenFields(),
      ...placement,
      actorId: new DocumentIdField(),
      delta: new ObjectField(),
    };
  }

  get baseActor() {
    return game.actors.get(this.actorId ?? "") ?? null;
  }

  get isLinked() {
    return this.actorLink;
  }

  get actor(): Actor | null {
    const base = this.baseActor;
    if (!base || this.actorLink) return base;
    const actor =
      syntheticActors.get(this) ?? (new (getDocumentClass("Actor"))(overlaid(this, base), { parent: this }) as Actor);
    syntheticActors.set(this, actor);
    return actor;
  }

  get combatant() {
    return game.combat?.combatants.find((combatant) => combatant.tokenId === this.id) ?? null;
  }

  get inCombat() {
    return this.combatant !== null;
  }

  override getUserLevel(user?: User): number {
    return this.baseActor?.getUserLevel(user) ?? LEVELS.NONE;
  }

  override _initialize() {
    super._initialize();
    this.refreshActor();
  }

  /** Follows a change to the base actor or to the delta. */
  refreshActor() {
    const actor = syntheticActors.get(this);
    if (!actor || !this.baseActor) return;
    const source = getDocumentClass("Actor").cleanData(overlaid(this, this.baseActor));
    if (sameValue(source, actor._source)) return;
    actor._commit(source);
    actor.render();
  }

  override _onDelete(options: Data, userId: string) {
    super._onDelete(options, userId);
    for (const app of Object.values(syntheticActors.get(this)?.apps ?? {})) void app.close();
  }
}

const overlaid = (token: TokenDocument, base: Actor) => applyDelta(base._source as Source, token._source.delta as Data);
