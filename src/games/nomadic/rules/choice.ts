// Make a Choice.
import { defineAction } from "../../../kernel/action.ts";
import { line, quote, verdict } from "../../../kernel/facts.ts";
import { each, LIMITS, text } from "../../../kernel/shape.ts";
import { refuse, t } from "../../../kernel/text.ts";
import type { Turn } from "../../../kernel/turn.ts";
import { type Nomad, nomad, TRACKS } from "./models.ts";
import { living, mustChoose } from "./state.ts";

function choose(turn: Turn<Nomad>): Nomad {
  const self = living(turn);
  if (!mustChoose(self, turn.world)) refuse("nomadic.refuse.noChoice");
  return Object.assign(self, { owed: {}, risk: { level: "", card: "" }, entryDue: true });
}

export const causeOfDeath = ({ lastTrack }: Nomad) => t(`nomadic.abandon.cause.${lastTrack || "unknown"}`);

export const systemName = (jumps: number, name: string) => name || t("nomadic.unnamedSystem", { number: jumps + 1 });

export const pushForward = defineAction({
  id: "nomadic.pushForward",
  actor: nomad,
  input: { system: text(LIMITS.name) },
  run(turn, { system }) {
    const self = choose(turn);
    self.tracks = each(TRACKS, () => 0);
    self.jumps += 1;
    self.currentSystem = system;
    turn.say(verdict("mixed", t("nomadic.pushForward.arrived", { system: systemName(self.jumps, system) })));
    turn.say(line(t("nomadic.pushForward.cleared"), "forward"));
  },
});

export const abandon = defineAction({
  id: "nomadic.abandon",
  actor: nomad,
  input: {},
  run(turn) {
    choose(turn).abandoned = true;
    turn.say(verdict("bad", t("nomadic.abandon.ended")), line(causeOfDeath(turn.system), "skull"));
  },
});

export const logEntry = defineAction({
  id: "nomadic.logEntry",
  actor: nomad,
  input: { text: text(LIMITS.note, { required: true }) },
  run(turn, input) {
    const self = turn.system;
    if (!self.entryDue) refuse("nomadic.refuse.noEntryDue");
    self.entryDue = false;
    if (self.abandoned) turn.title = t("nomadic.logEntry.last");
    turn.say(quote(input.text));
  },
});
