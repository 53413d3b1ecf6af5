import { escapeHTML, mergeObject, type Data } from "../../common/objects.ts";
import { LEVELS } from "../../common/permissions.ts";
import { boot } from "../boot.ts";
import { CONFIG } from "../config.ts";
import { DocumentIdField, NumberField } from "../data/value-fields.ts";
import { Roll } from "../dice/roll.ts";
import { game } from "../game.ts";
import { Hooks } from "../hooks.ts";
import type { Actor } from "./actor.ts";
import { ChatMessage } from "./chat-message.ts";
import type { EmbeddedCollection } from "./document-collection.ts";
import { Document } from "./document.ts";
import {
  baseFields,
  EmbeddedCollectionField,
  flag,
  ForeignDocumentField,
  image,
  text,
  typeFields,
  whole,
} from "./fields.ts";
import type { TokenDocument } from "./scene.ts";
import type { User } from "./user.ts";

export class Combatant extends Document {
  declare actorId: string | null;
  declare tokenId: string | null;
  declare sceneId: string | null;
  declare initiative: number | null;
  declare defeated: boolean;

  static override documentName = "Combatant";

  static override defineSchema() {
    return {
      ...baseFields(),
      ...typeFields("Combatant", ["base"]),
      actorId: new DocumentIdField(),
      tokenId: new DocumentIdField(),
      sceneId: new DocumentIdField(),
      name: text(),
      img: image(),
      initiative: new NumberField({ required: true }),
      hidden: flag(),
      defeated: flag(),
    };
  }

  get combat() {
    return this.parent as Combat | null;
  }

  get token(): TokenDocument | null {
    return game.scenes.get(this.sceneId ?? "")?.tokens.get(this.tokenId ?? "") ?? null;
  }

  get actor(): Actor | null {
    return this.token?.actor ?? game.actors.get(this.actorId ?? "") ?? null;
  }

  get isDefeated() {
    return this.defeated;
  }

  override getUserLevel(user?: User): number {
    return this.actor?.getUserLevel(user) ?? LEVELS.NONE;
  }

  override prepareDerivedData() {
    this.name ||= this.token?.name ?? this.actor?.name ?? "Unknown";
    this.img ||= this.actor?.img ?? null;
  }

  _getInitiativeFormula() {
    return String(CONFIG.Combat.initiative.formula || boot.system.initiative);
  }

  getInitiativeRoll(formula?: string | null) {
    return Roll.create(formula || this._getInitiativeFormula(), this.actor?.getRollData() ?? {});
  }

  async rollInitiative(formula?: string) {
    return this.update({ initiative: (await this.getInitiativeRoll(formula).evaluate()).total });
  }
}

interface TurnState {
  round: number;
  turn: number | null;
  combatantId: string | null;
}

export class Combat extends Document {
  declare active: boolean;
  declare round: number;
  declare turn: number | null;
  declare combatants: EmbeddedCollection<Combatant>;
  declare turns: Combatant[];
  declare current: TurnState;
  declare previous: TurnState;

  static override documentName = "Combat";

  static override defineSchema() {
    return {
      ...baseFields(),
      ...typeFields("Combat", ["base"]),
      scene: new ForeignDocumentField("Scene"),
      combatants: new EmbeddedCollectionField("Combatant"),
      active: flag(),
      round: whole(0, { min: 0 }),
      turn: whole(null, { min: 0 }),
    };
  }

  get combatant() {
    return this.turn === null ? undefined : this.turns[this.turn];
  }

  get started() {
    return this.round > 0;
  }

  override get visible() {
    return true;
  }

  override prepareDerivedData() {
    this.setupTurns();
  }

  setupTurns() {
    // oxlint-disable-next-line typescript/unbound-method -- Foundry calls the sorter unbound.
    this.turns = this.combatants.contents.sort(this._sortCombatants);
    this.previous = this.current;
    this.current = { round: this.round, turn: this.turn, combatantId: this.combatant?.id ?? null };
    return this.turns;
  }

  _sortCombatants(a: Combatant, b: Combatant) {
    return (b.initiative ?? -Infinity) - (a.initiative ?? -Infinity) || (a.id > b.id ? 1 : -1);
  }

  getCombatantsByActor(actor: Actor) {
    return this.combatants.filter((combatant) =>
      actor.isToken ? combatant.actor === actor : combatant.actorId === actor.id,
    );
  }

  async #advance(hook: string, changes: Data) {
    Hooks.callAll(hook, this, changes, {});
    await this.update(changes);
    return this;
  }

  startCombat() {
    return this.#advance("combatStart", { round: 1, turn: 0 });
  }

  nextRound() {
    return this.#advance("combatRound", { round: this.round + 1, turn: 0 });
  }

  nextTurn() {
    const turn = (this.turn ?? -1) + 1;
    return this.started && turn < this.turns.length
      ? this.#advance("combatTurn", { round: this.round, turn })
      : this.nextRound();
  }

  async rollInitiative(
    ids: string | string[],
    { formula, messageOptions }: { formula?: string; messageOptions?: Data } = {},
  ) {
    const following = this.combatant?.id;
    const [updates, messages]: [Data[], Data[]] = [[], []];
    for (const id of [ids].flat()) {
      const combatant = this.combatants.get(id);
      if (!combatant?.isOwner) continue;
      const roll = await combatant.getInitiativeRoll(formula).evaluate();
      const speaker = ChatMessage.getSpeaker({ actor: combatant.actor, token: combatant.token, alias: combatant.name });
      const data = {
        speaker,
        flavor: `${escapeHTML(combatant.name)} rolls for Initiative!`,
        flags: { core: { initiativeRoll: true } },
      };
      updates.push({ _id: id, initiative: roll.total });
      messages.push((await roll.toMessage(mergeObject(data, messageOptions), { create: false })) as Data);
    }
    await this.updateEmbeddedDocuments("Combatant", updates);
    if (following)
      await this.update({ turn: this.turns.findIndex(({ id }) => id === following) }, { turnEvents: false });
    await ChatMessage.createDocuments(messages);
    return this;
  }

  rollAll(options?: Data) {
    return this.rollInitiative(
      this.combatants.filter(({ initiative }) => initiative === null).map(({ id }) => id),
      options,
    );
  }

  override _onUpdate(changed: Data, options: Data, userId: string) {
    super._onUpdate(changed, options, userId);
    if (options.turnEvents === false || !("round" in changed || "turn" in changed)) return;
    Hooks.callAll("combatTurnChange", this, this.previous, this.current);
    if (game.user.isActiveGM) void this.#runTurnEvents(this.previous, this.current);
  }

  async #runTurnEvents(previous: TurnState, current: TurnState) {
    const [ending, starting] = [previous, current].map(({ combatantId }) => this.combatants.get(combatantId ?? ""));
    const context = ({ round, turn }: TurnState) => ({ round, turn, skipped: false });
    if (ending) await this._onEndTurn(ending, context(previous));
    if (current.round > previous.round) {
      if (previous.round > 0) await this._onEndRound(context(previous));
      await this._onStartRound(context(current));
    }
    if (starting) await this._onStartTurn(starting, context(current));
  }

  async _onEndTurn(_combatant: Combatant, _context: Data) {}
  async _onEndRound(_context: Data) {}
  async _onStartRound(_context: Data) {}
  async _onStartTurn(_combatant: Combatant, _context: Data) {}
}
