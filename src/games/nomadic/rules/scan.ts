import { type CardView, defineAction, type Offer } from "../../../kernel/action.ts";
import { same } from "../../../kernel/changes.ts";
import { type Fact, line } from "../../../kernel/facts.ts";
import { choice, LIMITS, optional, own, reference, text } from "../../../kernel/shape.ts";
import type { Row } from "../../../kernel/tables.ts";
import { content, refuse, t } from "../../../kernel/text.ts";
import type { Turn } from "../../../kernel/turn.ts";
import { MAX_RESOURCES, type Nomad, nomad, type Planet } from "./models.ts";
import { LINES, linesOf, looksOf, type Scanner, SCANNER_NAMES, SCANNERS, scannersOf } from "./scan-lines.ts";
import { living } from "./state.ts";

export const MAX_PLANETS = 500;

/** A planet's scan, with a reroll on each scanner and line. `shown` gives a line's fact. */
export function scanFacts(id: string, planet: Planet, shown: (line: string) => Fact): Fact[] {
  const again = (part: string) => ({ action: "nomadic.rescan", input: { planet: id, part } });
  const reading = (name: string): Fact => ({ ...shown(name), again: again(name) });
  return [
    reading("planet"),
    ...scannersOf(planet).flatMap((scanner): Fact[] => [
      { kind: "heading", text: t(`group.nomadic.${scanner}`), again: again(scanner) },
      ...SCANNERS[scanner].map(reading),
    ]),
  ];
}

/** A line that stays as it is: the card's own fact, which shows its die, or else one made from the atlas. */
async function keptLine(turn: Turn, table: string, name: string): Promise<Fact> {
  const onCard = turn.facts.find(
    (fact) => fact.kind === "row" && fact.table === table && same(fact.name, [content(name)]),
  );
  return onCard ?? { kind: "row", table, label: content((await turn.tables(table))[0].label), name: content(name) };
}

/** Draws the given lines and any that the planet then lacks, and reports the whole planet. */
async function survey(turn: Turn<Nomad>, id: string, planet: Planet, redraw: readonly string[]): Promise<void> {
  async function read(name: string): Promise<Fact> {
    const known = planet.lines[name];
    if (known && !redraw.includes(name)) return keptLine(turn, `nomadic.${name}`, known.name);
    // Only a single line's reroll asks for physical dice.
    const drawn = await turn.draw(`nomadic.${name}`, { bulk: !same(redraw, [name]) });
    planet.lines[name] = { name: drawn.name, value: drawn.value };
    return drawn.fact;
  }
  // The first line decides which others there are.
  const facts = new Map([["planet", await read("planet")]]);
  for (const name of linesOf(planet).slice(1)) facts.set(name, await read(name));
  for (const name of Object.keys(planet.lines)) if (!facts.has(name)) delete planet.lines[name];

  turn.title = t("nomadic.scan.title", { planet: planet.name });
  turn.memo = { planet: id };
  const shown = scanFacts(id, planet, (name) => facts.get(name) as Fact);
  turn.facts = [{ kind: "art", art: "planet", data: looksOf(id, planet) }, ...shown];
}

export const canScavenge = (self: Nomad, planet: Planet) =>
  !self.abandoned && !planet.scavenged && planet.jumps === self.jumps;

function leaveOffer({ self, card }: CardView<Nomad>): Offer[] {
  const id = String(card.memo.planet);
  const planet = own(self.system.atlas, id);
  if (!planet || !canScavenge(self.system, planet)) return [];
  return [{ label: t("nomadic.leave.button"), icon: "box-open", action: "nomadic.leave", input: { planet: id } }];
}

/** Newest first. */
export const planetsOf = (self: Nomad) => Object.entries(self.atlas).sort(([, a], [, b]) => b.number - a.number);

/** By id or name; without either, the newest that `fits`. */
function findPlanet(self: Nomad, wanted: string | undefined, fits = (_: Planet) => true): [string, Planet] {
  const named = ([id, { name }]: [string, Planet]) => id === wanted || name.toLowerCase() === wanted?.toLowerCase();
  const found = planetsOf(self).find((entry) => (wanted ? named(entry) : fits(entry[1])));
  return found ?? refuse(wanted ? "nomadic.refuse.noSuchPlanet" : "nomadic.refuse.noPlanet", { planet: wanted ?? "" });
}

export const scan = defineAction({
  id: "nomadic.scan",
  actor: nomad,
  input: { name: text(LIMITS.name) },
  async run(turn, input) {
    const self = living(turn);
    const known = planetsOf(self);
    if (known.length >= MAX_PLANETS) refuse("nomadic.refuse.atlasFull", { max: MAX_PLANETS });
    const number = (known[0]?.[1].number ?? 0) + 1;
    const { jumps, currentSystem: systemName } = self;
    const name = input.name || `${systemName.slice(0, LIMITS.name - 10) || "NOD"}-${number}`;
    const planet = { name, notes: "", number, systemName, jumps, lines: {}, scavenged: false };
    self.atlas[turn.id] = planet;
    await survey(turn, turn.id, planet, []);
  },
  offers: leaveOffer,
});

export const rescan = defineAction({
  id: "nomadic.rescan",
  actor: nomad,
  card: "new-or-continued",
  input: { planet: optional(reference), part: choice([...LINES, ...SCANNER_NAMES]) },
  async run(turn, input) {
    const [id, planet] = findPlanet(living(turn), input.planet);
    const lines: readonly string[] = SCANNERS[input.part as Scanner] ?? [input.part];
    if (!linesOf(planet).includes(lines[0] ?? "")) refuse("nomadic.refuse.lifeless", { planet: planet.name });
    await survey(turn, id, planet, lines);
  },
  offers: leaveOffer,
});

/** The number in the row's name decides, so that a GM's own table says what it gives. */
export const resourcesIn = ({ name, value }: Row) => Number(/\d+/.exec(name)?.[0] ?? value) || 0;

export const leave = defineAction({
  id: "nomadic.leave",
  actor: nomad,
  input: { planet: optional(reference) },
  async run(turn, input) {
    const self = living(turn);
    const [, planet] = findPlanet(self, input.planet, (each) => canScavenge(self, each));
    if (!canScavenge(self, planet)) refuse("nomadic.refuse.left", { planet: planet.name });
    const found = await turn.draw("nomadic.resources");
    planet.scavenged = true;
    self.resources = Math.min(MAX_RESOURCES, self.resources + resourcesIn(found));
    turn.title = t("nomadic.leave.title", { planet: planet.name });
    turn.say(found.fact, line(t("nomadic.leave.hold", { count: self.resources }), "cubes-stacked"));
  },
});

export const forget = defineAction({
  id: "nomadic.forget",
  actor: nomad,
  input: { planet: reference },
  run(turn, input) {
    const [id, planet] = findPlanet(turn.system, input.planet);
    delete turn.system.atlas[id];
    turn.say(line(planet.name, "trash"));
  },
});
