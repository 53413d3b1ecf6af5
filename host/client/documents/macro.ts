import type { Data } from "../../common/objects.ts";
import { boot } from "../boot.ts";
import { game } from "../game.ts";
import { notifications } from "../notifications.ts";
import { processMessage } from "./chat-command.ts";
import { ChatMessage } from "./chat-message.ts";
import { Document } from "./document.ts";
import { directoryFields, ForeignDocumentField, image, text } from "./fields.ts";

const AsyncFunction = async function () {}.constructor as new (
  ...source: string[]
) => (...args: unknown[]) => Promise<unknown>;

export class Macro extends Document {
  declare command: string;

  static override documentName = "Macro";

  static override defineSchema() {
    return {
      ...directoryFields(),
      type: text({ choices: ["script", "chat"], initial: "chat" }),
      author: new ForeignDocumentField("User", { initial: boot.user }),
      img: image("icons/svg/dice-target.svg"),
      scope: text({ initial: "global" }),
      command: text(),
    };
  }

  get isAuthor() {
    return this._source.author === boot.user;
  }

  get canExecute() {
    return this.visible;
  }

  async execute(scope: Data = {}) {
    if (!this.canExecute) return void notifications.warn(`You do not have permission to execute Macro "${this.name}".`);
    if (this.type === "chat") return processMessage(this.command);
    const { character } = game.user;
    const names = { speaker: ChatMessage.getSpeaker(), actor: character, token: null, character, scope, ...scope };
    return new AsyncFunction(...Object.keys(names), `{${this.command}\n}`).apply(this, Object.values(names));
  }
}
