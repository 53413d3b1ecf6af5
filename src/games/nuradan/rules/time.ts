// Each character keeps its own clock, and one action of the GM's moves the whole party's.
import { defineAction } from "../../../kernel/action.ts";
import { line } from "../../../kernel/facts.ts";
import type { ActorState } from "../../../kernel/model.ts";
import { flag, integer } from "../../../kernel/shape.ts";
import { refuse, t } from "../../../kernel/text.ts";
import type { Turn } from "../../../kernel/turn.ts";
import type { Reader } from "../../../kernel/world.ts";
import { hurt, isCritical, restore } from "./health.ts";
import { type Character, character, settings } from "./models.ts";
import { partyOf } from "./state.ts";

export const WATCHES = ["morning", "noon", "afternoon", "evening", "night", "dawn"] as const;
export const DAY = WATCHES.length;

export const partyTime = (reader: Reader) => Math.max(0, ...partyOf(reader).map(({ system }) => system.time));

export const watchName = (time: number) => t(`nuradan.watch.${WATCHES[time % DAY]}`);

export const dayAt = (time: number) => Math.floor(time / DAY) + 1;

export const timeText = (time: number) => t("nuradan.time", { day: dayAt(time), watch: watchName(time) });

/** From 1 to 6: the present Watch next comes round in a day. */
export const watchesUntil = (watch: number, time: number) => DAY - ((time + DAY - watch) % DAY);

export function openParty(turn: Turn): ActorState<Character>[] {
  const party = partyOf(turn.world).map(({ uuid }) => turn.open(uuid, character));
  return party.length ? party : refuse("nuradan.refuse.noParty");
}

function moveClocks(turn: Turn, watches: number): ActorState<Character>[] {
  const time = partyTime(turn.world) + watches;
  const party = openParty(turn);
  for (const { system } of party) system.time = time;
  turn.say(line(timeText(time), "clock"));
  return party;
}

export const advance = defineAction({
  id: "nuradan.advance",
  actor: "none",
  needs: "gm",
  logged: false,
  input: { watches: integer(0, 360, 0), days: integer(0, 360, 0) },
  run(turn, input) {
    const watches = input.watches + input.days * DAY || refuse("nuradan.refuse.noTime");
    const span = turn.world.setting(settings.campDays) * DAY;
    for (const member of moveClocks(turn, watches)) {
      const before = member.system.sinceCamp;
      member.system.sinceCamp += watches;
      const missed = span && Math.floor((before + watches) / span) - Math.floor(before / span);
      if (!missed) continue;
      const count = Math.floor((before + watches) / DAY);
      turn.say(line(t("nuradan.advance.noCamp", { name: member.name, count }), "campground"));
      hurt(turn, member, missed);
      turn.logs.add(member.uuid);
    }
  },
});

export const camp = defineAction({
  id: "nuradan.camp",
  actor: character,
  /** `safe` is a night in a safe spot, which also restores CON. */
  input: { safe: flag() },
  run(turn, { safe }) {
    turn.system.sinceCamp = 0;
    turn.say(line(t("nuradan.camp.rested"), "campground"));
    if (!safe) return;
    turn.title = t("nuradan.camp.safe");
    restore(turn, turn.actor);
  },
});

/** The whole party camps until the next Morning. */
export const campParty = defineAction({
  id: "nuradan.campParty",
  actor: "none",
  needs: "gm",
  logged: false,
  input: { safe: flag() },
  run(turn, { safe }) {
    const party = moveClocks(turn, watchesUntil(0, partyTime(turn.world)));
    turn.say(line(t("nuradan.camp.rested"), "campground"));
    if (safe) turn.title = t("nuradan.campParty.safe");
    for (const member of party) {
      member.system.sinceCamp = 0;
      turn.logs.add(member.uuid);
      if (isCritical(member.system)) turn.say(line(t("nuradan.refuse.critical", { name: member.name }), "skull"));
      else if (safe) restore(turn, member);
    }
  },
});
