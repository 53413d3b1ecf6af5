// Work that grows with a campaign is done in stretches. How long does the page stand still for it?
import { longLog } from "./large.js";
import { median, ms } from "./profile.js";

const PAGE_LOADS = 5;

/** In the page: the time until `work` is done, and the longest gap meanwhile between the ticks of a message loop. */
async function watch([work, uuid]) {
  const { port1, port2 } = new MessageChannel();
  const start = performance.now();
  let [last, longest] = [start, 0];
  port1.onmessage = () => {
    [longest, last] = [Math.max(longest, performance.now() - last), performance.now()];
    port2.postMessage(null);
  };
  port2.postMessage(null);
  if (work === "export") await game.system.api.exportLog(fromUuidSync(uuid));
  else if (work === "journal") {
    document.querySelector("[data-do=exportToJournal]").click();
    await new Promise((done) => Hooks.once("preCreateJournalEntry", () => done()));
  } else {
    const box = Object.assign(document.querySelector("[data-local=logSearch]"), { value: "quagmire" });
    box.dispatchEvent(new Event("input", { bubbles: true }));
    while (document.querySelector(".wm-entry")) await new Promise((done) => setTimeout(done, 1));
  }
  port1.close();
  return { total: performance.now() - start, longest: Math.max(longest, performance.now() - last) };
}

export async function longLogPauses(table) {
  const gm = await table.join("gm");
  const uuid = await gm.create({ from: "nuradan.maren", system: { log: longLog(10_000) } });
  const rows = [];
  for (const work of ["search", "export", "journal"]) {
    const samples = [];
    for (let load = 0; load < PAGE_LOADS; load++) {
      await gm.load();
      await (await gm.open(uuid)).getByRole("button", { name: "Log" }).click();
      await gm.page.waitForTimeout(500);
      samples.push(await gm.run(watch, [work, uuid]));
    }
    rows.push([work, ...["total", "longest"].map((key) => ms(median(samples.map((each) => each[key]))))]);
  }
  return rows;
}
