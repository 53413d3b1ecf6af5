import { SKILLS, TRACKS } from "../../src/games/nomadic/rules/models.ts";
import { LIKELIHOODS, SITUATIONS } from "../../src/games/nomadic/rules/oracles.ts";
import { LINES, linesOf, SCANNER_NAMES } from "../../src/games/nomadic/rules/scan-lines.ts";

export const cast = [
  { key: "first", owners: ["player1"], from: "nomadic.ilse" },
  { key: "second", owners: ["player1", "player2"], type: "nomad", name: "Tomas" },
];

export const setUp = ({ second }) => [
  { actor: second, action: "nomadic.create", input: { d10: "muscle", d8: "dash", d6: "skulk" } },
];

export function move(random, uuids, actors) {
  const pick = (options) => options[Math.floor(random() * options.length)];
  const actor = pick(Object.values(uuids));
  const { owed, atlas, entryDue, tracks } = actors[actor].system;
  const mark = ["mark", { track: pick([...TRACKS, "random"]) }];
  const check = ["check", { skill: pick([...SKILLS, "determination"]) }];
  const owes = Object.keys(owed).length > 0;
  const full = TRACKS.every((track) => tracks[track] === 4);
  const [action, input] = pick([
    ...(owes ? [mark, mark, mark, mark, mark] : [check, check, check]),
    ...(owes && full ? [[random() < 0.01 ? "abandon" : "pushForward", {}]] : []),
    ...(entryDue ? [["logEntry", { text: "Still here." }]] : []),
    check,
    ["focus", {}],
    ["risk", { situation: pick(SITUATIONS) }],
    ["ask", { likelihood: pick(LIKELIHOODS) }],
    ["repair", { track: pick(TRACKS) }],
    pick([
      ["scan", {}],
      ["leave", {}],
      ["rescan", { part: pick([...LINES, ...SCANNER_NAMES]) }],
      ["forget", { planet: pick(Object.keys(atlas)) ?? "none" }],
    ]),
  ]);
  return { actor, action: `nomadic.${action}`, input };
}

export function invariants(actors) {
  return Object.values(actors).flatMap(({ name, system: { skills, tracks, atlas } }) =>
    [
      Object.values(skills).some(({ initial, current }) => current > initial || current < 4) && "a die is out of range",
      Object.values(tracks).some((marked) => marked < 0 || marked > 4) && "a track is out of range",
      Object.values(atlas).some(
        (planet) => String(Object.keys(planet.lines).sort()) !== String(linesOf(planet).sort()),
      ) && "a planet has the wrong lines",
    ].flatMap((broken) => (broken ? `${name}: ${broken}` : [])),
  );
}
