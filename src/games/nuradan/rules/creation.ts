// What a new character may choose from. The guided sheet, the random character and the check all read this.
import type { ActorState } from "../../../kernel/model.ts";
import type { Reader } from "../../../kernel/world.ts";
import { type Catalogue, type Entry, findEntry, gearEntries, traitEntries } from "./catalogue.ts";
import { type Kind, settings, type Trait, trait } from "./models.ts";
import { traitsOf } from "./kinds.ts";

/** A background that was dropped on the blank sheet is offered beside the rulebook's. */
export const backgroundsFor = (actor: ActorState, catalogue: Catalogue): Entry<Trait>[] => [
  ...traitsOf(actor, "background"),
  ...traitEntries(catalogue, "background"),
];

/** The pack's trait of that name, or else a new one. */
function named(catalogue: Catalogue, word: string, kinds: [Kind, ...Kind[]]): Entry<Trait>[] {
  const name = word.trim();
  const shipped = kinds.flatMap((kind) => traitEntries(catalogue, kind));
  const system = { ...trait.shape.initial, kind: kinds[0] };
  return name ? [findEntry(shipped, name) ?? [name, { type: trait.type, name, img: "", sort: 0, system }]] : [];
}

export function choicesFor(reader: Reader, catalogue: Catalogue, { grants }: Trait = trait.shape.initial) {
  const granted = [
    ...named(catalogue, grants.specialization, ["specialization"]),
    ...named(catalogue, grants.weakness, ["weakness"]),
  ];
  const mayHaveMagic = !grants.noMagic && (reader.user.isGM || reader.setting(settings.magic));
  return {
    granted,
    points: reader.setting(settings.points),
    picks: reader.setting(settings.specializations) + grants.picks,
    gearPicks: reader.setting(settings.gear),
    specializations: traitEntries(catalogue, "specialization").filter(([key]) => !findEntry(granted, key)),
    bonus: grants.options.split(/[,;]/).flatMap((word) => named(catalogue, word, ["specialization", "magic"])),
    magic: mayHaveMagic ? traitEntries(catalogue, "magic") : [],
    gear: gearEntries(catalogue),
  };
}
