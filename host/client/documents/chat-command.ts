import { isV14 } from "../boot.ts";
import { CHAT_MODES, MODE_KEY, type Audience } from "../config.ts";
import { CONST } from "../constants.ts";
import { Roll } from "../dice/roll.ts";
import { h } from "../dom.ts";
import { game } from "../game.ts";
import { Hooks } from "../hooks.ts";
import { ChatMessage } from "./chat-message.ts";

const ROLL_COMMANDS: [RegExp, Audience | undefined][] = [
  [/^r(oll)?$/, undefined],
  [/^(pr|publicroll)$/, "public"],
  [/^gmr(oll)?$/, "gm"],
  [/^(br(oll)?|blindroll)$/, "blind"],
  [/^(sr|selfroll)$/, "self"],
];

const plainText = (message: string) =>
  isV14 && message.startsWith("<p>") ? new DOMParser().parseFromString(message, "text/html").body.textContent : message;

/** What the chat box sends for some typed text. On v14 it is a rich text editor, and sends HTML. */
export function fromChatBox(typed: string) {
  const text = typed.trim();
  return isV14 && text ? `<p>${h("p", {}, text).innerHTML.replaceAll("\n", "<br>")}</p>` : text;
}

/** Posts what a user typed into the chat box. `log` is what the hook receives as the chat log. */
export async function processMessage(typed: string, log?: unknown) {
  const message = typed.trim();
  const speaker = ChatMessage.getSpeaker();
  if (!message || !Hooks.call("chatMessage", log, message, { speaker, user: game.user.id })) return undefined;
  const [, command, rest = ""] = /^\/(\S+)\s*([^]*)$/.exec(plainText(message)) ?? [];
  if (command === undefined) {
    return ChatMessage.create({ content: message.replaceAll("\n", "<br>"), style: CONST.CHAT_MESSAGE_STYLES.OOC });
  }
  const known = ROLL_COMMANDS.find(([pattern]) => pattern.test(command.toLowerCase()));
  if (!known) throw new Error(`/${command} is not a valid chat message command.`);
  const [formula = "", flavor] = rest.split("#");
  const mode = Object.keys(CHAT_MODES).find((name) => CHAT_MODES[name]?.audience === known[1]);
  return Roll.create(formula, game.user.character?.getRollData()).toMessage({ speaker, flavor }, { [MODE_KEY]: mode });
}
