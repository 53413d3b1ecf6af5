// The rules know the pack's backgrounds by their English names, which are not the ones that every user types.
import { say } from "../../../foundry/i18n.ts";
import type { Controls } from "../../../foundry/ui/spec.ts";
import type { Call } from "../../../kernel/facts.ts";
import { fold } from "../../../kernel/shape.ts";
import { content } from "../../../kernel/text.ts";
import { pastedLine } from "../rules/create.ts";
import { background, type Sojourner } from "../rules/models.ts";
import { renameBackgrounds } from "../rules/stat-block.ts";
import type { scoutLocal } from "./view.ts";

type Sheet = Controls<Sojourner, typeof scoutLocal>;

function storedName(sheet: Sheet, typed: string): string {
  const { self, packItems } = sheet.view();
  const known = [...Object.values(self.items), ...Object.values(packItems)];
  const isMeant = (name: string) => fold(say(content(name))) === fold(typed);
  return known.find(({ type, name }) => type === background.type && isMeant(name))?.name ?? typed;
}

export const typedNameHandlers = {
  withBackground: (sheet: Sheet, { call, background: typed }: { call: Call; background: string }) =>
    sheet.act({ ...call, input: { ...call.input, background: storedName(sheet, typed) } }),
  withStatBlock(sheet: Sheet, { call, line }: { call: Call; line: string }) {
    const renamed = renameBackgrounds(pastedLine.parse(line, [call.action, "line"]), (name) => storedName(sheet, name));
    return sheet.act({ ...call, input: { ...call.input, line: renamed } });
  },
};
