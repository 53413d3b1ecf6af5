import { escapeHTML, messageOf, type Data } from "../../common/objects.ts";
import { TextEditor } from "../applications/text-editor.ts";
import { boot, isV14 } from "../boot.ts";
import { CONFIG, MODE_KEY } from "../config.ts";
import { ArrayField, SchemaField } from "../data/nested-fields.ts";
import { DocumentIdField, HTMLField, StringField } from "../data/value-fields.ts";
import { Roll } from "../dice/roll.ts";
import { h, iconButton } from "../dom.ts";
import { game } from "../game.ts";
import { Hooks } from "../hooks.ts";
import { deprecated } from "../strict.ts";
import type { Actor } from "./actor.ts";
import { applyMode, chatMode } from "./chat-mode.ts";
import { Document } from "./document.ts";
import { baseFields, flag, ForeignDocumentField, text, typeFields, whole } from "./fields.ts";
import type { TokenDocument } from "./scene.ts";
import type { User } from "./user.ts";

interface Speaker {
  scene?: string | null;
  actor?: string | null;
  token?: string | null;
  alias?: string;
}

class RollField extends StringField {
  override _cast(value: unknown) {
    return typeof value === "string" ? value : JSON.stringify(value);
  }

  override _validateType(value: unknown) {
    if (!(JSON.parse(value as string) as Data).evaluated)
      this.fail("Roll objects added to a ChatMessage must be evaluated");
  }
}

export class ChatMessage extends Document {
  declare author: User | null;
  declare content: string;
  declare flavor: string;
  declare timestamp: number;
  declare speaker: Speaker;
  declare whisper: string[];
  declare blind: boolean;
  declare rolls: Roll[];

  static override documentName = "ChatMessage";

  static override defineSchema() {
    const ids = { scene: new DocumentIdField(), actor: new DocumentIdField(), token: new DocumentIdField() };
    return {
      ...baseFields(),
      ...typeFields("ChatMessage", ["base"]),
      style: whole(0, { choices: [0, 1, 2, 3] }),
      author: new ForeignDocumentField("User", { initial: boot.user }),
      timestamp: whole(0, { initial: () => Date.now() }),
      flavor: new HTMLField(),
      content: new HTMLField(),
      speaker: new SchemaField({ ...ids, alias: new StringField() }),
      whisper: new ArrayField(new DocumentIdField()),
      blind: flag(),
      rolls: new ArrayField(new RollField()),
      sound: text({ nullable: true, initial: null }),
      emote: flag(),
    };
  }

  static applyRollMode(data: Data, mode?: string) {
    if (!isV14) return applyMode(data, mode);
    deprecated("ChatMessage.applyRollMode", "applyMode");
    return applyMode(data, mode?.replace(/roll$/, ""));
  }

  static {
    if (isV14) Object.assign(this, { applyMode });
  }

  static getWhisperRecipients(name: string) {
    if (/^(gm|dm)$/i.test(name)) return game.users.filter((user) => user.isGM);
    return game.users.filter((user) =>
      /^players$/i.test(name) ? !user.isGM : user.name.toLowerCase() === name.toLowerCase(),
    );
  }

  static getSpeaker(given: { actor?: Actor | null; token?: TokenDocument | null; alias?: string } = {}): Speaker {
    const token = given.token ?? given.actor?.token;
    const actor = token?.actor ?? given.actor ?? game.user.character;
    const alias = given.alias ?? token?.name ?? actor?.name ?? game.user.name;
    return { scene: token?.parent?.id ?? null, actor: actor?.id ?? null, token: token?.id ?? null, alias };
  }

  static getSpeakerActor({ scene, token, actor }: Speaker = {}) {
    return game.scenes.get(scene ?? "")?.tokens.get(token ?? "")?.actor ?? game.actors.get(actor ?? "") ?? null;
  }

  get speakerActor() {
    return ChatMessage.getSpeakerActor(this.speaker);
  }

  get alias() {
    return this.speaker.alias || (this.speakerActor?.name ?? this.author?.name ?? "");
  }

  get isAuthor() {
    return this._source.author === boot.user;
  }

  get isRoll() {
    return this.rolls.length > 0;
  }

  /** Everyone sees that a private roll was made, though not what it was. */
  override get visible() {
    return this.whisper.length === 0 || this.isRoll || this.isAuthor || this.whisper.includes(boot.user);
  }

  get isContentVisible() {
    if (!this.isRoll || this.whisper.length === 0) return this.visible;
    return this.whisper.includes(boot.user) || (this.isAuthor && !this.blind);
  }

  override prepareDerivedData() {
    this.rolls = (this._source.rolls as string[]).flatMap((json) => {
      try {
        return Roll.fromJSON(json);
      } catch (error) {
        console.error(`A roll of message ${this.id} could not be rebuilt: ${messageOf(error)}`);
        return [];
      }
    });
  }

  getRollData() {
    return this.speakerActor?.getRollData() ?? {};
  }

  override async _preCreate(data: Data, options: Data, user: User) {
    if ((await super._preCreate(data, options, user)) === false) return false;
    if (options.rollMode || options[MODE_KEY])
      this.updateSource(applyMode({ whisper: this.whisper }, chatMode(options)));
    if (this.isRoll && !("sound" in data)) this.updateSource({ sound: CONFIG.sounds.dice });
    return undefined;
  }

  async renderHTML({ canDelete = game.user.isGM } = {}): Promise<HTMLElement> {
    const shown = this.isContentVisible;
    const author = this.author?.name ?? "";
    const flavor = shown ? this.flavor : `${escapeHTML(author)} privately rolled some dice`;
    const recipients = this.whisper.map((id) => game.users.get(id)?.name).join(", ");
    const classes = ["chat-message message flexcol", recipients && "whisper", this.blind && "blind"];
    const time = new Date(this.timestamp).toLocaleTimeString([], { timeStyle: "short" });
    const element = h(
      "li",
      { class: classes.filter(Boolean).join(" "), "data-message-id": this.id },
      h(
        "header",
        { class: "message-header flexrow" },
        h("span", { class: "message-sender" }, shown ? this.alias : author),
        h(
          "span",
          { class: "message-metadata" },
          h("time", { class: "message-timestamp" }, time),
          canDelete && iconButton("Delete message", "trash", () => this.delete(), { class: "icon message-delete" }),
        ),
        shown && recipients && h("span", { class: "whisper-to" }, `To: ${recipients}`),
        flavor && h("span", { class: "flavor-text", html: flavor }),
      ),
      h("div", { class: "message-content", html: await contentOf(this) }),
    );
    Hooks.callAll("renderChatMessageHTML", this, element, { message: this.toObject(), author: this.author });
    return element;
  }
}

async function contentOf(message: ChatMessage): Promise<string> {
  const isPrivate = !message.isContentVisible;
  if (message.isRoll && (isPrivate || !/<\w/.test(message.content))) {
    return (await Promise.all(message.rolls.map((roll) => roll.render({ isPrivate })))).join("");
  }
  return TextEditor.enrichHTML(message.content, {
    rollData: message.getRollData(),
    secrets: message.speakerActor?.isOwner,
  });
}
