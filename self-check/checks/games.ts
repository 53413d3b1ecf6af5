import { alike, type Checks, equal, present } from "../check.ts";
import { needActiveGM, othersOnline } from "../core.ts";
import type { Scratch } from "../scratch.ts";
import { api, cardOf, readyMade, stored } from "../waymark.ts";

const PLAYS = [
  { type: "nomad", action: "nomadic.check", input: { skill: "muscle" }, roll: "StepRoll" },
  {
    type: "nuradanCharacter",
    action: "nuradan.task",
    input: { base: "str", difficulty: 1 },
    roll: "ExplodingPoolRoll",
  },
  { type: "traveller", action: "nowhere.test", input: { attribute: "forma" }, roll: "TargetRoll" },
  { type: "robot", action: "starseed.attempt", input: { attribute: "pincers" }, roll: "SuccessPoolRoll" },
  // Without `tally: false`, it would count towards the table's own encounter.
  { type: "sojourner", action: "sojourners.check", input: { check: "survival", tally: false }, roll: "TargetRoll" },
];

async function playAndUndo(scratch: Scratch, { type, action, input, roll }: (typeof PLAYS)[number]) {
  needActiveGM();
  const actor = await scratch.actor(await readyMade(action.split(".")[0] ?? "", type));
  const before = stored(actor, "system");
  const message = present(await api().act(actor, action, input), "the card");
  equal(message.whisper, [game.user.id], "whisper");
  if (!othersOnline().length) equal(message.rolls[0]?.constructor.name, roll, "the stored roll's class");
  present((await message.renderHTML()).querySelector(".wm-card h3"), "the card's title");
  equal(alike(stored(actor, "system"), before), false, "the actor and its log are unchanged");
  await api().undo(message);
  equal(cardOf(message).status, "undone", "the card's status");
  equal(stored(actor, "system"), before, "the actor after undo");
}

export const games: Checks = Object.fromEntries(
  PLAYS.map((play) => [`${play.action} is played and undone`, (scratch: Scratch) => playAndUndo(scratch, play)]),
);
