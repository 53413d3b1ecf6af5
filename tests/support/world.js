// The kernel's World in memory, for testing rules without a browser. Tables and items come from the pack sources.
import { commonActions } from "../../src/kernel/actions/index.ts";
import { cardView } from "../../src/kernel/card-view.ts";
import { setAt } from "../../src/kernel/changes.ts";
import { play, release, undo } from "../../src/kernel/outcome.ts";
import { sentence } from "../../src/kernel/prose.ts";
import { Refusal, translator } from "../../src/kernel/text.ts";
import { interfaceText, merged } from "../../tools/languages.ts";
import { packs } from "../../tools/packs/index.ts";
import { models } from "../../tools/sources.ts";

const words = interfaceText("en").WAYMARK;

export const english = translator("en", (key) => {
  const found = key.split(".").reduce((node, part) => node?.[part], words);
  return typeof found === "string" ? found : undefined;
});

export const shipped = (type) => packs.filter((pack) => pack.type === type).flatMap((pack) => pack.documents());

export const shippedTables = shipped("RollTable")
  .filter((document) => document.results)
  .map(({ name, formula, flags: { waymark }, results }) => ({
    name,
    formula,
    key: waymark.key,
    group: waymark.group ?? "",
    label: waymark.label ?? name,
    rows: results.map(({ name, description, range: [low, high], flags }) => {
      return { low, high, name, text: description.replace(/<\/?p>/g, ""), value: flags.waymark?.value ?? "" };
    }),
  }));

const shippedItems = shipped("Item").map(({ flags, type, name, img, sort, system: { version: _, ...system } }) => [
  flags.waymark.key,
  { type, name, img, sort, system },
]);

/** mulberry32 */
export function seeded(seed) {
  return () => {
    seed = (seed + 0x6d2b79f5) | 0;
    let mixed = Math.imul(seed ^ (seed >>> 15), seed | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}

export function memoryWorld(gameActions, { seed = 1, settings = {} } = {}) {
  const actions = [...commonActions, ...gameActions];
  const actionOf = (id) => actions.find((action) => action.id === id);
  const random = seeded(seed);
  const actors = {};
  const cards = {};
  let faces = [];
  let serial = 0;
  const throwDie = (sides) => faces.shift() ?? 1 + Math.floor(random() * sides);

  const world = {
    user: { id: "gm", isGM: true },
    mode: "public",
    settings,
    actor: (uuid) => actors[uuid],
    actors: ({ type }) => Object.values(actors).filter((actor) => actor.type === type),
    may: () => true,
    answers: (id) => Object.values(cards).filter(({ from }) => from === id),
    model: (type) => models.find((model) => model.type === type),
    setting: ({ key, shape }) => settings[key] ?? shape.initial,
    tables: async (key) => shippedTables.filter((table) => table.key === key || table.group === key),
    packItems: async (game) => Object.fromEntries(shippedItems.filter(([key]) => key.startsWith(`${game}.`))),
    newId: () => `id${++serial}`,
    logEntry: () => undefined,
    /** Reads NdX, an `x` that explodes the top face, and a final modifier. */
    async roll({ formula }) {
      const [, count, sides, explodes] = /^(\d+)d(\d+)(x?)/.exec(formula);
      const thrown = Array.from({ length: Number(count) }, () => throwDie(Number(sides)));
      if (explodes) for (const face of thrown) if (face === Number(sides)) thrown.push(throwDie(Number(sides)));
      const modifier = Number(/[+-] ?\d+$/.exec(formula)?.[0].replace(" ", "") ?? 0);
      return { faces: thrown, total: thrown.reduce((sum, face) => sum + face, modifier) };
    },

    add(type, system = {}, name = "Ada") {
      const uuid = `Actor.${world.newId()}`;
      const initial = JSON.parse(JSON.stringify(world.model(type).shape.initial));
      return (actors[uuid] = { uuid, type, name, img: "", items: {}, system: merged(initial, system) });
    },
    /** The faces of the next dice; after them the dice are seeded. */
    dice: (...next) => void (faces = next),
    /** Gives the card, with its `id`, its `text` in English, and its present `offers()`. */
    act(actor, action, input, from) {
      const intent = { id: world.newId(), actor: actor?.uuid ?? "", input, mode: world.mode };
      return apply(() =>
        play(actionOf(action), world, { ...intent, from: from && { id: from.id, card: cards[from.id] } }),
      );
    },
    undo: ({ id }) => apply(() => undo(world, id, cards[id])),
    release: ({ id }) => apply(() => release(world, id, cards[id])),
  };

  async function apply(work) {
    try {
      const { id, card, changes } = JSON.parse(JSON.stringify(await work()));
      for (const { actor, path, after } of changes) setAt(actors[actor], path, after);
      if (!card) return null;
      cards[id] = card;
      const text = [english(card.title), ...card.facts.map((fact) => sentence(fact, english))].join("\n");
      if (text.includes("WAYMARK.")) throw new TypeError(`Untranslated: ${text}`);
      return { ...card, id, text, offers: () => actionOf(card.action).offers?.(cardView(world, id, cards[id])) ?? [] };
    } catch (error) {
      throw error instanceof Refusal ? Object.assign(new Error(english(error.text)), { refused: true }) : error;
    }
  }
  return world;
}
