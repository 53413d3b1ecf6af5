import { entriesOf } from "../../../foundry/ui/log-part.ts";
import { t } from "../../../kernel/text.ts";
import { causeOfDeath, systemName } from "../rules/choice.ts";
import { DETERMINATION_DIE, DICE } from "../rules/dice.ts";
import { SKILLS, TRACKS, trackSize } from "../rules/models.ts";
import { checkOdds } from "../rules/odds.ts";
import { boxesOwed, debts, isCreated, mustChoose, skillName, trackName } from "../rules/state.ts";
import { TRACK_ICONS, waysToPay } from "../rules/tracks.ts";
import { questionLadder, riskLadder } from "./ladders.ts";
import type { NomadView } from "./view.ts";

export function header({ self: { name, img, system } }: NomadView) {
  const { pronouns, currentSystem, resources } = system;
  return {
    name,
    img,
    pronouns,
    currentSystem,
    resources,
    unnamed: systemName(system.jumps, ""),
    launched: isCreated(system),
  };
}

/** The one thing that the rules are waiting for, or else what happened last. */
export function status(view: NomadView) {
  const { system } = view.self;
  if (!isCreated(system)) return false;
  const memorial = system.abandoned && { cause: causeOfDeath(system), planets: Object.keys(system.atlas).length };
  const [debt] = debts(system)[0] ?? [];
  const [last] = entriesOf(view);
  return {
    memorial,
    entryDue: system.entryDue,
    entry: view.local.entry,
    owed: debt && { count: boxesOwed(system), offers: waysToPay(system, debt, view) },
    choice: mustChoose(system, view),
    hasResources: system.resources > 0,
    risk: system.risk.level && t(`nomadic.status.${system.risk.level}`),
    last: last && { title: last.title, facts: last.facts.filter(({ kind }) => kind !== "heading").slice(0, 4) },
  };
}

export function skills({ self: { system } }: NomadView) {
  return {
    skills: SKILLS.map((id) => {
      const { initial, current } = system.skills[id];
      const uses = t(`nomadic.uses.${id}`);
      return { id, name: skillName(id), uses, current, initial, worn: current < initial, odds: checkOdds(current) };
    }),
    determination: { ready: system.determination, sides: DETERMINATION_DIE, odds: checkOdds(DETERMINATION_DIE) },
    legend: checkOdds(DETERMINATION_DIE),
  };
}

export function tracks(view: NomadView) {
  const { system } = view.self;
  const size = view.setting(trackSize);
  return {
    tracks: TRACKS.map((id) => {
      const marked = system.tracks[id];
      return { id, name: trackName(id), icon: TRACK_ICONS[id], marked, size, stuck: !marked || !system.resources };
    }),
  };
}

export const oracles = ({ tables, local }: NomadView) => ({
  ladders: [riskLadder(tables, local.attempt), questionLadder(tables, local.question)],
});

export const corrections = ({ self: { system } }: NomadView) => ({
  skills: SKILLS.map((id) => ({ id, name: skillName(id), ...system.skills[id] })),
  tracks: TRACKS.map((id) => ({ field: `tracks.${id}`, name: trackName(id), marked: system.tracks[id] })),
  determination: system.determination,
  dice: DICE,
});
