// Makes a world's actors ten or more times their usual size.
import { setAt } from "../../src/kernel/changes.ts";
import { patchLog } from "../../src/kernel/log.ts";

const logs = new Map();

/** A log as that many checks would leave it. */
export function longLog(entries) {
  if (logs.has(entries)) return logs.get(entries);
  const log = { recent: {}, pages: {} };
  const facts = [
    { kind: "dice", dice: [{ sides: 10, face: 7, tone: "good" }] },
    { kind: "verdict", tone: "good", text: { key: "odds.success" } },
    { kind: "quote", text: "We crossed the ridge before dark, and found the valley as empty as the last." },
  ];
  for (let i = 0; i < entries; i++) {
    const id = `entry${i}`;
    const patch = patchLog(
      log,
      [{ id, report: { title: { key: "log.write.title" }, facts, mode: "public", by: "" } }],
      17e11,
      id,
    );
    for (const [part, values] of Object.entries(patch))
      for (const [key, value] of Object.entries(values)) setAt(log, [part, key], value);
  }
  return logs.set(entries, log).get(entries);
}

export async function manyItems(gm, uuid) {
  await gm.run(async (uuid) => {
    const actor = fromUuidSync(uuid);
    const held = actor.items.map((item) => item.toObject());
    const copy = (_, i) => ({ ...held[i % held.length], _id: undefined, name: `Item ${i}`, sort: (i + 100) * 1000 });
    if (held.length) await actor.createEmbeddedDocuments("Item", Array.from({ length: 200 - held.length }, copy));
  }, uuid);
}

const GROWTH = {
  async nomad(gm, uuid) {
    await gm.dice([1, 10]);
    const first = await gm.act(uuid, "nomadic.scan");
    const planet = (await gm.state(uuid)).atlas[first];
    const atlas = Array.from({ length: 300 }, (_, i) => [`planet${i}`, { ...planet, number: i + 2, scavenged: true }]);
    await gm.update(uuid, { system: { atlas: Object.fromEntries(atlas) } });
  },
  domain: (gm, uuid) => gm.act(uuid, "nowhere.generate", { cols: 100, rows: 100, seed: "bench" }),
  nuradanCharacter: manyItems,
  traveller: manyItems,
  sojourner: manyItems,
  robot: manyItems,
};

/** All but the log. */
export const grow = async (gm, uuid) => GROWTH[await gm.run((uuid) => fromUuidSync(uuid).type, uuid)]?.(gm, uuid);

export async function enlarge(gm, uuids) {
  for (const uuid of Object.values(uuids)) {
    await grow(gm, uuid);
    await gm.update(uuid, { system: { log: longLog(10_000) } });
  }
}
