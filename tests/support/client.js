import { crc32 } from "node:zlib";
import { expect } from "@playwright/test";
import { seeded } from "./world.js";

const V13_MODES = { public: "publicroll", gm: "gmroll", blind: "blindroll", self: "selfroll" };

/** One user's browser. Actors are named by UUID. */
export class Client {
  #loads = 0;

  constructor(page, url) {
    this.page = page;
    this.url = url;
    this.cards = page.locator("#chat .chat-message");
    this.card = this.cards.last();
    this.notices = page.locator("#notifications .notification");
  }

  async load() {
    await this.page.goto(this.url);
    await this.page.waitForFunction(() => globalThis.game?.ready);
    await this.seedDice(crc32([process.env.WAYMARK_SEED ?? 1, new URL(this.url).search, this.#loads++].join()));
    return this;
  }

  /** Chat draws a card after its action has resolved, so `card` may still be the one before. */
  cardOf(id) {
    return this.cards.and(this.page.locator(`[data-message-id="${id}"]`));
  }

  run(work, argument) {
    return this.page.evaluate(work, argument);
  }

  /** As a GM. `owners` are user names; `observers` lets everyone look. */
  create({ owners = ["player1"], observers = false, from, ...data }) {
    return this.run(
      async ({ owners, observers, from, data }) => {
        const ids = owners.map((name) => [game.users.find((user) => user.name === name).id, 3]);
        const ownership = { ...(observers && { default: 2 }), ...Object.fromEntries(ids) };
        const shipped = from && (await game.packs.get(`waymark.${from.split(".")[0]}-actors`).getDocuments());
        const base = from && game.actors.fromCompendium(shipped.find((actor) => actor.flags.waymark.key === from));
        return (await Actor.create(foundry.utils.mergeObject(base ?? {}, { ...data, ownership }))).uuid;
      },
      { owners, observers, from, data },
    );
  }

  async open(uuid) {
    await this.page.waitForFunction((uuid) => fromUuidSync(uuid), uuid);
    const id = await this.run(async (uuid) => (await fromUuidSync(uuid).sheet.render({ force: true })).id, uuid);
    return this.page.locator(`[id="${id}"]`);
  }

  close(uuid) {
    return this.run(async (uuid) => void (await fromUuidSync(uuid).sheet.close()), uuid);
  }

  /** Gives the card's id, and rejects as the API does. */
  act(uuid, action, input, options) {
    return this.run(
      async ([uuid, ...rest]) => (await game.system.api.act(uuid && fromUuidSync(uuid), ...rest))?.id,
      [uuid, action, input, options],
    );
  }

  undo(id) {
    return this.run((id) => game.system.api.undo(game.messages.get(id)), id);
  }

  /** The stored `system`, without the log. */
  state(uuid) {
    return this.run((uuid) => ({ ...fromUuidSync(uuid).toObject().system, log: undefined }), uuid);
  }

  /** Waits for the stored `system` to include `expected`. */
  sees(uuid, expected) {
    return expect.poll(() => this.state(uuid)).toMatchObject(expected);
  }

  update(uuid, data) {
    return this.run(async ([uuid, data]) => void (await fromUuidSync(uuid).update(data)), [uuid, data]);
  }

  remove(uuid) {
    return this.run(async (uuid) => void (await fromUuidSync(uuid).delete()), uuid);
  }

  undoLast() {
    return this.run(() => game.system.api.undo(game.messages.contents.at(-1)));
  }

  log(uuid) {
    return this.run((uuid) => game.system.api.exportLog(fromUuidSync(uuid)), uuid);
  }

  seedDice(seed) {
    return this.run(`void (CONFIG.Dice.randomUniform = globalThis.seededUniform = (${String(seeded)})(${seed}))`);
  }

  /** The next dice that this user throws, each as `[face, sides]`. After them the dice are seeded again. */
  dice(...dice) {
    return this.run((dice) => {
      CONFIG.Dice.randomUniform = () => {
        const [face, sides] = dice.shift() ?? [];
        return face ? 1 - (face - 0.5) / sides : globalThis.seededUniform();
      };
    }, dice);
  }

  /** public, gm, blind or self. */
  mode(mode) {
    return this.run(
      async ([mode, old]) =>
        void (await game.settings.set(
          "core",
          ...(game.release.generation < 14 ? ["rollMode", old] : ["messageMode", mode]),
        )),
      [mode, V13_MODES[mode]],
    );
  }

  setting(key, value) {
    return this.run(
      async ([key, value]) => void (await game.settings.set("waymark", key.replace(".", "-"), value)),
      [key, value],
    );
  }

  /** Closes the browser, and waits until `witness` knows it. */
  async leave(witness) {
    const id = await this.run(() => game.user.id);
    await this.page.context().close();
    await witness?.page.waitForFunction((id) => !game.users.get(id).active, id);
  }
}
