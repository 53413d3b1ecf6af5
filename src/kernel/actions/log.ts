import { defineAction } from "../action.ts";
import { canSee } from "../card.ts";
import { quote } from "../facts.ts";
import { isChapter, isOwnWords } from "../prose.ts";
import { documentName } from "../model.ts";
import { LIMITS, reference, text } from "../shape.ts";
import { refuse } from "../text.ts";
import type { Turn } from "../turn.ts";

const words = text(LIMITS.note, { required: true });

const write = defineAction({
  id: "log.write",
  actor: "any",
  input: { text: words },
  run: (turn, input) => turn.say(quote(input.text)),
});

const chapter = defineAction({
  id: "log.chapter",
  actor: "any",
  card: "none",
  logged: true,
  input: { text: documentName },
  run(turn, input) {
    turn.title = input.text;
  },
});

function visibleEntry(turn: Turn, id: string) {
  const entry = turn.world.logEntry(turn.actor.uuid, id);
  return entry && canSee(entry, turn.world.user) ? entry : refuse("log.gone");
}

/** Rewrites a chapter's title or an entry's own words; an entry without any gains them. */
const edit = defineAction({
  id: "log.edit",
  actor: "any",
  card: "none",
  input: { entry: reference, text: words },
  run(turn, input) {
    const entry = visibleEntry(turn, input.entry);
    const index = entry.facts.findIndex(isOwnWords);
    if (isChapter(entry)) entry.title = documentName.parse(input.text, ["log.chapter", "text"]);
    else if (index < 0) entry.note = input.text;
    else entry.facts[index] = quote(input.text);
    turn.logEdits.push({ actor: turn.actor.uuid, id: entry.id, report: entry });
  },
});

const remove = defineAction({
  id: "log.remove",
  actor: "any",
  card: "none",
  input: { entry: reference },
  run(turn, input) {
    turn.logEdits.push({ actor: turn.actor.uuid, id: visibleEntry(turn, input.entry).id });
  },
});

export const logActions = [write, chapter, edit, remove];
