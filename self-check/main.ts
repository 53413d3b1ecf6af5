import { chat } from "./checks/chat.ts";
import { combat } from "./checks/combat.ts";
import { dice } from "./checks/dice.ts";
import { documents } from "./checks/documents.ts";
import { games } from "./checks/games.ts";
import { packs } from "./checks/packs.ts";
import { page } from "./checks/page.ts";
import { sheets } from "./checks/sheets.ts";
import { users } from "./checks/users.ts";
import { report, show } from "./report.ts";
import { type Result, runCheck } from "./run.ts";

const AREAS = { chat, documents, dice, users, packs, page, sheets, combat, games };

/** The macro is compiled anew for each run, so the mark of a run lives on the page. */
const RUNNING = Symbol.for("waymark.selfCheck");

export async function run(): Promise<string | undefined> {
  if (!game.user.isGM) return void ui.notifications.warn("Only a GM can run the self-check.");
  // A second run would take the first one's roll mode for the user's own, and restore that.
  if (Reflect.get(globalThis, RUNNING)) return void ui.notifications.warn("The self-check is already running.");
  Reflect.set(globalThis, RUNNING, true);
  ui.notifications.info("The self-check is running. Sheets will open and close.");
  const results: Result[] = [];
  try {
    for (const [area, checks] of Object.entries(AREAS)) {
      for (const [claim, check] of Object.entries(checks)) results.push(await runCheck(`${area}: ${claim}`, check));
    }
  } finally {
    Reflect.deleteProperty(globalThis, RUNNING);
  }
  const text = report(results);
  void show(text);
  return text;
}
