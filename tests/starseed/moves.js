import { ATTRIBUTES } from "../../src/games/starseed/rules/models.ts";
import { TASKS } from "../../src/games/starseed/rules/odds.ts";

export const cast = [
  { key: "pip", owners: ["player1"], from: "starseed.pip" },
  { key: "bolt", owners: ["player1", "player2"], type: "robot", name: "Bolt" },
];

export const setUp = ({ bolt }) => [
  {
    actor: bolt,
    action: "starseed.create",
    input: { pincers: 5, sensors: 3, circuits: 1, spark: 4, origin: "random", vocation: "random" },
  },
];

export function move(random, uuids, actors) {
  const any = (list) => list[Math.floor(random() * list.length)];
  const actor = any(Object.values(uuids));
  const moves = [
    ...TASKS.map((task) => ["attempt", { attribute: any(ATTRIBUTES), task }]),
    [any(["scene", "story"]), {}],
    ["endScene", { text: "I planted a bean." }],
    ["tire", { amount: any([1, 1, 3]) }],
  ];
  const [name, input] = !actors[actor].system.energy.value && random() < 0.5 ? ["sunrise", {}] : any(moves);
  return { actor, action: `starseed.${name}`, input };
}

export function invariants(actors) {
  const broken = [];
  for (const { name, system } of Object.values(actors)) {
    const { attributes, energy, storyPage } = system;
    if (energy.value < 0 || energy.value > 3 + attributes.circuits) broken.push(`${name}: Energy is ${energy.value}`);
    if (Object.values(attributes).reduce((a, b) => a + b) !== 14) broken.push(`${name}: the points have changed`);
    if (storyPage > 5) broken.push(`${name}: past the story's end`);
  }
  return broken;
}
