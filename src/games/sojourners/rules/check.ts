import { defineAction } from "../../../kernel/action.ts";
import { heading, line, quote, verdict } from "../../../kernel/facts.ts";
import { nextOrder } from "../../../kernel/lists.ts";
import { choice, flag, integer, LIMITS, reference, text } from "../../../kernel/shape.ts";
import { meets, targetFact, targetRequest } from "../../../kernel/target.ts";
import { content, refuse, signed, t, type Text } from "../../../kernel/text.ts";
import type { Turn } from "../../../kernel/turn.ts";
import { background, community, type Sojourner, sojourner, spell } from "./models.ts";
import { checkTest } from "./odds.ts";
import { CHECKS, created, halfLevel, homeOf, itemOf, modifierOf, RATES } from "./state.ts";
import { openEncounter, tallyFacts } from "./tally.ts";

export const otherModifier = integer(-20, 20, 0);

/** Outside an encounter the community is left alone, so that no GM need be online. */
function count(turn: Turn<Sojourner>, successes: number): void {
  const home = homeOf(turn.world, turn.system);
  const encounter = home && openEncounter(turn.open(home.uuid, community).system);
  if (!encounter) return;
  encounter.results[turn.id] = { actor: turn.actor.uuid, successes, order: nextOrder(encounter.results) };
  turn.logs.add(home.uuid);
  turn.say(heading(encounter.name || t("sojourners.encounter.title")), ...tallyFacts(encounter));
}

const term = (label: Text, value: number) =>
  value ? [t("sojourners.check.term", { label, value: signed(value) })] : [];

export const check = defineAction({
  id: "sojourners.check",
  actor: sojourner,
  /** `background` is one's id or name. Without `tally`, the check stays out of the encounter. */
  input: { check: choice(CHECKS), background: text(LIMITS.name), modifier: otherModifier, tally: flag(true) },
  async run(turn, input) {
    const self = created(turn);
    const used = input.background ? itemOf(turn.actor, background, input.background)[1] : undefined;
    const bonus = used?.system.bonus ?? 0;
    const test = checkTest(modifierOf(self, input.check) + bonus + input.modifier);
    const thrown = await turn.roll(targetRequest(test));
    const passed = meets(thrown.total, test.target);
    turn.title = t(`sojourners.check.${input.check}`, { name: turn.actor.name });
    turn.say(
      targetFact(test, thrown),
      passed ? verdict("good", t("odds.success")) : verdict("bad", t("odds.fail")),
      line([
        ...term(t(`sojourners.rate.${input.check}`), RATES[self.gear][input.check]),
        ...term(t("sojourners.check.halfLevel"), halfLevel(self)),
        ...term(content(used?.name ?? ""), bonus),
        ...term(t("field.sojourners.check.modifier"), input.modifier),
      ]),
    );
    if (input.tally) count(turn, Number(passed));
  },
});

export const cast = defineAction({
  id: "sojourners.cast",
  actor: sojourner,
  input: { spell: reference, successes: integer(1, 2, 1), effect: text(LIMITS.line) },
  run(turn, input) {
    created(turn);
    const [id, { name }] = itemOf(turn.actor, spell, input.spell);
    delete turn.actor.items[id];
    turn.title = t("sojourners.cast.named", { name: turn.actor.name, spell: content(name) });
    if (input.effect) turn.say(quote(input.effect));
    turn.say(line(t("sojourners.cast.spent", { count: input.successes }), "wand-sparkles"));
    count(turn, input.successes);
  },
});

export const findSpell = defineAction({
  id: "sojourners.findSpell",
  actor: sojourner,
  input: {},
  async run(turn) {
    const samples = Object.values(await turn.world.packItems("sojourners")).filter(({ type }) => type === spell.type);
    const { total } = await turn.dice(1, samples.length, { bulk: true });
    const found = samples[total - 1] ?? refuse("item.unknown", { item: total });
    turn.addItem(turn.actor, found);
    turn.say(line(t("sojourners.findSpell.found", { spell: content(found.name) }), "scroll"));
  },
});
