import { type Checks, equal, present, rejects, skip } from "../check.ts";
import { type Mode, modeKey, modeName, othersOnline } from "../core.ts";
import type { Scratch } from "../scratch.ts";
import { api, cardOf, read } from "../waymark.ts";

type Message = ChatMessage.Implementation;

/** The message as Foundry is about to send it. It is stopped there, so that nobody sees it. */
async function unsent(scratch: Scratch, isOurs: (message: Message) => boolean, send: () => Promise<unknown>) {
  let caught: Message | undefined;
  scratch.on("preCreateChatMessage", (message: Message) => {
    if (!isOurs(message)) return true;
    caught = message;
    return false;
  });
  scratch.after(() => game.messages.get(caught?.id ?? "")?.delete());
  await send();
  return present(caught, "the message in preCreateChatMessage");
}

async function rollIn(scratch: Scratch, mode: Mode) {
  await scratch.mode(mode);
  const isOurs = (message: Message) =>
    message.isAuthor && String(read(message, "system.json")).includes("nuradan.pool");
  return unsent(scratch, isOurs, () => rejects(() => api().act(null, "nuradan.pool", { dice: 2 }), "a stopped card"));
}

const reaches = (mode: Mode) => async (scratch: Scratch) => {
  const gms = game.users.filter(({ isGM }) => isGM).map(({ id }) => id);
  const { whisper, blind } = (await rollIn(scratch, mode)).toObject();
  const expected: string[] = { public: [], gm: gms, blind: gms, self: [game.user.id] }[mode];
  equal(whisper.map(String).toSorted(), expected.toSorted(), "whisper");
  equal(blind, mode === "blind", "blind");
};

export const chat: Checks = {
  "the four roll modes have the names that Waymark knows"() {
    const modes = read(CONFIG, game.release.generation < 14 ? "Dice.rollModes" : "ChatMessage.modes") as object;
    const unknown = (["public", "gm", "blind", "self"] as const).map(modeName).filter((name) => !(name in modes));
    equal(unknown, [], "missing modes");
  },
  "a public roll is whispered to nobody": reaches("public"),
  "a GM roll is whispered to the GMs": reaches("gm"),
  "a blind roll is whispered to the GMs, and blind": reaches("blind"),
  "a self roll is whispered to its author": reaches("self"),

  async "the public option overrides the sender's own roll mode"(scratch) {
    await scratch.mode("self");
    const content = foundry.utils.randomID();
    const rolls = [JSON.stringify(await new Roll("1d6").evaluate({ allowInteractive: false }))];
    const send = () =>
      ChatMessage.implementation.create({ content, rolls }, { [modeKey()]: modeName("public") as never });
    equal((await unsent(scratch, (message) => message.content === content, send)).whisper, [], "whisper");
  },

  async "a roll whispered to someone else is masked"(scratch) {
    const { _id: _, ...data } = (await rollIn(scratch, "blind")).toObject();
    const foreign = { ...data, _id: foundry.utils.randomID(), whisper: [foundry.utils.randomID()] };
    const message = new ChatMessage.implementation(foreign as ChatMessage.CreateData);
    equal(message.isContentVisible, false, "isContentVisible");
    const content = present((await message.renderHTML()).querySelector(".message-content"), ".message-content");
    equal(content.textContent.trim(), game.i18n.localize("WAYMARK.card.masked"), "the card's text");
  },

  async "a GM can post in another user's name"(scratch) {
    const absent = game.users.find(({ active }) => !active) ?? skip("needs a user who is offline");
    const message = await scratch.create("ChatMessage", { author: absent.id, content: "Self-check" });
    equal(message.author?.id, absent.id, "author");
  },

  async "rolls can be added to a stored message"(scratch) {
    const message = await scratch.create("ChatMessage", { content: "<p>Self-check</p>" });
    if (othersOnline().length) skip("other users would see the roll being made");
    const roll = await new Roll("1d6").evaluate({ allowInteractive: false });
    await message.update({ rolls: [JSON.stringify(roll)] });
    equal(message.rolls[0]?.total, roll.total, "the roll's total");
  },

  async "markup and roll syntax on a card stay text"(scratch) {
    const text = `<b>bold</b> & "a.b" [[1d6]] [[/r 1d6]] @UUID[Actor.none]`;
    const actor = await scratch.actor({ type: "nomad" });
    const message = present(await api().act(actor, "log.write", { text }), "the card");
    equal(cardOf(message).status, "done", "status");
    const card = present((await message.renderHTML()).querySelector(".message-content .wm-card"), "the drawn card");
    equal(card.textContent.includes(text), true, "the text is on the card");
    equal((await api().exportLog(actor)).includes("bold"), true, "the text is in the log");
  },
};
