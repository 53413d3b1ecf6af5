import { levelAt } from "../../src/games/sojourners/rules/experience.ts";
import { CHECKS } from "../../src/games/sojourners/rules/state.ts";
import { openEncounter } from "../../src/games/sojourners/rules/tally.ts";

export const cast = [
  { key: "home", owners: [], type: "community", name: "The Reedwater Folk", observers: true },
  { key: "first", owners: ["player1"], type: "sojourner", name: "Odval" },
  { key: "second", owners: ["player2"], type: "sojourner", name: "Tam" },
];

export const setUp = ({ home: community, first, second }) => [
  {
    actor: first,
    action: "sojourners.create",
    input: { background: "herder", gear: "prepared", hardiness: "roll", community },
  },
  { actor: second, action: "sojourners.paste", input: { line: "Tam (1HD SV 7 MV 10, musician)", community } },
];

export function move(random, { home, first, second }, actors) {
  const upTo = (most) => 1 + Math.floor(random() * most);
  const oneOf = (list) => list[upTo(list.length) - 1];
  const actor = oneOf([first, second]);
  const { system, items } = actors[actor];
  const held = (type) => oneOf(Object.keys(items).filter((id) => items[id].type === type));
  const mine = (name, input = {}) => ({ actor, action: `sojourners.${name}`, input });
  const ours = (name, input, gmOnly = false) => ({ ...mine(name, input), actor: home, gmOnly });
  const check = mine("check", { check: oneOf(CHECKS), background: oneOf(["", held("sojournerBackground")]) });
  const spell = held("sojournerSpell");
  const rare = [
    mine("leave"),
    mine("rest"),
    ours("transport", { kind: oneOf(["pony", "wagon"]) }),
    ours("strike", { find: oneOf(Object.keys(actors[home].system.finds)) ?? "none" }),
    ours("closeEncounter", {}, true),
  ];
  return oneOf([
    check,
    check,
    system.community ? check : mine("join", { community: home }),
    openEncounter(actors[home].system) ? check : ours("encounter", { successes: upTo(4), failures: upTo(3) }, true),
    spell ? mine("cast", { spell, successes: upTo(2) }) : mine("findSpell"),
    oneOf([ours("hazard", { dice: oneOf([1, 2, 4]), half: random() < 0.5 }, true), ours("camp")]),
    oneOf([ours("discover", { name: "A ford" }), ours("donate", { gp: upTo(900) })]),
    oneOf([ours("homecoming", {}, true), mine("background", { background: oneOf(["herder", "fisher"]) })]),
    oneOf(rare),
  ]);
}

const total = (numbers) => numbers.reduce((sum, number) => sum + number, 0);

function faultsOfScout({ system: { hardiness, community }, items }, actors) {
  const level = hardiness.dice.length;
  const backgrounds = Object.values(items).filter(({ type }) => type === "sojournerBackground");
  return {
    "hardiness is out of range": hardiness.value < 0 || hardiness.value > total(hardiness.dice),
    "below the community's level": community && level < levelAt(actors[community].system.xp),
    "too many backgrounds": total(backgrounds.map(({ system }) => system.bonus - 1)) > 1 + Math.floor(level / 3),
  };
}

function faultsOfCommunity({ system }) {
  const [encounter, another] = Object.values(system.encounters);
  const results = Object.values(encounter?.results ?? {});
  return {
    "two encounters": another,
    "checks counted past the end": results.length >= encounter?.successes + encounter?.failures,
  };
}

export const invariants = (actors) =>
  Object.values(actors).flatMap((actor) =>
    Object.entries(actor.system.hardiness ? faultsOfScout(actor, actors) : faultsOfCommunity(actor))
      .filter(([, found]) => found)
      .map(([fault]) => `${actor.name}: ${fault}`),
  );
