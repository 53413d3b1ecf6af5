import { content, t } from "../../../kernel/text.ts";
import { traitEntries } from "../rules/catalogue.ts";
import { canRise } from "../rules/levels.ts";
import { BASES, KINDS, MAX_WEIGHT } from "../rules/models.ts";
import { kindName, traitsOf } from "../rules/kinds.ts";
import { baseName, dormantMagic, traitName } from "../rules/state.ts";
import { isTemporary } from "../rules/traits.ts";
import { type BeingView, characterIn } from "./view.ts";

export function traits(view: BeingView) {
  const { self } = view;
  const points = characterIn(view)?.points ?? 0;
  const dormant = dormantMagic(self);
  const groups = KINDS.map((kind) => ({
    kind,
    label: kindName(kind),
    traits: traitsOf(self, kind).map(([id, item]) => ({
      key: `${kind} ${id}`,
      id,
      name: traitName(item),
      description: dormant.includes(id) ? t("nuradan.sheet.dormant") : content(item.system.description),
      turns: isTemporary(item.system) && item.system.turns,
      injury: kind === "injury",
      rises: canRise(item.system),
    })),
  }));
  const bases = BASES.filter((id) => self.system[id] < MAX_WEIGHT).map((id) => ({ id, name: baseName(id) }));
  return { points, bases, groups: groups.filter((group) => group.traits.length) };
}

export function newTrait({ self, local, packItems, editable }: BeingView) {
  const { traitName: name, traitKind, traitWeight, traitTurns } = local;
  const known = new Set(Object.values(self.items).map((item) => item.name));
  const shelves = KINDS.map((kind) => ({
    label: kindName(kind),
    entries: traitEntries(packItems, kind)
      .filter(([, item]) => !known.has(item.name))
      .map(([key, item]) => ({ key, name: content(item.name), description: content(item.system.description) })),
  }));
  const kinds = KINDS.map((id) => ({ id, name: kindName(id), on: id === traitKind }));
  return editable && { name, traitWeight, traitTurns, kinds, shelves };
}
