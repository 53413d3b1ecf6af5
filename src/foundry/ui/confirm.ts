import type { Text } from "../../kernel/text.ts";
import { say } from "../i18n.ts";

export async function confirmed(title: Text, question: Text): Promise<boolean> {
  const content = `<p>${foundry.utils.escapeHTML(say(question))}</p>`;
  return !!(await foundry.applications.api.DialogV2.confirm({ window: { title: say(title) }, content }));
}
