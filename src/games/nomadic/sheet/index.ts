import { logPart, logTab } from "../../../foundry/ui/log-part.ts";
import { tabsOf, tabsPart } from "../../../foundry/ui/tabs.ts";
import { defineSheet } from "../../../foundry/ui/spec.ts";
import { nomad } from "../rules/models.ts";
import { isCreated } from "../rules/state.ts";
import { planetList, planetPage, scanner } from "./atlas.ts";
import { corrections, header, oracles, skills, status, tracks } from "./console.ts";
import { creation, creationHandlers } from "./creation.ts";
import { local } from "./view.ts";

export const nomadSheet = defineSheet(nomad, {
  local,
  tabs({ self: { system } }) {
    if (system.abandoned) return [logTab, ...tabsOf("nomadic.tab", { atlas: "globe" })];
    const tabs = tabsOf("nomadic.tab", { console: "gauge-high", atlas: "globe", adjust: "sliders" });
    return isCreated(system) ? tabs.toSpliced(-1, 0, logTab) : [];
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
