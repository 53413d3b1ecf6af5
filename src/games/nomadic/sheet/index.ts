import { logPart, logTab, tabsPart } from "../../../foundry/ui/common-parts.ts";
import { defineSheet } from "../../../foundry/ui/spec.ts";
import { t } from "../../../kernel/text.ts";
import { nomad } from "../rules/models.ts";
import { isCreated } from "../rules/state.ts";
import { planetList, planetPage, scanner } from "./atlas.ts";
import { corrections, header, oracles, skills, status, tracks } from "./console.ts";
import { creation, creationHandlers } from "./creation.ts";
import { local } from "./view.ts";

const tab = (id: string, icon: string) => ({ id, icon, label: t(`nomadic.tab.${id}`) });
const ATLAS = tab("atlas", "globe");

export const nomadSheet = defineSheet(nomad, {
  local,
  tabs({ self: { system } }) {
    if (system.abandoned) return [logTab, ATLAS];
    return isCreated(system) ? [tab("console", "gauge-high"), ATLAS, logTab, tab("adjust", "sliders")] : [];
  },
  parts: {
    header: { template: "nomadic/header", view: header },
    creation: { template: "nomadic/creation", tab: "", view: creation },
    status: { template: "nomadic/status", view: status },
    tabs: tabsPart,
    skills: { template: "nomadic/skills", tab: "console", view: skills },
    tracks: { template: "nomadic/tracks", tab: "console", view: tracks },
    oracles: { template: "nomadic/oracles", tab: "console", uses: "tables", view: oracles },
    scanner: { template: "nomadic/scanner", tab: "atlas", uses: "tables", view: scanner },
    planet: { template: "nomadic/planet", tab: "atlas", uses: "tables", view: planetPage },
    planets: { template: "nomadic/planets", tab: "atlas", view: planetList },
    log: logPart,
    adjust: { template: "nomadic/adjust", tab: "adjust", view: corrections },
  },
  handlers: creationHandlers,
});
