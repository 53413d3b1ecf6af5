import { remembering } from "../kernel/remember.ts";
import { Refusal, type Text, type Translate, translator } from "../kernel/text.ts";

let current: Translate | undefined;

/** A page keeps one language, and Foundry walks a dotted path for each look-up. */
const lookUp = remembering(5000, (key: string) => {
  const found: unknown = game.i18n.localize(`WAYMARK.${key}`);
  return typeof found === "string" && found !== `WAYMARK.${key}` ? found : undefined;
});

export const say = (text: Text) => (current ??= translator(game.i18n.lang, lookUp))(text);

/** Foundry turns `[[/r 1d6]]` and `@UUID[…]` into links wherever they lie whole in one text node. */
export const escapeEnriched = (text: string) => foundry.utils.escapeHTML(text).replaceAll("[", "<span>[</span>");

export const readable = (error: unknown) => (error instanceof Refusal ? new Error(say(error.text)) : error);

/** Runs what a click asked for, and tells the user if it is refused. True if it went through. */
export async function attempt(work: () => unknown): Promise<boolean> {
  try {
    await work();
    return true;
  } catch (error) {
    if (error instanceof Refusal) notify("warn", error.text);
    else {
      console.error(error);
      notify("error", error instanceof Error ? error.message : String(error));
    }
    return false;
  }
}

export function notify(level: "info" | "warn" | "error", text: Text): void {
  // Cores differ on whether a notification is read as HTML. Without angle brackets it is text in each.
  ui.notifications[level](say(text).replaceAll("<", "‹").replaceAll(">", "›"));
}
