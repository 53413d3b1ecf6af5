import { canSee } from "../kernel/card.ts";
import { type Manuscript, toHtml, toMarkdown } from "../kernel/export.ts";
import { readLog } from "../kernel/log.ts";
import { fileName, refuse, t } from "../kernel/text.ts";
import type { Viewer } from "../kernel/world.ts";
import { gmService } from "./ask-gm.ts";
import { gameOfType, loadPlay } from "./game.ts";
import { escapeEnriched, notify, say } from "./i18n.ts";
import { findActor, logOf, readerFor, stateOf } from "./states.ts";
import { unhurried } from "./unhurried.ts";

/** The entries that all of `readers` may see. */
async function manuscript(actor: Actor.Implementation, reader: Viewer, ...others: Viewer[]): Promise<Manuscript> {
  if (!actor.testUserPermission(game.user, "OBSERVER")) refuse("action.notOwner", { actor: actor.name });
  const words = (await loadPlay(gameOfType(actor.type)))?.sheets[actor.type]?.manuscript?.(stateOf(actor));
  const entries = await unhurried(
    readLog(logOf(actor), reader).filter((entry) => others.every((other) => canSee(entry, other))),
  );
  return {
    title: say(words?.title ?? t("log.export.title", { name: actor.name })),
    opening: say(words?.opening ?? ""),
    closing: say(words?.closing ?? ""),
    entries: entries.reverse(),
  };
}

const joined = async (pieces: Iterable<string>) => (await unhurried(pieces)).join("");

export const logMarkdown = async (actor: Actor.Implementation) =>
  joined(toMarkdown(await manuscript(actor, game.user), say));

export async function downloadLog(actor: Actor.Implementation): Promise<void> {
  foundry.utils.saveDataToFile(await logMarkdown(actor), "text/markdown", fileName(actor.name, "md"));
}

async function createJournal(data: { user: string; actor: string; name: string; content: string }) {
  const user = game.users.get(data.user);
  if (!user || !readerFor(user).may("observe", data.actor)) {
    refuse("action.notOwner", { actor: findActor(data.actor)?.name ?? "" });
  }
  const { name, content } = data;
  const journal = await JournalEntry.create({
    name,
    ownership: { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.NONE, [user.id]: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER },
    pages: [{ name, type: "text", text: { content } }],
  });
  return journal?.id ?? refuse("action.notSaved");
}

const askForJournal = gmService("journal", createJournal);

/** A plain Player cannot create a journal entry, so a GM's client does it for them. */
export async function exportToJournal(actor: Actor.Implementation): Promise<void> {
  // Every GM can read any journal entry, so rolls that the user made to themselves stay out.
  const text = await manuscript(actor, game.user, { id: "", isGM: true });
  const content = await joined(toHtml(text, say, escapeEnriched));
  const data = { user: game.user.id, actor: actor.uuid, name: text.title, content };
  const id = await (game.user.hasPermission("JOURNAL_CREATE") ? createJournal(data) : askForJournal(data));
  notify("info", t("log.export.saved", { name: text.title }));
  void game.journal.get(id)?.sheet?.render(true);
}
