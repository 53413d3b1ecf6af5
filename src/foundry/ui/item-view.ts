import type { ActorState } from "../../kernel/model.ts";
import { content } from "../../kernel/text.ts";
import { say } from "../i18n.ts";

/** An item's fields, with the name and notes that it brought from a pack in the reader's language. */
export const itemView = ({ self: { name, img, system } }: { self: ActorState<{ notes: string }> }) => ({
  ...system,
  img,
  name: say(content(name)),
  notes: say(content(system.notes)),
});
