// Wall-clock comparisons, each side taken in the same run.
import { models } from "../../tools/sources.ts";
import { longLog } from "./large.js";
import { median, ms } from "./profile.js";

/** From `render` to the sheet's layout: the first time, and the median of fifteen more. */
export async function openTimes(client, uuid) {
  const [first, ...later] = await client.run(async (uuid) => {
    const { sheet } = fromUuidSync(uuid);
    const times = [];
    for (let i = 0; i < 16; i++) {
      const start = performance.now();
      await sheet.render({ force: true });
      sheet.element.getBoundingClientRect();
      times.push(performance.now() - start);
      await sheet.close({ animate: false });
    }
    return times;
  }, uuid);
  return { first, again: median(later) };
}

export async function scanAgainstDraws(table) {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  const uuid = await gm.create({ from: "nomadic.ilse" });
  const time = (how) =>
    player.run(
      async ([uuid, how]) => {
        CONFIG.Dice.randomUniform = () => 0.9;
        globalThis.scanned ??= (await game.packs.get("waymark.nomadic-tables").getDocuments()).filter(
          ({ flags: { waymark } }) => waymark.group || waymark.key === "nomadic.planet",
        );
        const start = performance.now();
        let lastCard;
        const hook = Hooks.on("renderChatMessageHTML", () => void (lastCard = performance.now()));
        if (how === "scan") await game.system.api.act(uuid, "nomadic.scan");
        else for (const each of scanned) await each.draw();
        await new Promise((done) => setTimeout(done, 50));
        Hooks.off("renderChatMessageHTML", hook);
        return lastCard - start;
      },
      [uuid, how],
    );
  await time("scan");
  const rows = [];
  for (const latency of [100, 200]) {
    table.host.setLatency(latency);
    const [scans, draws] = [[], []];
    for (let i = 0; i < 3; i++) {
      scans.push(await time("scan"));
      draws.push(await time("draws"));
    }
    rows.push([latency, ms(median(scans)), ms(median(draws)), ms(median(draws) / median(scans))]);
  }
  return rows;
}

export async function sheetOpenings(table) {
  const gm = await table.join("gm");
  const readyMade = await gm.run(async () => {
    const packs = game.packs.filter(({ documentName }) => documentName === "Actor");
    const actors = (await Promise.all(packs.map((pack) => pack.getDocuments()))).flat();
    return Object.fromEntries(actors.map(({ type, flags }) => [type, flags.waymark.key]));
  });
  const rows = [];
  for (const { type } of models.filter(({ document }) => document === "Actor")) {
    const [fresh, old] = [
      await gm.create({ from: readyMade[type] }),
      await gm.create({ from: readyMade[type], system: { log: longLog(10_000) } }),
    ];
    await gm.load();
    const { first } = await openTimes(gm, fresh);
    // Both get one round that is not counted, so that neither is timed while the page warms up.
    await openTimes(gm, old);
    const [long, short] = [await openTimes(gm, old), await openTimes(gm, fresh)];
    rows.push([type, ms(first), ms(short.again), ms(long.again), (long.again / short.again).toFixed(2)]);
    await gm.run(
      (uuid) =>
        fromUuidSync(uuid)
          .delete()
          .then(() => {}),
      old,
    );
  }
  return rows;
}

export async function boilerplateOpening(table) {
  const gm = await table.join("gm", { welcome: true });
  const { first, again } = await openTimes(gm, await gm.create({ name: "Ada", type: "character" }));
  return ["boilerplate character", ms(first), ms(again), "–", "–"];
}

/** A check and its Undo, with the sheet open, taking turns between an empty log and a long one. */
export async function actionAgainstLog(table) {
  const gm = await table.join("gm");
  const uuids = [
    await gm.create({ from: "nomadic.ilse" }),
    await gm.create({ from: "nomadic.ilse", system: { log: longLog(10_000) } }),
  ];
  for (const uuid of uuids) await gm.open(uuid);
  const times = await gm.run(async (uuids) => {
    const times = [[], []];
    for (let i = 0; i < 80; i++) {
      const start = performance.now();
      const card = await game.system.api.act(uuids[i % 2], "nomadic.check", { skill: "learn" });
      times[i % 2].push(performance.now() - start);
      await game.system.api.undo(card);
      await new Promise((done) => setTimeout(done, 40));
    }
    return times;
  }, uuids);
  const [short, long] = times.map(median);
  return [[ms(short), ms(long), (long / short).toFixed(2)]];
}
