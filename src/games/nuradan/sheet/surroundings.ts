// Who and what is at the table, beyond the sheet's own actor.
import { cardAt, cardOf } from "../../../foundry/documents/card-data.ts";
import { canSee } from "../../../kernel/card.ts";
import { beings, npc } from "../rules/models.ts";
import { openRollOf } from "../rules/open-roll.ts";
import { partyOf } from "../rules/state.ts";
import { picksOn } from "../rules/throw.ts";
import type { BeingView, Draft } from "./view.ts";

const RECENT_MESSAGES = 30;
const REPEATABLE_MESSAGES = 300;

/** The party, whoever is in plain sight in the combat or on the active scene, and the NPCs that this user knows. */
export function others(view: BeingView): { uuid: string; name: string }[] {
  const tokens = game.scenes.active?.tokens.contents ?? [];
  const present = [...(game.combat?.combatants.contents ?? []), ...tokens].flatMap(({ actor, name, hidden }) =>
    actor && (view.user.isGM || !hidden) && beings.some(({ type }) => type === actor.type)
      ? [{ uuid: actor.uuid, name: name || actor.name }]
      : [],
  );
  // An unlinked token's UUID ends in that of the actor that it copies.
  const hasToken = (uuid: string) => present.some((each) => each.uuid.endsWith(uuid));
  const known = view.actors(npc).filter(({ uuid }) => view.may("observe", uuid) && !hasToken(uuid));
  const everyone = [...present, ...partyOf(view), ...known].filter(({ uuid }) => uuid !== view.self.uuid);
  const names = new Map(everyone.map(({ uuid, name }) => [uuid, name]));
  return [...Map.groupBy(names, ([, name]) => name).values()].flatMap((alike) =>
    alike.map(([uuid, name], i) => ({ uuid, name: alike.length > 1 ? `${name} ${i + 1}` : name })),
  );
}

export function openRollAt({ user }: BeingView, id: string) {
  const card = cardAt(id);
  return card?.status === "done" && canSee(card, user) ? openRollOf(card) : undefined;
}

export const openRolls = (view: BeingView) =>
  game.messages.contents.slice(-RECENT_MESSAGES).flatMap(({ id }) => {
    const open = openRollAt(view, id);
    return open ? [{ card: id, open }] : [];
  });

/** The actor's last pool in the chat. One's own blind roll counts: its picks are no secret. */
export function lastPool({ self, user }: BeingView): Draft | undefined {
  for (const message of game.messages.contents.slice(-REPEATABLE_MESSAGES).reverse()) {
    const card = cardOf(message);
    const picks = card && (card.by === user.id || canSee(card, user)) && picksOn(card, self.uuid);
    if (picks) return { ...picks, stitches: picks.stitches.join(", ") };
  }
  return undefined;
}
