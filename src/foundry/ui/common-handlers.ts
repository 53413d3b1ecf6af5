import { t } from "../../kernel/text.ts";
import { attempt } from "../i18n.ts";
import { downloadLog, exportToJournal } from "../log-export.ts";
import { confirmed } from "./confirm.ts";
import { openSheet } from "./open.ts";
import type { Screen } from "./screen.ts";

const actorOf = ({ subject }: Screen) => subject.document as Actor.Implementation;

/** The handlers that every sheet has. */
export const commonHandlers: Record<string, (screen: Screen, input: never) => unknown> = {
  openActor: (_, { uuid }: { uuid: string }) => openSheet(uuid),
  openItem: (screen, { item }: { item: string }) => actorOf(screen).items.get(item)?.sheet?.render(true),
  pickImage(screen) {
    const document = actorOf(screen);
    const callback = (img: string) => void attempt(() => document.update({ img }));
    return new foundry.applications.apps.FilePicker.implementation({
      type: "image",
      current: document.img ?? "",
      callback,
    }).browse();
  },
  downloadLog: (screen) => downloadLog(actorOf(screen)),
  exportToJournal: (screen) => exportToJournal(actorOf(screen)),
  async removeEntry(screen, input: { entry: string }) {
    if (await confirmed(t("log.remove.title"), t("log.remove.question")))
      await screen.act({ action: "log.remove", input });
  },
};
