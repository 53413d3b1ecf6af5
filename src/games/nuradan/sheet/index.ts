import { logPart, logTab } from "../../../foundry/ui/log-part.ts";
import { tabsOf, tabsPart } from "../../../foundry/ui/tabs.ts";
import { defineSheet } from "../../../foundry/ui/spec.ts";
import { beings, character, npc } from "../rules/models.ts";
import { builder, builderHandlers, tray } from "./builder.ts";
import { creation, creationHandlers } from "./creation.ts";
import { inventory, newGear } from "./inventory.ts";
import { gearSheet, traitSheet } from "./items.ts";
import { journey } from "./journey.ts";
import { newTrait, traits } from "./traits.ts";
import { local, type Sheet } from "./view.ts";
import { header, notes, vitals } from "./vitals.ts";

const TABS = [
  ...tabsOf("nuradan.tab", {
    pool: "dice",
    traits: "feather",
    inventory: "suitcase",
    journey: "campground",
    notes: "pen-nib",
  }),
  logTab,
];

const parts = {
  header: { template: "nuradan/header", view: header },
  vitals: { template: "nuradan/vitals", view: vitals },
  tabs: tabsPart,
  builder: { template: "nuradan/builder", tab: "pool", view: builder },
  tray: { template: "nuradan/tray", tab: "pool", view: tray },
  traits: { template: "nuradan/traits", tab: "traits", view: traits },
  newTrait: { template: "nuradan/new-trait", tab: "traits", uses: "items" as const, view: newTrait },
  inventory: { template: "nuradan/inventory", tab: "inventory", view: inventory },
  newGear: { template: "nuradan/new-gear", tab: "inventory", uses: "items" as const, view: newGear },
  notes: { template: "nuradan/notes", tab: "notes", view: notes },
  log: logPart,
};

const common = {
  local,
  watchesOthers: true,
  handlers: builderHandlers,
  dropActor(sheet: Sheet, uuid: string) {
    const view = sheet.view();
    const fights = uuid !== view.self.uuid && beings.some(({ type }) => type === view.actor(uuid)?.type);
    if (fights) sheet.set({ tab: "pool", mode: "oppose", opponent: uuid, role: null });
  },
};

export const sheets = {
  nuradanCharacter: defineSheet(character, {
    ...common,
    tabs: ({ self }) => (self.system.created ? TABS : []),
    parts: {
      ...parts,
      creation: { template: "nuradan/creation", tab: "", uses: "items", view: creation },
      journey: { template: "nuradan/journey", tab: "journey", view: journey },
    },
    handlers: { ...common.handlers, ...creationHandlers },
  }),
  nuradanNpc: defineSheet(npc, {
    ...common,
    tabs: () => TABS.filter(({ id }) => id !== "journey"),
    parts,
  }),
  nuradanTrait: traitSheet,
  nuradanGear: gearSheet,
};
