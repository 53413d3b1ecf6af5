import { type Checks, equal, present, until } from "../check.ts";

export const page: Checks = {
  "a missing translation gives its key"() {
    equal(game.i18n.localize("WAYMARK.no.such.key"), "WAYMARK.no.such.key", "a missing key");
    equal(game.i18n.localize("WAYMARK.card.undo") === "WAYMARK.card.undo", false, "a known key is missing");
  },

  "escapeHTML escapes quotes too"() {
    equal(/[<>"]/.test(foundry.utils.escapeHTML(`<a b="c">`)), false, "markup is left");
  },

  "the actor directory takes Waymark's buttons": () =>
    until(() => document.querySelector(".wm-tools button"), "the buttons"),

  async "an enricher's onRender runs when its link is shown"(scratch) {
    const holder = Object.assign(document.createElement("div"), { hidden: true });
    scratch.after(() => holder.remove());
    holder.innerHTML = await foundry.applications.ux.TextEditor.implementation.enrichHTML("@Draw[nomadic.biome]");
    document.body.append(holder);
    const link = present(holder.querySelector<HTMLElement>("a.wm-link"), "the link");
    await until(() => link.onclick, "the link's listener");
  },
};
