import { defineAction } from "../../../kernel/action.ts";
import { line, quote } from "../../../kernel/facts.ts";
import { documentName, itemsOf } from "../../../kernel/model.ts";
import { choice, LIMITS, optional, text, type Values } from "../../../kernel/shape.ts";
import { refuse, t } from "../../../kernel/text.ts";
import type { Turn } from "../../../kernel/turn.ts";
import { addBackground, choiceOffers } from "./backgrounds.ts";
import { growTo } from "./hardiness.ts";
import {
  background,
  BACKGROUND_BONUS,
  community,
  GEAR_LEVELS,
  hardinessOf,
  METHODS,
  type Sojourner,
  sojourner,
  TRANSPORTS,
} from "./models.ts";
import { enrol, setTransport } from "./party.ts";
import { readStatBlock, type StatBlock } from "./stat-block.ts";
import { findItem, isCreated, RATES } from "./state.ts";

const BASIC_KIT = ["sojourners.backpack", "sojourners.walkingStick", "sojourners.waterskin"];

/** `hardiness` is chosen once, and `transport` is the party's. */
const settingOut = {
  hardiness: choice(METHODS, "half"),
  community: text(LIMITS.name),
  transport: optional(choice(TRANSPORTS)),
};

async function build(turn: Turn<Sojourner>, block: StatBlock, input: Values<typeof settingOut>): Promise<void> {
  const self = turn.system;
  if (!isCreated(self)) {
    self.hardiness.method = input.hardiness;
    for (const key of BASIC_KIT) turn.addItem(turn.actor, await turn.packItem(key));
  }
  turn.actor.name = block.name;
  self.gear = block.gear;
  self.description = block.description || self.description;
  if (self.description) turn.say(quote(self.description));
  turn.say(
    line(t("sojourners.create.gear", { gear: t(`sojourners.gear.${self.gear}`), ...RATES[self.gear] }), "suitcase"),
  );
  for (const { name, bonus } of block.backgrounds) {
    const [id = "", held] = findItem(turn.actor, background, name) ?? [];
    // One that is kept holds on to its notes, and takes its place in the line's order.
    if (held) delete turn.actor.items[id];
    await addBackground(turn, name, bonus, held);
  }

  const level = Math.max(block.level, input.community ? enrol(turn, input.community) : 1);
  if (input.transport) setTransport(turn, turn.open(self.community, community).system, input.transport);
  self.hardiness.dice = self.hardiness.dice.slice(0, level);
  self.hardiness.value = hardinessOf(self).value;
  await growTo(turn, turn.actor, level);
}

export const create = defineAction({
  id: "sojourners.create",
  actor: sojourner,
  input: { background: documentName, gear: choice(GEAR_LEVELS), ...settingOut },
  run(turn, input) {
    const { name } = turn.actor;
    if (isCreated(turn.system)) refuse("sojourners.refuse.created", { name });
    const backgrounds = [{ name: input.background, bonus: BACKGROUND_BONUS }];
    return build(turn, { name, level: 1, gear: input.gear, backgrounds, description: "" }, input);
  },
  offers: ({ self }) => choiceOffers(self),
});

export const pastedLine = text(1000, { required: true });

/** On a sojourner who exists, it keeps the hardiness dice that still apply, and all that is carried. */
export const paste = defineAction({
  id: "sojourners.paste",
  actor: sojourner,
  input: { line: pastedLine, ...settingOut },
  run(turn, input) {
    const block = readStatBlock(input.line);
    const kept = block.backgrounds.map(({ name }) => findItem(turn.actor, background, name)?.[0]);
    for (const [id] of itemsOf(turn.actor, background)) if (!kept.includes(id)) delete turn.actor.items[id];
    return build(turn, { ...block, name: block.name || turn.actor.name }, input);
  },
  offers: ({ self }) => choiceOffers(self),
});
