// Opening sheets, ours and another system's, taking turns so that both meet the same machine.
import { models } from "../../tools/sources.ts";
import { grow, longLog } from "./large.js";
import { median, ms } from "./profile.js";

const PAGE_LOADS = 5;
const COPIES = 8;
/** For the boilerplate: none, as many as Nuradan's ready-made Maren, and as many as our large characters. */
const ITEMS = { usual: [0, 6], large: [200] };

/**
 * Opens and closes each sheet. `laidOut` runs from `render` to layout, and `frame` is the next frame's own work. `whole`
 * runs from `render` to the end of the frame that completes the picture.
 */
export const openTimes = (client, uuids) =>
  client.run(async (uuids) => {
    const nextFrame = () =>
      new Promise((done) =>
        requestAnimationFrame(() => {
          const start = performance.now();
          const { port1, port2 } = new MessageChannel();
          port1.onmessage = () => done(performance.now() - start);
          port2.postMessage(null);
        }),
      );
    const times = [];
    for (const uuid of uuids) {
      // The browser's other threads are still busy with the last window, and would take a core from this one.
      await new Promise((done) => setTimeout(done, 50));
      await nextFrame();
      const start = performance.now();
      const sheet = await fromUuidSync(uuid).sheet.render({ force: true });
      sheet.element.getBoundingClientRect();
      const [laidOut, frame] = [performance.now() - start, await nextFrame()];
      while (sheet.element.querySelector("canvas[aria-busy=true]")) await nextFrame();
      times.push({ laidOut, frame, whole: performance.now() - start });
      await sheet.close({ animate: false });
    }
    return times;
  }, uuids);

async function subject(name, gm, data, withLog) {
  const copies = [];
  for (let i = 0; i < COPIES; i++) copies.push(await gm.create(data));
  return { name, gm, data, copies, withLog, first: [], another: [], again: [] };
}

async function ourSubjects(table, large) {
  const gm = await table.join("gm");
  const readyMade = await gm.run(async () => {
    const packs = game.packs.filter(({ documentName }) => documentName === "Actor");
    const actors = (await Promise.all(packs.map((pack) => pack.getDocuments()))).flat();
    return Object.fromEntries(actors.map(({ type, flags }) => [type, flags.waymark.key]));
  });
  const subjects = [];
  for (const { type } of models.filter(({ document }) => document === "Actor")) {
    subjects.push(await subject(type, gm, { from: readyMade[type] }, !large));
  }
  for (const uuid of large ? subjects.flatMap(({ copies }) => copies) : []) await grow(gm, uuid);
  return subjects;
}

async function theirSubjects(table, large) {
  const gm = await table.join("gm", { welcome: true });
  const item = (_, i) => ({ name: `Item ${i}`, type: ["item", "feature", "spell"][i % 3] });
  const subjects = [];
  for (const length of ITEMS[large ? "large" : "usual"]) {
    const data = { name: "Ada", type: "character", items: Array.from({ length }, item) };
    subjects.push(await subject(`boilerplate, ${length} items`, gm, data, false));
  }
  return subjects;
}

async function afterPageLoad({ gm, copies, first, another, again }) {
  await gm.load();
  await gm.page.waitForTimeout(500);
  const [cold, ...others] = await openTimes(gm, copies);
  first.push(cold);
  another.push(...others);
  again.push(...(await openTimes(gm, copies)));
}

async function logRatio({ gm, data, copies: [fresh] }) {
  const old = await gm.create({ ...data, system: { log: longLog(10_000) } });
  const times = (await openTimes(gm, Array(31).fill([fresh, old]).flat())).slice(2);
  await gm.remove(old);
  const [short, long] = [0, 1].map((side) =>
    median(times.flatMap(({ laidOut }, i) => (i % 2 === side ? laidOut : []))),
  );
  return (long / short).toFixed(2);
}

const cell = (times) =>
  `${ms(median(times.map(({ laidOut }) => laidOut)))} + ${ms(median(times.map(({ frame }) => frame)))}`;

export async function sheetOpenings(large, ours, theirs) {
  const subjects = [...(await ourSubjects(ours, large)), ...(theirs ? await theirSubjects(theirs, large) : [])];
  for (let load = 0; load < PAGE_LOADS; load++) for (const each of subjects) await afterPageLoad(each);
  const rows = [];
  for (const each of subjects) {
    rows.push([
      each.name,
      ...[each.first, each.another, each.again].map(cell),
      each.withLog ? await logRatio(each) : "–",
    ]);
  }
  return rows;
}
