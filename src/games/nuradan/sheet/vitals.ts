import { isCritical } from "../rules/health.ts";
import { loadOf } from "../rules/load.ts";
import { BASES, conOf } from "../rules/models.ts";
import { baseName } from "../rules/state.ts";
import { partyTime, timeText } from "../rules/time.ts";
import { temporaryTraits } from "../rules/traits.ts";
import { type BeingView, characterIn, isBlank } from "./view.ts";

export function header(view: BeingView) {
  const { name, img } = view.self;
  const self = characterIn(view);
  const time = self?.created && timeText(self.inParty ? partyTime(view) : self.time);
  return { name, img, character: self && { player: self.player, level: self.level, time } };
}

export function vitals(view: BeingView) {
  if (isBlank(view)) return false;
  const { self } = view;
  const con = conOf(self.system);
  const { encumbered, excess } = loadOf(self);
  return {
    con,
    amount: view.local.amount,
    critical: isCritical(self.system),
    encumbered: encumbered && { excess },
    fading: temporaryTraits(self).length > 0,
    points: characterIn(view)?.points,
  };
}

export function notes(view: BeingView) {
  const { system } = view.self;
  const self = characterIn(view);
  return {
    notes: system.notes,
    bases: BASES.map((id) => ({ id, name: baseName(id), value: system[id] })),
    character: self && { level: self.level, points: self.points, inParty: self.inParty },
  };
}
