import type { ActorState } from "../../../kernel/model.ts";
import { t } from "../../../kernel/text.ts";
import type { Reader } from "../../../kernel/world.ts";
import type { Community } from "../rules/models.ts";
import { partyOf } from "../rules/state.ts";
import { encounterOf, tallyOf, yetToRoll } from "../rules/tally.ts";

/** The encounter as both sheets show it. */
export function tracker(read: Reader, home: ActorState<Community> | undefined) {
  const encounter = encounterOf(home?.system);
  if (!home || !encounter) return false;
  const tally = tallyOf(encounter);
  const track = (id: "successes" | "failures", tone: string) => ({
    tone,
    value: tally[id],
    max: encounter[id],
    label: t(`sojourners.tally.${id}`, { value: tally[id], max: encounter[id] }),
  });
  return {
    title: encounter.name || t("sojourners.encounter.title"),
    tracks: [track("successes", "good"), track("failures", "bad")],
    ending: tally.ending && {
      tone: tally.ending === "won" ? "good" : "bad",
      text: t(`sojourners.tally.${tally.ending}`),
    },
    waiting: yetToRoll(encounter, partyOf(read, home)).map(({ name }) => name),
  };
}
