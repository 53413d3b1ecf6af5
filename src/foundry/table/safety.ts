// The pause card, and the table's lines and veils. Both go through the GM's client, so they carry no player's name.
import { defineSetting } from "../../kernel/model.ts";
import { choice, LIMITS, list, record, text, type Value } from "../../kernel/shape.ts";
import { refuse, t } from "../../kernel/text.ts";
import { gmService, reachableGM } from "../ask-gm.ts";
import { cardOf } from "../documents/card-data.ts";
import { notify } from "../i18n.ts";
import { act } from "../pipeline/act.ts";
import { inTurn } from "../pipeline/queue.ts";
import { readSetting, writeSetting } from "../settings.ts";

export const TOPIC_KINDS = ["line", "veil"] as const;
const MAX_TOPICS = 200;

const topic = record({ kind: choice(TOPIC_KINDS), text: text(LIMITS.line, { required: true }) });
export type Topic = Value<typeof topic>;

export const topics = defineSetting("topics", record({ list: list(topic, MAX_TOPICS) }));

export const changeTopics = gmService("topics", (change: { topic: Topic; keep: boolean }) =>
  inTurn("topics", async () => {
    const wanted = topic.parse(change.topic, ["topic"]);
    const isOther = (each: Topic) => each.kind !== wanted.kind || each.text.toLowerCase() !== wanted.text.toLowerCase();
    const others = readSetting(topics).list.filter(isOther);
    if (change.keep && others.length >= MAX_TOPICS) refuse("safety.full", { max: MAX_TOPICS });
    await writeSetting(topics, { list: change.keep ? [...others, wanted] : others });
    return null;
  }),
);

const postPause = () => act("", { action: "safety.pause" }).then(() => null);
const askToPause = gmService("pause", postPause);

export const raisePause = () => (reachableGM() ? askToPause(null).catch(postPause) : postPause());

/** The chat may be closed or scrolled away. */
export function announcePauses(): void {
  Hooks.on("createChatMessage", (message) => {
    if (cardOf(message)?.action === "safety.pause") notify("warn", t("safety.pause.line"));
  });
}
