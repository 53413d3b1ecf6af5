import { itemView } from "../../../foundry/ui/item-view.ts";
import { logPart, logTab } from "../../../foundry/ui/log-part.ts";
import { tabsOf, tabsPart } from "../../../foundry/ui/tabs.ts";
import { defineSheet } from "../../../foundry/ui/spec.ts";
import { t } from "../../../kernel/text.ts";
import { robot, robotGear } from "../rules/models.ts";
import { isBuilt } from "../rules/state.ts";
import { creation, spend } from "./creation.ts";
import { attempts, cover, latest, logbook, pockets, scene, workshop } from "./pages.ts";
import { local } from "./view.ts";

const TABS = tabsOf("starseed.tab", { play: "dice", pockets: "gift", [logTab.id]: "envelope", workshop: "robot" });

export const robotSheet = defineSheet(robot, {
  local,
  tabs: ({ self }) => (isBuilt(self.system) ? TABS : []),
  parts: {
    cover: { template: "starseed/cover", view: cover },
    creation: { template: "starseed/creation", tab: "", view: creation },
    tabs: tabsPart,
    scene: { template: "starseed/scene", tab: "play", uses: "tables", view: scene },
    attempts: { template: "starseed/attempts", tab: "play", view: attempts },
    latest: { template: "starseed/latest", tab: "play", view: latest },
    logbook: { template: "starseed/logbook", tab: "play", view: logbook },
    pockets: { template: "starseed/pockets", tab: "pockets", view: pockets },
    log: logPart,
    workshop: { template: "starseed/workshop", tab: "workshop", view: workshop },
  },
  handlers: { spend },
  manuscript: ({ name, system }) => ({
    title: t("starseed.letter.title", { name }),
    opening: t("starseed.letter.opening"),
    closing: t("starseed.letter.closing", { name, count: system.lines }),
  }),
});

export const gearSheet = defineSheet(robotGear, {
  parts: { gear: { template: "starseed/gear", view: itemView } },
});
