import { defineAction, type Offer } from "../../../kernel/action.ts";
import { line } from "../../../kernel/facts.ts";
import { documentName, itemsOf, type ItemState } from "../../../kernel/model.ts";
import { fold } from "../../../kernel/shape.ts";
import { content, refuse, t } from "../../../kernel/text.ts";
import type { Turn } from "../../../kernel/turn.ts";
import { background, BACKGROUND_BONUS, type Sojourner, sojourner } from "./models.ts";
import { choicesOwed, created, findItem, type Scout } from "./state.ts";

/** Any name will do; one that the pack knows brings its picture and notes. */
export async function addBackground(
  turn: Turn<Sojourner>,
  name: string,
  bonus = BACKGROUND_BONUS,
  old?: ItemState,
): Promise<void> {
  const known = Object.values(await turn.world.packItems("sojourners")).find(
    (item) => item.type === background.type && fold(item.name) === fold(name),
  );
  const item = old ?? known ?? { type: background.type, name, system: {} };
  turn.addItem(turn.actor, { ...item, system: { ...(item.system as object), bonus } });
  turn.say(line(t("sojourners.background.has", { background: content(item.name), bonus }), "feather"));
}

export const improvements = (scout: Scout) =>
  itemsOf(scout, background).map(([id, { name, system }]) => ({
    actor: scout.uuid,
    icon: "arrow-up",
    label: t("sojourners.background.improve", { name: scout.name, background: content(name), bonus: system.bonus + 1 }),
    action: "sojourners.background",
    input: { background: id },
  }));

export function choiceOffers(scout: Scout): Offer[] {
  const label = t("sojourners.background.learn", { name: scout.name });
  return choicesOwed(scout)
    ? [...improvements(scout), { actor: scout.uuid, icon: "plus", label, sheet: { tab: "trail" } }]
    : [];
}

/** Improves a background that the sojourner has, or else gives a new one of that name. */
export const chooseBackground = defineAction({
  id: "sojourners.background",
  actor: sojourner,
  input: { background: documentName },
  async run(turn, input) {
    created(turn);
    if (!choicesOwed(turn.actor)) refuse("sojourners.refuse.noChoice", { name: turn.actor.name });
    const [, held] = findItem(turn.actor, background, input.background) ?? [];
    if (!held) return addBackground(turn, input.background);
    held.system.bonus += 1;
    turn.say(
      line(t("sojourners.background.has", { background: content(held.name), bonus: held.system.bonus }), "arrow-up"),
    );
  },
});
