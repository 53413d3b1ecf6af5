import { escapeHTML, mergeObject, type Data } from "../../common/objects.ts";
import { TextEditor } from "../applications/text-editor.ts";
import { CONFIG, MODE_KEY } from "../config.ts";
import { ArrayField } from "../data/nested-fields.ts";
import { DocumentUUIDField, HTMLField } from "../data/value-fields.ts";
import { Roll } from "../dice/roll.ts";
import { notifications } from "../notifications.ts";
import { ChatMessage } from "./chat-message.ts";
import { chatMode } from "./chat-mode.ts";
import type { EmbeddedCollection } from "./document-collection.ts";
import { Document } from "./document.ts";
import { baseFields, directoryFields, EmbeddedCollectionField, flag, image, text, whole } from "./fields.ts";
import { fromUuid } from "./uuid.ts";

const MOST_DEPTH = 5;
const MOST_REROLLS = 10_000;

export class TableResult extends Document {
  declare description: string;
  declare documentUuid: string | null;
  declare range: [number, number];
  declare weight: number;
  declare drawn: boolean;

  static override documentName = "TableResult";

  static override defineSchema() {
    return {
      ...baseFields(),
      type: text({ choices: ["text", "document"], initial: "text" }),
      name: text(),
      img: image(),
      description: new HTMLField(),
      documentUuid: new DocumentUUIDField(),
      weight: whole(1),
      range: new ArrayField(whole(0), { min: 2, max: 2 }),
      drawn: flag(),
    };
  }

  async getHTML() {
    const name = escapeHTML(this.name);
    const heading = this.documentUuid ? `@UUID[${this.documentUuid}]{${name}}` : name && `<strong>${name}</strong>`;
    return TextEditor.enrichHTML(`${heading}<div class="description">${this.description}</div>`);
  }
}

interface Draw {
  roll: Roll;
  results: TableResult[];
}

export class RollTable extends Document {
  declare description: string;
  declare formula: string;
  declare replacement: boolean;
  declare displayRoll: boolean;
  declare results: EmbeddedCollection<TableResult>;

  static override documentName = "RollTable";

  static override defineSchema() {
    return {
      ...directoryFields(),
      img: image("icons/svg/d20-grey.svg"),
      description: new HTMLField(),
      results: new EmbeddedCollectionField("TableResult"),
      formula: text(),
      replacement: flag(true),
      displayRoll: flag(true),
    };
  }

  getResultsForRoll(value: number) {
    return this.results.filter(({ drawn, range: [low, high] }) => !drawn && value >= low && value <= high);
  }

  async normalize() {
    let high = 0;
    const results = this.results.map(({ id, weight }) => ({ _id: id, range: [high + 1, (high += weight)] }));
    return this.update({ results, formula: `1d${high}` });
  }

  async #canHit(roll: Roll) {
    const ends = await Promise.all([roll.reroll({ minimize: true }), roll.reroll({ maximize: true })]);
    const [least = 0, most = 0] = ends.map(({ total }) => total);
    return this.results.some(({ drawn, range: [low, high] }) => !drawn && low <= most && high >= least);
  }

  async roll({
    roll: given,
    recursive = true,
    _depth = 0,
  }: { roll?: Roll; recursive?: boolean; _depth?: number } = {}): Promise<Draw> {
    if (_depth > MOST_DEPTH) throw new Error(`Maximum recursion depth exceeded when drawing from RollTable ${this.id}`);
    if (!this.formula) await this.normalize();
    let roll = given ?? Roll.create(this.formula);
    let results: TableResult[] = [];
    const reachable = await this.#canHit(roll);
    for (let tries = 0; reachable && results.length === 0 && tries < MOST_REROLLS; tries++) {
      roll = await roll.reroll();
      results = this.getResultsForRoll(roll.total ?? 0);
    }
    if (results.length === 0) notifications.warn("There are no available results which can be drawn from this table.");
    const followed: TableResult[] = [];
    for (const result of results) {
      const inner = recursive && result.type === "document" ? await fromUuid(result.documentUuid) : null;
      followed.push(...(inner instanceof RollTable ? (await inner.roll({ _depth: _depth + 1 })).results : [result]));
    }
    return { roll, results: followed };
  }

  async draw(options: Partial<Draw> & { recursive?: boolean; displayChat?: boolean } = {}) {
    const { roll, results } = options.results?.length ? (options as Draw) : await this.roll(options);
    if (!this.replacement && !this.pack) {
      const own = results.filter(({ parent }) => parent === this);
      await this.updateEmbeddedDocuments(
        "TableResult",
        own.map(({ id }) => ({ _id: id, drawn: true })),
      );
    }
    if (results.length > 0 && options.displayChat !== false) {
      await this.toMessage(results, { roll, messageOptions: { [MODE_KEY]: chatMode(options) } });
    }
    return { roll, results };
  }

  async toMessage(
    results: TableResult[],
    { roll, messageData, messageOptions }: { roll?: Roll; messageData?: Data; messageOptions?: Data } = {},
  ) {
    const rows = await Promise.all(results.map(async (result) => `<li>${await result.getHTML()}</li>`));
    const dice = roll && this.displayRoll ? await roll.render() : "";
    const data = {
      flavor: `Draws a result from the ${escapeHTML(this.name)} table.`,
      speaker: ChatMessage.getSpeaker(),
      rolls: roll ? [roll] : [],
      sound: roll ? CONFIG.sounds.dice : null,
      content: `<div class="table-draw">${dice}<ul class="table-results">${rows.join("")}</ul></div>`,
      flags: { core: { RollTable: this.id } },
    };
    return ChatMessage.create(mergeObject(data, messageData), messageOptions);
  }
}
