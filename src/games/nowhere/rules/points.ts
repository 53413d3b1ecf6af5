// Points of interest: the party's discoveries, and the Trickster's own places and notes.
import { defineAction } from "../../../kernel/action.ts";
import { line } from "../../../kernel/facts.ts";
import { documentName } from "../../../kernel/model.ts";
import { choice, flag, LIMITS, own, reference, text } from "../../../kernel/shape.ts";
import { refuse, t } from "../../../kernel/text.ts";
import type { Turn } from "../../../kernel/turn.ts";
import { trueHex } from "./bearings.ts";
import { hexName, hexNamed } from "./hexes.ts";
import { type Domain, domain, MAX, POINTS } from "./models.ts";
import { checkLeader } from "./party.ts";

const isFull = ({ points }: Domain) => Object.keys(points).length >= MAX.points;

export async function makeDiscovery(turn: Turn<Domain>): Promise<void> {
  const self = turn.system;
  const { fact, value, name } = await turn.draw("nowhere.discovery");
  turn.say(fact);
  if (value === "nothing") return;
  if (isFull(self)) return turn.say(line(t("nowhere.discover.unpinned", { max: MAX.points }), "map-pin"));
  self.points[turn.world.newId()] = {
    hex: trueHex(self),
    shown: self.believed.hex,
    kind: POINTS.find((kind) => kind === value) ?? "find",
    name: name.trim().slice(0, LIMITS.name) || "?",
    notes: "",
    known: true,
  };
  turn.say(line(t("nowhere.discover.pinned", { hex: hexName(self.believed.hex) }), "map-pin"));
}

export const discover = defineAction({
  id: "nowhere.discover",
  actor: domain,
  needs: "observe",
  input: {},
  run(turn) {
    checkLeader(turn, undefined);
    return turn.system.cols ? makeDiscovery(turn) : refuse("nowhere.refuse.noMap");
  },
});

export const pin = defineAction({
  id: "nowhere.pin",
  actor: domain,
  needs: "gm",
  card: "none",
  input: { hex: reference, name: documentName, kind: choice(POINTS, "note"), notes: text(LIMITS.note), known: flag() },
  run({ system, world }, input) {
    const hex = hexNamed(system, input.hex);
    if (isFull(system)) refuse("nowhere.refuse.full", { max: MAX.points });
    system.points[world.newId()] = { ...input, hex, shown: hex };
  },
});

export const unpin = defineAction({
  id: "nowhere.unpin",
  actor: domain,
  needs: "gm",
  card: "none",
  input: { point: reference },
  run({ system }, { point }) {
    if (!own(system.points, point)) refuse("input.noField", { field: point });
    delete system.points[point];
  },
});
