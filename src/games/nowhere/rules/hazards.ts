import { defineAction } from "../../../kernel/action.ts";
import { sum } from "../../../kernel/dice.ts";
import { type Face, heading, line } from "../../../kernel/facts.ts";
import { choice, integer, optional } from "../../../kernel/shape.ts";
import { meets, type TargetTest } from "../../../kernel/target.ts";
import { fieldName, t } from "../../../kernel/text.ts";
import type { Turn } from "../../../kernel/turn.ts";
import type { Reader } from "../../../kernel/world.ts";
import { type Domain, domain, type Hazard, HAZARDS, MAX, rations, type Traveller } from "./models.ts";
import { gearOf, type Member, openParty, partyOf } from "./party.ts";
import { shiftDomain } from "./storm.ts";
import { spend } from "./supplies.ts";
import { rollTest, testOf } from "./test.ts";
import { suffer } from "./traveller.ts";

export const hazardName = (hazard: Hazard) => fieldName(["domain", "hazards", hazard]);

/** Toxic Air allows no test. */
export function hazardTest(read: Reader, hazard: Exclude<Hazard, "toxic">, self: Traveller): TargetTest {
  const { forma, anima } = self.attributes;
  return {
    cold: testOf(read, forma, 10 + 2 * self.chill),
    heat: testOf(read, forma, 12),
    storm: testOf(read, anima, 14),
    flux: testOf(read, forma + self.skills.athletics, 12),
  }[hazard];
}

/** The UUIDs of those who have a counter in place. */
export function protectedFrom(read: Reader, system: Domain, hazard: Hazard): Set<string> {
  const party = partyOf(read, system);
  const counters = (member: Member) => gearOf(member).filter((item) => item.system.counters[hazard]);
  const all = system.countered[hazard] || party.flatMap(counters).some((item) => item.system.shared);
  return new Set(party.filter((member) => all || counters(member).length).map(({ uuid }) => uuid));
}

/** A test each hour, and each failure raises the TN. The hours' dice are thrown together. */
async function freeze(turn: Turn<Domain>, member: Member, hours: number): Promise<void> {
  const self = member.system;
  const { count, sides, modifier } = hazardTest(turn.world, "cold", self);
  const { faces } = await turn.dice(hours * count, sides);
  const dice: Face[] = [];
  let failures = 0;
  for (let hour = 0; hour < hours; hour++) {
    const { target } = hazardTest(turn.world, "cold", self);
    const thrown = faces.slice(hour * count, (hour + 1) * count);
    const tone = meets(sum(thrown) + modifier, target) ? "good" : "bad";
    const from = t(`nowhere.hazard.${tone}`, { target });
    dice.push(...thrown.map((face): Face => ({ sides, face, tone, from })));
    if (tone === "good") continue;
    failures++;
    self.chill = Math.min(self.chill + 1, MAX.harm);
  }
  turn.say({ kind: "dice", label: t("nowhere.hazard.hourly", { name: member.name, modifier }), dice });
  suffer(turn, member, "wounds", failures);
}

const daysIn = (hours: number) => Math.ceil(hours / 24);

async function expose(turn: Turn<Domain>, hazard: Hazard, member: Member, hours: number, fall: number) {
  if (hazard === "cold") return freeze(turn, member, hours);
  if (hazard === "toxic") return suffer(turn, member, "wounds", hours);
  for (let tests = hazard === "heat" ? daysIn(hours) : 1; tests > 0; tests--) {
    const { passed } = await rollTest(turn, hazardTest(turn.world, hazard, member.system), member.name);
    if (!passed) suffer(turn, member, hazard === "storm" ? "fractures" : "wounds", hazard === "flux" ? fall : 1);
  }
}

async function face(turn: Turn<Domain>, hazard: Hazard, hours: number, fall: number): Promise<void> {
  const party = openParty(turn);
  const safe = protectedFrom(turn.world, turn.system, hazard);
  const names = party.filter(({ uuid }) => safe.has(uuid)).map(({ name }) => name);
  if (names.length) turn.say(line(t("nowhere.hazard.protected", { names }), "shield-halved"));
  for (const member of party) {
    if (!safe.has(member.uuid)) await expose(turn, hazard, member, hours, fall);
    else if (hazard === "cold") member.system.chill = 0;
  }
  if (hazard !== "storm") return;
  await shiftDomain(turn);
  // One test for each storm: it has now passed.
  turn.system.hazards.storm = false;
}

const titleOf = (hazard: Hazard, count: number) =>
  hazard === "storm" || hazard === "flux"
    ? hazardName(hazard)
    : t("nowhere.hazard.lasting", { hazard: hazardName(hazard), count });

/** The day's active hazards. Gravity Flux tests only those who move. */
export async function faceHazards(turn: Turn<Domain>): Promise<void> {
  const { hazards, exposure, fallDamage, today } = turn.system;
  if (!hazards.cold) for (const { system } of openParty(turn)) system.chill = 0;
  for (const each of HAZARDS.filter((id) => hazards[id] && (id !== "flux" || today.moving))) {
    turn.say(heading(titleOf(each, exposure)));
    await face(turn, each, exposure, fallDamage);
  }
}

export const hazard = defineAction({
  id: "nowhere.hazard",
  actor: domain,
  needs: "gm",
  input: { hazard: choice(HAZARDS), hours: integer(1, 72, 1), damage: optional(integer(0, 99)) },
  async run(turn, { hazard: id, hours, damage }) {
    turn.title = titleOf(id, hours);
    await face(turn, id, hours, damage ?? turn.system.fallDamage);
    // While the heat is active, camp already takes double water.
    if (id !== "heat" || turn.system.hazards.heat) return;
    spend(turn, { food: 0, water: openParty(turn).length * turn.world.setting(rations) * daysIn(hours) });
  },
});
