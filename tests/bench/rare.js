// Sets the scene for the actions that random play seldom reaches. `act` is a timed call by the GM.
import { TRACKS } from "../../src/games/nomadic/rules/models.ts";

export const RARE = {
  async nomadic(act, gm, { first }) {
    const tracks = Object.fromEntries(TRACKS.map((track) => [track, 4]));
    for (const choice of ["abandon", "pushForward"]) {
      await gm.update(first, { system: { abandoned: false, tracks, owed: { debt: { boxes: 1 } } } });
      await act(first, choice);
      await act(first, "logEntry", { text: "Still here." });
    }
  },

  async nowhere(act, gm, { domain, first }) {
    await gm.update(first, { system: { dreams: 1 } });
    await act(first, "dream");
    await act(domain, "place", { hex: "C3" });
    await act(domain, "placeSecretly", { hex: "D5" });
    for (const step of ["join", "leave", "join", "appoint"]) await act(domain, step, { traveller: first });
    await gm.update(domain, { system: { restored: { amount: 3 } } });
    await act(domain, "restock", { to: "food" });
  },

  async nuradan(act, gm, { maren, bandit }) {
    const last = { fromLastCard: true };
    for (const way of ["createRandom", "createBlank"]) {
      const blank = await gm.create({ type: "nuradanCharacter", name: "Ned" });
      await act(blank, way);
      await act(null, "levelParty");
      await gm.remove(blank);
    }
    await gm.update(maren, { system: { damage: 0, level: 1, int: 1 } });
    await act(maren, "levelUp");
    await act(maren, "raise", { trait: "int" });
    await act(maren, "team", { base: "str", difficulty: 2 });
    await act(maren, "rollTeam", {}, last);
    await act(bandit, "oppose", { base: "str", opponent: maren });
    await act(maren, "answer", { base: "dex" }, last);
    for (const loser of [maren, bandit]) await act(loser, "applyDamage", {}, last);
    await act(maren, "damage", { amount: 9 });
    await act(maren, "treat");
    await act(maren, "heal");
  },

  async sojourners(act, gm, { first }) {
    await gm.run(async (uuid) => {
      const ids = fromUuidSync(uuid).itemTypes.sojournerBackground.map(({ id }) => id);
      await fromUuidSync(uuid).deleteEmbeddedDocuments("Item", ids);
    }, first);
    await act(first, "background", { background: "fisher" });
  },
};
