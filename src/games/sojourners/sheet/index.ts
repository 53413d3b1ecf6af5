import { notify } from "../../../foundry/i18n.ts";
import { itemView } from "../../../foundry/ui/item-view.ts";
import { logPart, logTab } from "../../../foundry/ui/log-part.ts";
import { tabsOf, tabsPart } from "../../../foundry/ui/tabs.ts";
import { defineSheet } from "../../../foundry/ui/spec.ts";
import type { Model } from "../../../kernel/model.ts";
import { t } from "../../../kernel/text.ts";
import { background, community, kit, type Sojourner, sojourner, spell } from "../rules/models.ts";
import { isCreated } from "../rules/state.ts";
import * as home from "./community.ts";
import { creation } from "./creation.ts";
import * as scout from "./sojourner.ts";
import { typedNameHandlers } from "./typed-names.ts";
import { homeLocal, scoutLocal } from "./view.ts";

const sojournerSheet = defineSheet<Sojourner, typeof scoutLocal>(sojourner, {
  local: scoutLocal,
  watchesOthers: true,
  tabs: ({ self }) =>
    isCreated(self.system) ? [...tabsOf("sojourners.tab", { trail: "shoe-prints", pack: "suitcase" }), logTab] : [],
  parts: {
    header: { template: "sojourners/header", view: scout.header },
    creation: { template: "sojourners/creation", tab: "", uses: "items", view: creation },
    tabs: tabsPart,
    choice: { template: "sojourners/choice", tab: "trail", uses: "items", view: scout.choice },
    encounter: { template: "sojourners/tracker", tab: "trail", view: scout.encounter },
    checks: { template: "sojourners/checks", tab: "trail", view: scout.checks },
    condition: { template: "sojourners/condition", tab: "trail", view: scout.condition },
    spells: { template: "sojourners/spells", tab: "trail", view: scout.spells },
    pack: { template: "sojourners/pack", tab: "pack", view: scout.pack },
    log: logPart,
  },
  handlers: {
    ...typedNameHandlers,
    async copy(sheet) {
      await game.clipboard.copyPlainText(scout.statLine(sheet.view().self));
      notify("info", t("sojourners.sheet.copied"));
    },
  },
});

const communitySheet = defineSheet(community, {
  local: homeLocal,
  watchesOthers: true,
  tabs: () => [...tabsOf("sojourners.tab", { trail: "shoe-prints", home: "house" }), logTab],
  parts: {
    header: { template: "sojourners/community", view: home.header },
    tabs: tabsPart,
    party: { template: "sojourners/party", tab: "trail", view: home.party },
    encounter: { template: "sojourners/encounter", tab: "trail", view: home.encounter },
    hazards: { template: "sojourners/hazards", tab: "trail", view: home.hazards },
    finds: { template: "sojourners/finds", tab: "home", view: home.finds },
    log: logPart,
  },
  dropActor: (sheet, actor) =>
    sheet.act({ action: "sojourners.join", input: { community: sheet.view().self.uuid } }, { actor }),
});

const itemSheet = <S extends { notes: string }>(model: Model<S>) =>
  defineSheet(model, { parts: { item: { template: "sojourners/item", view: itemView } } });

export const sheets = {
  sojourner: sojournerSheet,
  community: communitySheet,
  sojournerBackground: itemSheet(background),
  sojournerSpell: itemSheet(spell),
  sojournerKit: itemSheet(kit),
};
