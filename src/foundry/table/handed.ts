// A blank character that a GM has handed to a player opens on that player's screen, once.
import { attempt } from "../i18n.ts";
import { flagOf } from "../library.ts";
import { openSheet } from "../ui/open.ts";

export function openIfHanded(actor: Actor.Implementation): void {
  if (flagOf(actor, "handedTo") !== game.user.id || !actor.isOwner) return;
  void attempt(() =>
    Promise.all([openSheet(actor.uuid), actor.update({ flags: { waymark: { handedTo: "" } } } as never)]),
  );
}
