import { t } from "../../kernel/text.ts";
import type { Tab } from "./spec.ts";

/** Tabs from their ids and icons. Each is labelled by `<scope>.<id>`. */
export const tabsOf = (scope: string, icons: Record<string, string>): Tab[] =>
  Object.entries(icons).map(([id, icon]) => ({ id, icon, label: t(`${scope}.${id}`) }));

/** The bar for a spec's `tabs`. */
export const tabsPart = {
  template: "tabs",
  view: ({ tabs = [], local }: { tabs?: Tab[]; local: { tab: string } }) =>
    tabs.length > 1 && { tabs: tabs.map((tab) => ({ ...tab, active: tab.id === local.tab })) },
};
