// A game's cast from its moves.js, placed in a world.
import { seeded } from "./world.js";

export const movesOf = (game) => import(`../${game}/moves.js`);

export async function gather(gm, { cast, setUp }, play = ({ actor, action, input }) => gm.act(actor, action, input)) {
  const uuids = {};
  for (const { key, ...data } of cast) uuids[key] = await gm.create(data);
  for (const move of setUp(uuids)) await play(move);
  return uuids;
}

/** Each actor as rules see it, by UUID. */
export const actorsIn = (client, uuids) =>
  client.run(
    (uuids) =>
      Object.fromEntries(
        uuids.map((uuid) => {
          const { name, type, system, items } = fromUuidSync(uuid)._source;
          const held = [...items].map(({ _id, name, type, sort, system }) => [_id, { name, type, sort, system }]);
          return [uuid, { uuid, name, type, system: { ...system, log: undefined }, items: Object.fromEntries(held) }];
        }),
      ),
    Object.values(uuids),
  );

/** Does a move through the macro API. Gives `{ card }` or `{ refused }`. */
export const playMove = (client, { actor, action, input, fromLastCard }) =>
  client.run(
    ([actor, action, input, fromLastCard]) => {
      const card = fromLastCard ? game.messages.contents.at(-1) : undefined;
      return game.system.api.act(actor ?? null, action, input, { card }).then(
        (message) => ({ card: message?.id }),
        (error) => ({ refused: error.message }),
      );
    },
    [actor, action, input, fromLastCard],
  );

/** Plays seeded moves as a GM until `count` have gone through. */
export async function playAWhile(gm, moves, uuids, { count, seed = 1 }) {
  const random = seeded(seed);
  await gm.seedDice(seed);
  for (let done = 0, tries = 0; done < count && tries < count * 10; tries++) {
    if (!(await playMove(gm, moves.move(random, uuids, await actorsIn(gm, uuids)))).refused) done++;
  }
}
