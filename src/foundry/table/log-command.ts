import { Refusal, refuse } from "../../kernel/text.ts";
import { typedInChat } from "../bridge.ts";
import { attempt } from "../i18n.ts";
import { actAsCharacter } from "./character.ts";

/** The chat box is already empty when a refusal comes, so the refusal gives the words back. */
const write = (text: string) =>
  actAsCharacter({ action: "log.write", input: { text } }).catch((error: unknown) => {
    if (!(error instanceof Refusal)) throw error;
    refuse("tools.unsent", { reason: error.text, text });
  });

export function registerLogCommand(): void {
  Hooks.on("chatMessage", (_log, message) => {
    const [, words] = /^\s*\/log(?:\s|$)(.*)/is.exec(typedInChat(message)) ?? [];
    if (words !== undefined) void attempt(() => write(words));
    return words === undefined;
  });
}
