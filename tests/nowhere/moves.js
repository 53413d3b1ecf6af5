import { trueHex } from "../../src/games/nowhere/rules/bearings.ts";
import { colOf, hexAt, hexName, rowOf } from "../../src/games/nowhere/rules/hexes.ts";
import { BRUSHES } from "../../src/games/nowhere/rules/mapmaking.ts";
import { HARMS, HAZARDS } from "../../src/games/nowhere/rules/models.ts";

export const cast = [
  { key: "domain", owners: [], type: "domain", name: "The Far Reach", system: { food: 300, water: 300 } },
  { key: "first", owners: ["player1"], from: "nowhere.wren" },
  { key: "second", owners: ["player2"], type: "traveller", name: "Odo" },
];

export const setUp = ({ domain, first, second }) => [
  { actor: second, action: "nowhere.create", input: { calling: "porter", gear: ["rope"] } },
  { actor: domain, action: "nowhere.generate", input: { cols: 16, rows: 16, seed: "reach" } },
  ...[first, second].map((traveller) => ({ actor: domain, action: "nowhere.join", input: { traveller } })),
];

export function move(random, uuids, actors) {
  const pick = (options) => options[Math.floor(random() * options.length)];
  const { cols, rows, day, today, points } = actors[uuids.domain].system;
  const hex = () => hexName(hexAt(Math.floor(random() * cols), Math.floor(random() * rows)));
  const traveller = pick([uuids.first, uuids.second]);
  const on = (actor, more) => (action, input) => ({ actor, action: `nowhere.${action}`, input, ...more });
  const [own, party, trickster] = [on(traveller), on(uuids.domain), on(uuids.domain, { gmOnly: true })];
  const forced = random() < 0.2;
  return pick([
    party("plan", { to: hex(), via: random() < 0.3 ? [hex()] : [] }),
    party("travel", { day, forced }),
    party("travel", { day, forced }),
    party("step", { day, step: today.step, forced }),
    own("test", { attribute: pick(["forma", "anima"]), skill: pick(["", "survival"]), target: pick([8, 12, 16]) }),
    pick([
      party("rest", { hours: pick([1, 4, 8, 24]), day }),
      party("restock", { to: pick(["food", "water"]) }),
      party("discover", {}),
      own("dream", {}),
    ]),
    pick([
      trickster("hazard", { hazard: pick(HAZARDS), hours: pick([1, 3]) }),
      trickster("paint", { brush: pick(BRUSHES), hexes: [hex()] }),
      trickster("unpaint", { brush: "open", hexes: [hex()], before: ["f"] }),
      trickster(pick(["place", "placeSecretly"]), { hex: hex() }),
      trickster("pin", { hex: hex(), name: "Cairn", kind: "landmark", known: true }),
      trickster("unpin", { point: pick(Object.keys(points)) ?? "none" }),
    ]),
    pick([
      party(pick(["join", "join", "join", "leave", "appoint"]), { traveller }),
      own("addTrait", { kind: "skills", name: "Lore" }),
      own("removeTrait", { kind: "skills", trait: "Lore" }),
      random() < 0.1
        ? trickster("generate", { cols: pick([9, 16]), rows: 16, seed: hex() })
        : party("join", { traveller }),
    ]),
  ]);
}

function ofDomain(system) {
  const { cols, rows, terrain, believed, points, party, food, water } = system;
  const hexes = [believed.hex, trueHex(system), ...Object.values(points).flatMap(({ hex, shown }) => [hex, shown])];
  return [
    cols > 0 && hexes.some((hex) => colOf(hex) >= cols || rowOf(hex) >= rows) && "something is off the map",
    Object.keys(terrain).length !== rows && "rows are missing",
    Object.values(terrain).some((row) => row.length !== cols || /[^ofhmsaw]/i.test(row)) && "a row is malformed",
    new Set(party).size < party.length && "someone is in the party twice",
    Math.min(food, water) < 0 && "supplies are below 0",
  ];
}

const ofTraveller = (system) => [HARMS.some((harm) => system[harm].value < 0) && "a counter is below 0"];

export const invariants = (actors) =>
  Object.values(actors).flatMap(({ name, system }) =>
    ("terrain" in system ? ofDomain : ofTraveller)(system).flatMap((broken) => (broken ? `${name}: ${broken}` : [])),
  );
