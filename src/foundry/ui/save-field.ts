import { valueAt } from "../../kernel/changes.ts";
import { documentName } from "../../kernel/model.ts";
import { shapeAt } from "../../kernel/shape.ts";
import { refuse } from "../../kernel/text.ts";
import { modelOf } from "../game.ts";
import { inTurn } from "../pipeline/queue.ts";

export type Control = HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement;
type SheetDocument = Actor.Implementation | Item.Implementation;

export const valueOf = (control: Control) =>
  control.type === "checkbox" ? (control as HTMLInputElement).checked : control.value;

/** Saves the one field that `name` gives: `name`, or a path such as `system.pronouns`. */
export function saveField(document: SheetDocument, name: string, given: unknown): Promise<void> {
  const [root, ...path] = name.split(".");
  const shape = root === "name" ? documentName : shapeAt(modelOf(document.type).shape, path);
  const value = (shape ?? refuse("input.noField", { field: name })).parse(given, [
    document.type,
    ...(path.length ? path : [name]),
  ]);
  // In the actor's queue, so that a click that follows the typing finds the new value.
  return inTurn((document.parent ?? document).uuid, async () => {
    const stored = valueAt(document._source, name.split("."));
    if (stored === undefined) refuse("input.noField", { field: name });
    if (stored === value) return;
    const saved = await (document as Actor.Implementation).update({ [name]: value }).catch(() => undefined);
    if (!saved) refuse("action.notSaved");
  });
}
