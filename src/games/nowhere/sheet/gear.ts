import { itemView } from "../../../foundry/ui/item-view.ts";
import { defineSheet } from "../../../foundry/ui/spec.ts";
import { t, type Text } from "../../../kernel/text.ts";
import { hazardName } from "../rules/hazards.ts";
import { AIDS, type Gear, gear, HAZARDS } from "../rules/models.ts";
import { AID_BONUS } from "../rules/navigation.ts";
import { optionsOf } from "./view.ts";

/** What a piece of gear does, in a few words each. */
export function usesOf({ aid, counters, shared }: Gear): Text[] {
  const hazards = HAZARDS.filter((id) => counters[id]).map(hazardName);
  return [
    ...(aid ? [t("nowhere.gear.aid", { bonus: AID_BONUS[aid] })] : []),
    ...(hazards.length ? [t(shared ? "nowhere.gear.countersAll" : "nowhere.gear.counters", { hazards })] : []),
  ];
}

export const gearSheet = defineSheet(gear, {
  parts: {
    gear: {
      template: "nowhere/gear",
      view: ({ self }) => ({
        ...itemView({ self }),
        aids: optionsOf(AIDS, self.system.aid, (aid) => t(`nowhere.aid.${aid || "none"}`)),
        counters: HAZARDS.map((id) => ({ id, name: hazardName(id), on: self.system.counters[id] })),
      }),
    },
  },
});
