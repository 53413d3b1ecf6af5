import { AxeBuilder } from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";
import { openTable } from "./table.js";

export { expect };

export const test = base.extend({
  core: [14, { option: true, scope: "worker" }],
  async table({ browser, core }, use) {
    const table = await openTable(browser, { core });
    await use(table);
    await table.close();
    expect(table.problems).toEqual([]);
  },
  gm: async ({ table }, use) => use(await table.join("gm")),
  player: async ({ table }, use) => use(await table.join("player1")),
});

/** The button whose name starts with these words. */
export const button = (scope, start) => scope.getByRole("button", { name: new RegExp(`^${RegExp.escape(start)}`) });

/** No axe violation, contrast included, in any Waymark window or card, in either theme. */
export async function expectAccessible({ page }) {
  for (const theme of ["dark", "light"]) {
    await page.evaluate((theme) => {
      for (const themed of document.querySelectorAll(".theme-light, .theme-dark")) {
        themed.classList.remove("theme-light", "theme-dark");
        themed.classList.add(`theme-${theme}`);
      }
    }, theme);
    const { violations } = await new AxeBuilder({ page })
      .include(".waymark")
      .disableRules(["region", "heading-order"])
      .analyze();
    expect(
      violations.flatMap(({ id, nodes }) => nodes.map((node) => `${theme} ${id}: ${node.html} ${node.failureSummary}`)),
    ).toEqual([]);
  }
}

/** With every label doubled and the window at its narrowest, each button is still whole and on top. */
export async function expectRoomForLongLabels(window) {
  const hidden = await window.evaluate((element) => {
    const content = element.querySelector(".window-content");
    const labels = [];
    const walker = document.createTreeWalker(content, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      const node = walker.currentNode;
      if (/\p{L}{3}/u.test(node.data) && !node.parentElement.closest("textarea, svg")) labels.push([node, node.data]);
    }
    const { width } = element.style;
    element.style.width = "340px";
    for (const [node, text] of labels) node.data = `${text} ${text}`;
    const covered = [...content.querySelectorAll("button")].filter((button) => {
      if (!button.checkVisibility()) return false;
      button.scrollIntoView({ block: "center" });
      const box = button.getBoundingClientRect();
      const top = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
      return !button.contains(top) || box.right > content.getBoundingClientRect().right + 1;
    });
    for (const [node, text] of labels) node.data = text;
    element.style.width = width;
    return covered.map((button) => button.outerHTML.slice(0, 200));
  });
  expect(hidden).toEqual([]);
}
