import { type Checks, equal, rejects, skip } from "../check.ts";
import { othersOnline } from "../core.ts";
import { read } from "../waymark.ts";

/** Asks to undo a card that does not exist, which any client refuses without writing or showing anything. */
const ask = (user: User.Stored) =>
  user.query("waymark.write" as never, { kind: "undo", user: game.user.id, id: "none" } as never, { timeout: 5000 });

export const users: Checks = {
  "one GM is the active GM"() {
    const active = game.users.filter(({ isActiveGM }) => isActiveGM).map(({ id }) => id);
    equal(active, [game.users.activeGM?.id], "users with isActiveGM");
  },

  "every player may query the GM"() {
    const players = game.users.filter((user) => !user.isGM && user.hasRole("PLAYER"));
    if (!players.length) skip("needs a player");
    equal(players.filter((user) => !user.hasPermission("QUERY_USER")).length, 0, "players without QUERY_USER");
  },

  async "a query is answered by another user's client"() {
    const other = othersOnline()[0] ?? skip("needs a second user online");
    // A GM who is not the active one refuses before looking for the card.
    const refusal = other.isGM && !other.isActiveGM ? "action.gmLoading" : "action.cardGone";
    equal(read((await ask(other)) as object, "refused.key"), refusal, "the answer");
  },

  async "a query to a user who is offline rejects"() {
    const absent = game.users.find(({ active }) => !active) ?? skip("needs a user who is offline");
    await rejects(() => ask(absent), "the query");
  },

  "an observer may look but not own"() {
    const player = game.users.find((user) => !user.isGM && user.hasRole("PLAYER")) ?? skip("needs a player");
    const data = { name: "Unsaved", type: "nomad", ownership: { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER } };
    const actor = new Actor.implementation(data as unknown as Actor.CreateData);
    const may = (["OBSERVER", "OWNER"] as const).map((level) => actor.testUserPermission(player, level));
    equal(may, [true, false], "observer and owner");
  },

  "the socket says that it is connected": () => equal(game.socket?.connected, true, "game.socket.connected"),
};
