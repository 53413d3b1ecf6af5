import { loadOf } from "../../src/games/nuradan/rules/load.ts";
import { BASES, KINDS } from "../../src/games/nuradan/rules/models.ts";
import { assetsOf, weaknessesOf } from "../../src/games/nuradan/rules/pool.ts";

export const cast = [
  { key: "maren", owners: ["player1"], from: "nuradan.maren" },
  { key: "tomas", owners: ["player2"], type: "nuradanCharacter", name: "Tomas" },
  { key: "ada", owners: ["player1", "player2"], type: "nuradanCharacter", name: "Ada" },
  { key: "bandit", owners: [], from: "nuradan.bandit" },
];

const ORC = { background: "orc", str: 1, dex: 2, specializations: ["weaponry", "medicine"], gear: ["lockpicks"] };

export const setUp = ({ tomas }) => [{ actor: tomas, action: "nuradan.create", input: ORC }];

/** The steps of an opposed roll must follow each other to get anywhere. */
const often = (step) => Array(5).fill(step);

export function move(random, uuids, actors) {
  const pick = (options) => options[Math.floor(random() * options.length)];
  const some = (chips) =>
    chips
      .filter(() => random() < 0.3)
      .slice(0, 10)
      .map(({ id }) => id);
  const upTo = (top) => 1 + Math.floor(random() * top);
  const actor = pick(Object.values(uuids));
  const other = pick(Object.values(uuids).filter((uuid) => uuid !== actor));
  const self = actors[actor];
  const ids = (type) => Object.keys(self.items).filter((id) => self.items[id].type === type);
  const [trait, item] = ["nuradanTrait", "nuradanGear"].map((type) => pick(ids(type)) ?? "none");
  const picks = { base: pick(BASES), use: some(assetsOf(self)), stitches: pick([[], ["high ground"]]) };
  const task = { ...picks, weaknesses: some(weaknessesOf(self)), difficulty: upTo(3) };
  const [gm, card] = [{ gmOnly: true }, { fromLastCard: true }];
  const blank = [["createRandom"], ["createBlank"], ["create", ORC]];
  const [action, input = {}, how] = pick(
    self.system.created === false
      ? blank
      : [
          ["task", task],
          ["pool", { dice: upTo(10) }],
          ["team", task],
          ...often(["oppose", { ...picks, opponent: pick([other, ""]) }]),
          ...often(["answer", picks, card]),
          ...often(["applyDamage", {}, card]),
          ["join", picks, card],
          ["rollTeam", {}, card],
          [
            "take",
            { item: pick(["torches", "coins", "lockpicks", "chainmailArmor", "injury", "fireMagic", "iceMagic"]) },
          ],
          ["gainTrait", { name: "Dazed", kind: pick(KINDS), turns: upTo(3) }],
          ["loseTrait", { trait }],
          ["endTurn"],
          ["gainGear", { name: pick(["Rope", "torch"]) }],
          ["drop", { item }],
          ["give", { item, to: other, quantity: pick([1, ""]) }],
          ["stack", { item }],
          ["damage", { amount: upTo(3) }],
          ["heal"],
          ["treat", pick([{}, { injury: "Injury" }])],
          ["advance", { watches: upTo(30) }, gm],
          ["camp", { safe: random() < 0.5 }],
          ["campParty", { safe: random() < 0.5 }, gm],
          pick([["levelUp"], ["levelParty", {}, gm]]),
          ["raise", { trait: pick([...BASES, trait]) }],
        ],
  );
  return { actor, action: `nuradan.${action}`, input, ...how };
}

export function invariants(actors) {
  return Object.values(actors).flatMap((actor) => {
    const { str, dex, damage, level = 1, points = 0 } = actor.system;
    const count = (kind) => Object.values(actor.items).filter(({ system }) => system.kind === kind).length;
    return [
      (damage < 0 || damage > str + dex) && "CON is out of range",
      (level > 10 || points >= level) && "more points than levels gave",
      (count("magic") > 1 || count("background") > 1) && "a second magic or background trait",
      Object.values(actor.items).some(({ system }) => system.quantity < 1) && "an empty stack",
      !Number.isInteger(loadOf(actor).load) && "the load is no whole number",
    ].flatMap((broken) => (broken ? `${actor.name}: ${broken}` : []));
  });
}
