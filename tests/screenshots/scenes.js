// A little play for each game's picture, from its ready-made start.
export const SCENES = {
  nomadic: {
    theme: "dark",
    async play(gm, { ilse }) {
      await gm.dice([7, 10], [2, 6], [1, 6], [2, 10], [2, 10], [3, 8]);
      await gm.act(ilse, "nomadic.scan", { name: "Rime" });
      await gm.act(ilse, "nomadic.check", { skill: "learn" });
      await gm.act(ilse, "nomadic.mark", { track: "gear" });
      await gm.act(ilse, "nomadic.check", { skill: "tinker" });
    },
  },
  nuradan: {
    theme: "light",
    async play(gm, { maren, wolf }, sheet) {
      await gm.act(maren, "nuradan.task", { base: "dex", use: ["Thievery", "Lockpicks"], difficulty: 2 });
      const card = await gm.act(maren, "nuradan.oppose", { base: "str", use: ["Sword"], opponent: wolf });
      await gm.act(wolf, "nuradan.answer", { base: "dex" }, { card });
      await sheet.locator(".wm-chip").nth(2).click();
    },
  },
  nowhere: { theme: "light", play: (gm, { marches }) => gm.act(marches, "nowhere.travel") },
  starseed: {
    theme: "light",
    async play(gm, { pip }) {
      for (const text of ["I planted a bean.", "The bean said hello.", "Two moons, one me.", "It rained upwards."]) {
        await gm.act(pip, "starseed.endScene", { text });
      }
      await gm.act(pip, "starseed.attempt", { attribute: "pincers" });
    },
  },
  sojourners: {
    theme: "light",
    async play(gm, { reedwater, odval, tam }) {
      await gm.act(reedwater, "sojourners.discover", { name: "A ford below the falls" });
      await gm.act(reedwater, "sojourners.encounter", { name: "Rafting the river", successes: 4, failures: 3 });
      for (const scout of [odval, tam]) await gm.act(scout, "sojourners.check", { check: "movement" });
    },
  },
};
