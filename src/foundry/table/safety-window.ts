import { t } from "../../kernel/text.ts";
import { defineWindow } from "../ui/spec.ts";
import { gamesInPlay } from "./games-in-play.ts";
import { latestSteps, rewind } from "./rewind.ts";
import { changeTopics, raisePause, type Topic, TOPIC_KINDS, topics } from "./safety.ts";

export const spec = () =>
  defineWindow({
    local: { line: "", veil: "" },
    watchesOthers: true,
    parts: {
      safety: {
        template: "table/safety",
        view: (view) => ({
          isGM: view.user.isGM,
          lists: TOPIC_KINDS.map((kind) => ({
            kind,
            title: t(`safety.${kind}`),
            hint: t(`safety.${kind}Hint`),
            typed: view.local[kind],
            presets: kind === "veil" ? gamesInPlay().flatMap(({ veils = [] }) => veils) : [],
            topics: view.setting(topics).list.filter((topic) => topic.kind === kind),
          })),
        }),
      },
      rewind: {
        template: "table/rewind",
        view: (view) => ({
          steps: latestSteps().map(({ message: { id }, card }) => ({
            id,
            title: card.title,
            who: view.actor(card.actor)?.name,
          })),
        }),
      },
    },
    handlers: {
      pause: raisePause,
      add: (_, topic: Topic) => changeTopics({ topic, keep: true }),
      remove: (_, topic: Topic) => changeTopics({ topic, keep: false }),
      rewind: (_, { card }: { card: string }) => rewind(card),
    },
  });
