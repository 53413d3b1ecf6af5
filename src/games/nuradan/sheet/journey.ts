import { loadOf } from "../rules/load.ts";
import { conOf, MAX_LEVEL, settings } from "../rules/models.ts";
import { partyOf } from "../rules/state.ts";
import { DAY, dayAt, partyTime, WATCHES, watchesUntil, watchName } from "../rules/time.ts";
import type { CharacterView } from "./view.ts";

const ICONS = ["cloud-sun", "sun", "tree", "fire", "moon", "star"];

export function journey(view: CharacterView) {
  const time = partyTime(view);
  const { sinceCamp, level } = view.self.system;
  const span = view.setting(settings.campDays);
  const days = Math.floor(sinceCamp / DAY);
  return {
    isGM: view.user.isGM,
    day: dayAt(time),
    watches: WATCHES.map((_, i) => {
      return { name: watchName(i), icon: ICONS[i], now: i === time % DAY, ahead: watchesUntil(i, time) };
    }),
    days,
    clock: span > 0 && { left: span - (days % span), gone: days % span, span },
    topLevel: level >= MAX_LEVEL,
    party: partyOf(view)
      .filter(({ uuid }) => view.may("observe", uuid))
      .map((member) => ({
        uuid: member.uuid,
        name: member.name,
        level: member.system.level,
        con: conOf(member.system),
        load: loadOf(member),
        days: Math.floor(member.system.sinceCamp / DAY),
      })),
  };
}
