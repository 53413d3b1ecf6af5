// Seeded random play by two GMs and two players at once, with latency, reloads and dropped connections.
import { setTimeout as sleep } from "node:timers/promises";
import { expect } from "@playwright/test";
import { commonActions } from "../../src/kernel/actions/index.ts";
import { actorsIn, gather, movesOf, playMove } from "../support/party.js";
import { seeded } from "../support/world.js";

const USERS = ["gm", "gm2", "player1", "player2"];
/** The refusals that admit that an action may have happened. */
const UNSURE = /did not answer|connection dropped|partly saved/;

const cardsIn = (client) =>
  client.run(() => Object.fromEntries(game.messages.map(({ id, system }) => [id, JSON.parse(system.json).status])));

const logsIn = (client, uuids) =>
  client.run((uuids) => {
    const ids = ({ recent, pages }) => [
      ...Object.keys(recent),
      ...Object.values(pages).flatMap((page) => JSON.parse(page).map(({ id }) => id)),
    ];
    return uuids.map((uuid) => [...new Set(ids(fromUuidSync(uuid)._source.system.log))].toSorted());
  }, Object.values(uuids));

export async function stress(table, game, { actions: wanted, seed, troubleEvery }) {
  const moves = await movesOf(game);
  const { actions } = await import(`../../src/games/${game}/rules/actions.ts`);
  const isQuiet = ({ action }) => [...commonActions, ...actions].find(({ id }) => id === action).card === "none";
  const random = seeded(seed);
  const pick = (options) => options[Math.floor(random() * options.length)];
  const clients = {};
  const reseed = (user) => clients[user].seedDice(Math.floor(random() * 2 ** 31));
  for (const user of USERS) {
    clients[user] = await table.join(user);
    await reseed(user);
  }
  const { gm } = clients;
  const uuids = await gather(gm, moves);
  const ownersOf = (uuid) => moves.cast.find(({ key }) => uuids[key] === uuid)?.owners ?? ["player1"];
  table.host.setLatency(10);

  const tally = { done: 0, refused: 0, unsure: 0, drops: 0, reloads: 0, undone: 0, kinds: new Set() };
  /** Card ids, by their last write. */
  const written = new Set();
  const everyone = (read) => Promise.all(Object.values(clients).map(read));
  const agree = (read) =>
    expect(async () => {
      const [first, ...others] = await everyone(read);
      for (const other of others) expect(other).toEqual(first);
    }).toPass({ timeout: 30_000, intervals: [20, 100] });
  const allBack = () =>
    everyone(({ page }) =>
      page.waitForFunction(() => game.socket.connected && game.users.contents.every((user) => user.active)),
    );

  async function round(number, withQuiet) {
    const actors = await actorsIn(gm, uuids);
    expect(moves.invariants(actors)).toEqual([]);
    const before = await gm.run(() => game.messages.size);
    const drawn = Array.from({ length: 4 }, () => moves.move(random, uuids, actors)).filter(
      (move) => withQuiet || !isQuiet(move),
    );
    const playing = drawn.map((move) =>
      playMove(
        clients[pick(["gm", "gm2", ...(move.gmOnly ? [] : [...ownersOf(move.actor), ...ownersOf(move.actor)])])],
        move,
      ),
    );
    const troubled = number % troubleEvery === 0 && pick(USERS);
    const reloads = troubled && (number / troubleEvery) % 3 === 0;
    if (troubled && !reloads) {
      await sleep(random() * 40);
      table.host.disconnect(troubled);
      tally.drops++;
    }
    const results = await Promise.all(playing);
    if (reloads) {
      await clients[troubled].load();
      await reseed(troubled);
      tally.reloads++;
    }
    if (troubled) {
      await sleep(100);
      await allBack();
      // The writer's queue is empty once a refusal has passed through it.
      for (const writer of ["gm", "gm2"])
        await clients[writer].run(
          () =>
            game.user.isActiveGM && game.user.query("waymark.write", { kind: "undo", user: game.user.id, id: "none" }),
        );
      await agree((client) => actorsIn(client, uuids));
    }
    results.forEach(({ refused }, i) => {
      tally[!refused ? "done" : UNSURE.test(refused) ? "unsure" : "refused"]++;
      if (!refused) tally.kinds.add(drawn[i].action);
    });

    const posted = results.flatMap(({ card }) => card ?? []);
    await gm.page.waitForFunction((ids) => ids.every((id) => game.messages.has(id)), posted);
    const added = await gm.run(
      (from) =>
        game.messages.contents
          .slice(from)
          .filter(({ system }) => JSON.parse(system.json).status === "done")
          .map(({ id }) => id),
      before,
    );
    const unexplained = added.filter((id) => !posted.includes(id));
    expect(unexplained.length, "cards that nobody was told of").toBeLessThanOrEqual(
      results.filter(({ refused }) => UNSURE.test(refused)).length,
    );
    for (const { action, type, ids } of table.host.requests.splice(0)) {
      if (type === "ChatMessage")
        for (const id of ids) {
          // After a drop, a card may be created again, which changes nothing.
          if (action === "update") written.delete(id);
          written.add(id);
        }
    }
  }

  // Edits that post no card cannot be undone, so they all come in the first quarter.
  let rounds = 0;
  while (tally.done < wanted / 4) await round(++rounds, true);
  const [start, earlier, logs] = [await actorsIn(gm, uuids), await cardsIn(gm), await logsIn(gm, uuids)];
  await gm.run(() => ChatMessage.deleteDocuments(game.messages.map(({ id }) => id)).then(() => {}));
  while (tally.done < wanted) await round(++rounds, false);
  await agree((client) => actorsIn(client, uuids));
  await agree(cardsIn);
  expect(moves.invariants(await actorsIn(gm, uuids))).toEqual([]);

  // Had any action been applied twice or lost, a field would not hold what its card recorded, and Undo would refuse.
  table.host.setLatency(0);
  const statuses = await cardsIn(gm);
  for (const id of [...written].reverse().filter((each) => !earlier[each] && statuses[each] === "done")) {
    await gm.undo(id);
    tally.undone++;
  }
  expect(await actorsIn(gm, uuids)).toEqual(start);
  expect(await logsIn(gm, uuids)).toEqual(logs);
  await agree((client) => actorsIn(client, uuids));
  return { ...tally, kinds: tally.kinds.size };
}
