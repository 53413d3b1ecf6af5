import type { Call } from "../../kernel/facts.ts";
import { iconPath, TABLE_ICON } from "../../kernel/model.ts";
import { attempt } from "../i18n.ts";
import { findActor } from "../states.ts";

export interface DraggedAction extends Call {
  type: "WaymarkAction";
  actor: string;
  label: string;
}

async function assign({ actor, action, input, label }: DraggedAction, slot: number): Promise<void> {
  const call = [actor || null, action, input].map((value) => JSON.stringify(value)).join(", ");
  const command = `const { act, warn } = game.system.api;\nawait act(${call}).catch(warn);`;
  const data = {
    name: label || action,
    type: "script",
    img: findActor(actor)?.img ?? iconPath(TABLE_ICON),
    command,
  } as const;
  const macro = game.macros.find((each) => each.isAuthor && each.command === command) ?? (await Macro.create(data));
  if (macro) await game.user.assignHotbarMacro(macro, slot);
}

export function registerHotbar(): void {
  Hooks.on("hotbarDrop", (_bar, dropped, slot) => {
    const data = dropped as unknown as DraggedAction;
    if (data.type !== "WaymarkAction") return true;
    void attempt(() => assign(data, Number(slot)));
    return false;
  });
}
