import { type Checks, equal, present } from "../check.ts";
import { deletion, needActiveScene } from "../core.ts";
import type { Scratch } from "../scratch.ts";
import { read, stored } from "../waymark.ts";

const PAGES = "system.log.pages";

const update = (actor: Actor.Implementation, data: object) => actor.update(data as Actor.UpdateData);

async function mergesAndDeletes(actor: Actor.Implementation) {
  await update(actor, { [PAGES]: { a: "[]", b: "[]" } });
  equal(!!(await update(actor, { [PAGES]: { c: "[]" }, ...deletion(PAGES, "a") })), true, "the update's result");
  equal(stored(actor, PAGES), { b: "[]", c: "[]" }, "the map");
}

async function holdsItems(actor: Actor.Implementation) {
  const _id = foundry.utils.randomID();
  const data = { _id, name: "Rope", type: "nuradanGear" } as unknown as Item.CreateData;
  // An action sends its writes together.
  const [made] = await Promise.all([
    actor.createEmbeddedDocuments("Item", [data], { keepId: true }),
    update(actor, { "system.notes": "Both" }),
  ]);
  equal([made?.length, actor.items.has(_id), stored(actor, "system.notes")], [1, true, "Both"], "after creation");
  equal((await actor.updateEmbeddedDocuments("Item", [{ _id, name: "Cord" }]))?.length, 1, "items updated");
  equal((await actor.deleteEmbeddedDocuments("Item", [_id]))?.length, 1, "items deleted");
  equal(actor.items.size, 0, "items left");
}

async function tokenActor(scratch: Scratch) {
  needActiveScene();
  const base = await scratch.actor({ type: "nuradanNpc" });
  const tokens = [{ name: base.name, actorId: base.id, actorLink: false }];
  const scene = await scratch.create("Scene", { active: false, navigation: false, tokens });
  return { base, actor: present(scene.tokens.contents[0]?.actor, "the token's actor") };
}

export const documents: Checks = {
  async "a keyed map merges by key, and this core's operator deletes one"(scratch) {
    await mergesAndDeletes(await scratch.actor({ type: "nomad" }));
  },

  async "an entry of a keyed map merges by field"(scratch) {
    const actor = await scratch.actor({ type: "nomad" });
    await update(actor, { "system.owed.a": { boxes: 2, order: 1, complicated: false, card: "x" } });
    await update(actor, { "system.owed.a.boxes": 1 });
    equal(stored(actor, "system.owed"), { a: { boxes: 1, order: 1, complicated: false, card: "x" } }, "the map");
  },

  async "an array is replaced whole"(scratch) {
    const actor = await scratch.actor({ type: "domain", system: { route: { waypoints: [1, 2] } } });
    await update(actor, { "system.route.waypoints": [3] });
    equal(stored(actor, "system.route.waypoints"), [3], "the array");
  },

  async "a string field keeps markup, and 100 kB"(scratch) {
    const actor = await scratch.actor({ type: "nomad" });
    const page = JSON.stringify([{ id: `<script>a.b</script> & <p onclick="x">${"é".repeat(50_000)}` }]);
    await update(actor, { [`${PAGES}.a`]: page });
    equal(stored(actor, `${PAGES}.a`), page, "the string");
  },

  async "an update shows in _source when it resolves, and derived values never do"(scratch) {
    const actor = await scratch.actor({ type: "nuradanCharacter" });
    await update(actor, { "system.notes": "Saved" });
    equal(read(actor._source, "system.notes"), "Saved", "_source");
    const bar = present(CONFIG.Actor.trackableAttributes.nuradanCharacter?.bar[0], "the token bar");
    equal(typeof read(actor, `system.${bar}.max`), "number", "the bar's derived maximum");
    equal(read(actor._source, `system.${bar}.max`), undefined, "the bar's stored maximum");
  },

  async "a vetoed update resolves to nothing"(scratch) {
    const actor = await scratch.actor({ type: "nomad" });
    scratch.on("preUpdateActor", (target: unknown) => target !== actor);
    equal(!!(await update(actor, { "system.resources": 7 })), false, "the update's result");
    equal(stored(actor, "system.resources"), 0, "the field");
  },

  async "_preCreate sees only the data that was given"(scratch) {
    const plain = await scratch.actor({ type: "nomad" });
    const unlinked = await scratch.actor({ type: "nomad", prototypeToken: { actorLink: false } });
    equal([plain.prototypeToken.actorLink, unlinked.prototypeToken.actorLink], [true, false], "actorLink");
    equal(plain.img?.startsWith("systems/waymark/"), true, "the default picture is Waymark's");
  },

  async "writes to items keep their ids and list what they changed"(scratch) {
    await holdsItems(await scratch.actor({ type: "nuradanNpc" }));
  },

  async "an unlinked token's actor is found by its UUID and changes alone"(scratch) {
    const { base, actor } = await tokenActor(scratch);
    equal(/^Scene\.\w+\.Token\.\w+\.Actor\.\w+$/.test(actor.uuid), true, `the form of ${actor.uuid}`);
    equal((fromUuidSync(actor.uuid) as unknown) === actor, true, "fromUuidSync gives it");
    await mergesAndDeletes(actor);
    await holdsItems(actor);
    equal([stored(base, PAGES), stored(base, "system.notes")], [{}, ""], "the base actor");
  },

  async "a journal entry is created with its text page"(scratch) {
    const pages = [{ name: "Log", type: "text", text: { content: "<p>Words</p>" } }];
    const journal = await scratch.create("JournalEntry", { pages });
    equal(journal.pages.contents[0]?.text.content, "<p>Words</p>", "the page");
  },
};
