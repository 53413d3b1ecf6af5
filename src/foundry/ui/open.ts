import { refuse } from "../../kernel/text.ts";
import { findActor } from "../states.ts";
import type { ScreenApplication } from "./application.ts";

export async function openSheet(uuid: string, local: Record<string, unknown> = {}): Promise<void> {
  const sheet = (findActor(uuid) ?? refuse("action.actorGone")).sheet as unknown as ScreenApplication;
  await sheet.render({ force: true, local });
}
