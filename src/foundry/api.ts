// `game.system.api`. Macros pass anything, so each argument is checked.
import type { Call } from "../kernel/facts.ts";
import { reference } from "../kernel/shape.ts";
import { refuse } from "../kernel/text.ts";
import { gameOfKey, loadPlay } from "./game.ts";
import { notify, readable } from "./i18n.ts";
import { logMarkdown } from "./log-export.ts";
import { act, settle } from "./pipeline/act.ts";
import { findActor, readerFor } from "./states.ts";

function actorFrom(given: unknown): Actor.Implementation {
  const uuid = given instanceof Actor ? given.uuid : given;
  return (typeof uuid === "string" && findActor(uuid)) || refuse("input.actor");
}

function messageFrom(given: unknown): ChatMessage.Implementation {
  const id = given instanceof ChatMessage ? given.id : given;
  return (typeof id === "string" && game.messages.get(id)) || refuse("action.notACard");
}

const keyFrom = (given: unknown, name: string) => reference.parse(given, ["api", name]);

const call =
  <A extends unknown[], R>(work: (...args: A) => Promise<R>) =>
  async (...args: A): Promise<R> => {
    try {
      return await work(...args);
    } catch (error) {
      throw readable(error);
    }
  };

export const api = {
  act: call((actor: unknown, action: unknown, input?: Call["input"], options?: { card?: unknown }) => {
    const from = options?.card ? (messageFrom(options.card).id ?? undefined) : undefined;
    return act(actor === null ? "" : actorFrom(actor).uuid, { action: keyFrom(action, "action"), input }, { from });
  }),
  undo: call((message: unknown) => settle("undo", messageFrom(message))),
  draw: call((key: unknown) => act("", { action: "table.draw", input: { table: keyFrom(key, "key") } })),
  /** Shows the user why a call was refused: `api.act(…).catch(api.warn)`. */
  warn: (error: unknown) => notify("warn", error instanceof Error ? error.message : String(error)),
  exportLog: call((actor: unknown) => logMarkdown(actorFrom(actor))),
  odds: call(async (name: unknown, input: unknown) => {
    const id = keyFrom(name, "odds");
    const query = (await loadPlay(gameOfKey(id)))?.odds?.find((each) => each.id === id);
    return (query ?? refuse("odds.unknown", { name: id })).answer(input, readerFor(game.user));
  }),
};
