import { type Checks, equal, present, rejects } from "../check.ts";

const thrown = (formula: string, Class: typeof Roll = Roll) => new Class(formula).evaluate({ allowInteractive: false });

const facesOf = (roll: Roll) => roll.dice.flatMap(({ results }) => results.map(({ result }) => result));

const rebuilds = (name: string, formula: string) => async () => {
  const Class = CONFIG.Dice.rolls.find((each) => each.name === name);
  const roll = await thrown(formula, present(Class, name) as typeof Roll);
  Object.assign(roll.options, { target: 4 });
  const message = new ChatMessage.implementation({ rolls: [JSON.stringify(roll)] });
  const summary = (each: Roll) => [each.constructor.name, each.total, facesOf(each), each.options];
  equal(summary(present(message.rolls[0], "the message's roll")), summary(roll), "class, total, faces and options");
};

export const dice: Checks = {
  // With this many dice, some six is all but sure to follow a six.
  async "x adds a die for every top face, again and again"() {
    const roll = await thrown("400d6x + 1");
    const faces = facesOf(roll);
    equal(faces.length, 400 + faces.filter((face) => face === 6).length, "dice thrown");
    equal(
      roll.total,
      faces.reduce((sum, face) => sum + face, 1),
      "total",
    );
  },

  async "cs>=5 counts successes and keeps every face"() {
    const roll = await thrown("60d6cs>=5");
    const faces = facesOf(roll);
    equal([faces.length, roll.total], [60, faces.filter((face) => face >= 5).length], "dice and total");
  },

  "a formula that is not one throws": () => rejects(() => thrown("1d6 + ("), "the formula"),

  "a message rebuilds a StepRoll": rebuilds("StepRoll", "1d8"),
  "a message rebuilds an ExplodingPoolRoll": rebuilds("ExplodingPoolRoll", "6d6x + 1"),
  "a message rebuilds a SuccessPoolRoll": rebuilds("SuccessPoolRoll", "3d6cs>=5"),
  "a message rebuilds a TargetRoll": rebuilds("TargetRoll", "2d6 - 1"),
};
