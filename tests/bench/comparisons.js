// Wall-clock comparisons, each side taken in the same run.
import { longLog } from "./large.js";
import { median, ms } from "./profile.js";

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
