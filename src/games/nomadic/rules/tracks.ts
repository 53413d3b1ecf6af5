import { type CardView, defineAction, type Offer } from "../../../kernel/action.ts";
import { rerollable } from "../../../kernel/actions/tables.ts";
import { line } from "../../../kernel/facts.ts";
import { nextOrder } from "../../../kernel/lists.ts";
import { choice, integer, optional, own, reference } from "../../../kernel/shape.ts";
import { refuse, t } from "../../../kernel/text.ts";
import type { Turn } from "../../../kernel/turn.ts";
import { MAX_BOXES, type Nomad, nomad, type Track, TRACKS, trackSize } from "./models.ts";
import { debts, freeBoxes, living, mustChoose, openTracks, type Settings, trackName } from "./state.ts";

export const TRACK_ICONS: Record<Track, string> = { body: "heart-pulse", mind: "brain", gear: "gear", ship: "rocket" };

export function owe(turn: Turn<Nomad>, boxes: number): void {
  const order = nextOrder(turn.system.owed);
  turn.system.owed[turn.id] = { boxes, order, complicated: false, card: turn.id };
  turn.say(line(t("nomadic.owes", { count: boxes }), "triangle-exclamation"));
}

/** The ways to settle one debt: a track, or with all four full, resources or the Choice. */
export function waysToPay(self: Nomad, debt: string, read: Settings): Offer[] {
  const onTrack = (track: Track) => ({ icon: TRACK_ICONS[track], label: trackName(track) });
  if (!mustChoose(self, read)) {
    return [
      ...openTracks(self, read).map((track) => ({ ...onTrack(track), action: "nomadic.mark", input: { track, debt } })),
      { icon: "shuffle", label: t("nomadic.mark.random"), action: "nomadic.mark", input: { track: "random", debt } },
    ];
  }
  const repairs = (self.resources ? TRACKS : []).map((track) => ({
    ...onTrack(track),
    label: t("nomadic.repair.track", { track: trackName(track) }),
    action: "nomadic.repair",
    input: { track },
  }));
  return [
    ...repairs,
    { icon: "forward", label: t("nomadic.pushForward.title"), action: "nomadic.pushForward" },
    { icon: "skull", label: t("nomadic.abandon.title"), action: "nomadic.abandon" },
  ];
}

export function trackOffers(view: CardView<Nomad>): Offer[] {
  const [debt] = debts(view.self.system).find(([, { card }]) => card === view.id) ?? [];
  return debt ? waysToPay(view.self.system, debt, view) : [];
}

/** A full track cannot be picked, and every open one is as likely as the next. */
async function randomTrack(turn: Turn<Nomad>, open: Track[]): Promise<Track | undefined> {
  const { value, fact } = await turn.draw("nomadic.track");
  const drawn = open.find((track) => track === value);
  if (drawn) turn.say(fact);
  return drawn ?? open[open.length > 1 ? (await turn.dice(1, open.length)).total - 1 : 0];
}

export const mark = defineAction({
  id: "nomadic.mark",
  actor: nomad,
  /** Without `debt`, the oldest. */
  input: { track: choice([...TRACKS, "random"]), debt: optional(reference) },
  async run(turn, input) {
    const self = living(turn);
    const key = input.debt ?? debts(self)[0]?.[0] ?? "";
    const debt = own(self.owed, key) ?? refuse("nomadic.refuse.nothingOwed");
    const open = openTracks(self, turn.world);
    const chosen = input.track === "random" ? open.length && (await randomTrack(turn, open)) : input.track;
    const track = (open.length && chosen) || refuse("nomadic.refuse.mustChoose");
    if (!open.includes(track)) refuse("nomadic.refuse.trackFull", { track: trackName(track) });

    const count = Math.min(debt.boxes, freeBoxes(self, track, turn.world));
    self.tracks[track] += count;
    self.lastTrack = track;
    turn.title = t("nomadic.mark.title", { track: trackName(track) });
    // One complication for each check, even when its boxes go on two tracks.
    if (!debt.complicated) turn.say(rerollable((await turn.draw(`nomadic.${track}`)).fact));
    const values = { count, track: trackName(track), marked: self.tracks[track], size: turn.world.setting(trackSize) };
    turn.say(line(t("nomadic.mark.marked", values), TRACK_ICONS[track]));

    if (count === debt.boxes) delete self.owed[key];
    else {
      Object.assign(debt, { boxes: debt.boxes - count, complicated: true, card: turn.id });
      turn.say(line(t("nomadic.owes", { count: debt.boxes }), "triangle-exclamation"));
    }
  },
  offers: trackOffers,
});

export const repair = defineAction({
  id: "nomadic.repair",
  actor: nomad,
  input: { track: choice(TRACKS), boxes: integer(1, MAX_BOXES, 1) },
  run(turn, { track, boxes }) {
    const self = living(turn);
    const name = trackName(track);
    if (boxes > self.tracks[track]) refuse("nomadic.refuse.notMarked", { track: name, count: self.tracks[track] });
    if (boxes > self.resources) refuse("nomadic.refuse.resources", { count: self.resources });
    self.tracks[track] -= boxes;
    self.resources -= boxes;
    turn.say(line(t("nomadic.repair.cleared", { count: boxes, track: name, left: self.resources }), "wrench"));
  },
});
