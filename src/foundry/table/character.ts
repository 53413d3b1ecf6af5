// Whose action it is, when a link, a command or a window does not say.
import type { Call } from "../../kernel/facts.ts";
import { refuse } from "../../kernel/text.ts";
import { findAction, findModel } from "../game.ts";
import { act } from "../pipeline/act.ts";
import { openScreens } from "../ui/redraw.ts";

/** The sheet opened last, or else the user's assigned character, or else the only one that they own. */
export function characterFor(types?: string[]): string | undefined {
  const fits = (actor: unknown): actor is Actor.Implementation =>
    actor instanceof Actor &&
    actor.isOwner &&
    !actor.pack &&
    !!findModel(actor.type) &&
    (types?.includes(actor.type) ?? true);
  const open = [...openScreens].map(({ subject }) => subject.document).reverse();
  const owned = game.actors.filter(fits);
  return [...open, game.user.character, owned.length === 1 && owned[0]].find(fits)?.uuid;
}

export async function actAsCharacter(call: Call) {
  const { actor } = await findAction(call.action);
  const uuid = characterFor(Array.isArray(actor) ? actor.map(({ type }) => type) : undefined);
  return act(uuid ?? (actor === "none" ? "" : refuse("tools.noCharacter")), call);
}
