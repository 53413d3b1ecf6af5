import { say } from "../../../foundry/i18n.ts";
import { entriesOf } from "../../../foundry/ui/log-part.ts";
import { itemsOf, type Model } from "../../../kernel/model.ts";
import { content } from "../../../kernel/text.ts";
import { improvements } from "../rules/backgrounds.ts";
import { otherModifier } from "../rules/check.ts";
import { background, GEAR_LEVELS, hardinessOf, kit, spell } from "../rules/models.ts";
import { checkOdds } from "../rules/odds.ts";
import { writeStatBlock } from "../rules/stat-block.ts";
import {
  CHECKS,
  choicesOwed,
  findItem,
  homeOf,
  isCreated,
  levelOf,
  modifierOf,
  RATES,
  type Scout,
} from "../rules/state.ts";
import { openEncounter } from "../rules/tally.ts";
import { communities, suggestions } from "./creation.ts";
import { tracker } from "./tracker.ts";
import { type ScoutView, typed } from "./view.ts";

export const statLine = (scout: Scout) => writeStatBlock(scout, (name) => say(content(name)));

const rowsOf = <S extends { notes: string }>(scout: Scout, model: Model<S>) =>
  itemsOf(scout, model).map(([key, { name, system }]) => ({
    ...system,
    key,
    name: content(name),
    notes: content(system.notes),
  }));

export function header({ self }: ScoutView) {
  const { description } = self.system;
  return { name: self.name, img: self.img, description, line: isCreated(self.system) && statLine(self) };
}

export const choice = (view: ScoutView) =>
  choicesOwed(view.self) > 0 && {
    count: choicesOwed(view.self),
    improvements: improvements(view.self),
    suggestions: suggestions(view),
    newBackground: view.local.newBackground,
    choose: { action: "sojourners.background" },
  };

export const encounter = (view: ScoutView) => tracker(view, homeOf(view, view.self.system));

export function checks(view: ScoutView) {
  const { self, local } = view;
  const [usedId = "", used] = findItem(self, background, local.background) ?? [];
  const modifier = local.modifier.trim() || "0";
  const extra = (used?.system.bonus ?? 0) + (typed(otherModifier, modifier) ?? 0);
  const inEncounter = !!openEncounter(homeOf(view, self.system)?.system);
  const [last] = entriesOf(view);
  return {
    backgrounds: rowsOf(self, background).map((row) => ({ ...row, picked: row.key === usedId })),
    plain: !used,
    modifier: local.modifier,
    inEncounter,
    tally: local.tally,
    checks: CHECKS.map((check) => {
      const total = modifierOf(self.system, check) + extra;
      const input = { check, background: usedId, modifier, tally: local.tally };
      return { id: check, total, odds: checkOdds(total), call: { action: "sojourners.check", input } };
    }),
    last: last?.facts[1]?.kind === "verdict" && { title: last.title, facts: last.facts.slice(0, 2) },
  };
}

export function condition(view: ScoutView) {
  const { name, system } = view.self;
  const home = homeOf(view, system);
  return {
    name,
    ...hardinessOf(system),
    level: levelOf(system),
    dice: system.hardiness.dice.join(" + "),
    home: home && { uuid: home.uuid, name: home.name },
    homes: home ? [] : communities(view),
  };
}

export const spells = ({ self, local }: ScoutView) => ({ spells: rowsOf(self, spell), effect: local.effect });

export const pack = ({ self, local }: ScoutView) => ({
  gears: GEAR_LEVELS.map((id) => ({ id, ...RATES[id], picked: id === self.system.gear })),
  lists: [
    { id: "kit", things: rowsOf(self, kit) },
    { id: "spells", things: rowsOf(self, spell) },
    { id: "backgrounds", things: rowsOf(self, background) },
  ],
  found: local.found,
  pasted: local.pasted,
  history: self.system.history,
  notes: self.system.notes,
  paste: { action: "sojourners.paste" },
});
