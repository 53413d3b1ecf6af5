import fc from "fast-check";
import { expect, test } from "vitest";
import { actions } from "../../src/games/sojourners/rules/actions.ts";
import { GEAR_LEVELS } from "../../src/games/sojourners/rules/models.ts";
import { readStatBlock, renameBackgrounds, writeStatBlock } from "../../src/games/sojourners/rules/stat-block.ts";
import { memoryWorld } from "../support/world.js";

const LINE = "Nergui (3HD SV 9 MV 8, househusband, apprentice shaman)";
const NERGUI = {
  name: "Nergui",
  level: 3,
  gear: "prepared",
  backgrounds: [
    { name: "househusband", bonus: 2 },
    { name: "apprentice shaman", bonus: 2 },
  ],
};

test.each([
  LINE,
  `${LINE}.`,
  `\ufeff  ${LINE}\r\n`,
  `Example: ${LINE}`,
  `- ${LINE}`,
  `1. ${LINE}`,
  `> “${LINE}”`,
  `\`${LINE}\``,
  LINE.replaceAll(" ", "\u00a0"),
  LINE.replace("Nergui", "**Nergui**"),
  LINE.replace("Nergui", "__Nergui__"),
  "Nergui (3hd sv 9 mv 8, HOUSEHUSBAND, Apprentice Shaman)",
  "Nergui(3HDSV9MV8,househusband,apprentice shaman)",
  "Nergui ( 3 HD , SV 9 , MV 8 , househusband ,, apprentice   shaman , )",
  "Nergui (HD: 3; SV: 9; MV: 8; househusband; apprentice shaman)",
  "Nergui (MV 8 SV 9 HD 3 househusband, and apprentice shaman)",
  "Nergui (3HD 9SV 8MV, househusband +2, apprentice shaman (+2))",
  "Nergui (3HD/SV 9/MV 8, househusband / apprentice shaman)",
  "Nergui (3HD SV +9 MV +8 - househusband, apprentice shaman)",
  "Nergui (3-HD SV-9 MV-8, househusband, apprentice shaman)",
  "Nergui (househusband, apprentice shaman, 3HD SV 9 MV 8)",
  "Nergui [3HD SV 9 MV 8, househusband, apprentice shaman]",
  "Nergui （３HD SV ９ MV ８，househusband，apprentice shaman）",
  "Nergui (3HD SV 9\nMV 8, househusband, apprentice\nshaman)",
  "Nergui (3HD SV 9 MV 8, househusband, apprentice shaman",
  "Nergui 3HD SV 9 MV 8, househusband, apprentice shaman)",
  "Nergui: 3HD, SV 9, MV 8, househusband, apprentice shaman.",
  "Nergui · 3HD · SV 9 · MV 8 · househusband · apprentice shaman",
  "• Nergui (3HD • SV 9 • MV 8 • househusband • apprentice shaman)",
  "| Nergui | 3HD | SV 9 | MV 8 | househusband | apprentice shaman |",
  "Name: Nergui\nHD: 3\nSV: 9\nMV: 8\nBackgrounds: househusband, apprentice shaman",
  "Nergui (3HD SV 9 MV 8' househusband: +2、apprentice shaman [+2])",
  "Nergui\t3HD\tSV 9\tMV 8\thousehusband\tapprentice shaman",
])("%j reads as the rulebook's example", (line) => {
  expect(readStatBlock(line)).toEqual({ ...NERGUI, description: "" });
});

test.each([
  `${LINE} is a ruddy, reedy fellow (mostly)`,
  `${LINE} — a ruddy, reedy fellow (mostly)`,
  `${LINE} Description: a ruddy, reedy fellow (mostly)`,
  `${LINE}\na ruddy, reedy fellow (mostly)`,
  "Nergui, 3HD SV 9 MV 8, househusband, apprentice shaman. a ruddy, reedy fellow (mostly)",
  "Nergui - 3HD SV 9 MV 8, househusband, apprentice shaman - a ruddy, reedy fellow (mostly)",
])("%j keeps its description", (line) => {
  expect(readStatBlock(line)).toEqual({ ...NERGUI, description: "a ruddy, reedy fellow (mostly)" });
});

test.each(["Bo (the Elder)", "Sven 2", "Åsa O’Hara", '"Red" Mvula', "娜仁"])("%s is a name", (name) => {
  expect(readStatBlock(`${name} (1HD SV 7 MV 10, herder (goats, mostly))`)).toMatchObject({
    name,
    level: 1,
    backgrounds: [{ name: "herder (goats, mostly)" }],
  });
});

test.each([
  ["Bo (1HD SV 9 MV 9, herder)", "SV 9 and MV 9 match no gear level"],
  ["Bo (1HD SV 9, herder)", "gives no MV"],
  ["Bo (SV 9 MV 8, herder)", "gives no HD"],
  ["Bo (2.5HD SV 9 MV 8)", "HD must be a whole number from 1 to 100, not “2.5”"],
  ["Bo (2,5HD SV 9 MV 8)", "“2” is not HD"],
  ["Bo (-1HD SV 9 MV 8)", "not “-1”"],
  ["Bo (1000HD SV 9 MV 8)", "not “1000”"],
  ["Bo (1HD SV 9 MV 8, 12 hp)", "“12 hp” is not HD, SV, MV or a background"],
  ["Bo (1HD SV 9 MV 8, level 1, herder)", "“level 1” is not HD"],
  ["Bo (1HD SV 9 MV 8, herder +1)", "Background bonus must be"],
  ["Bo (1HD SV 9 MV 8, herder, Herder)", "“herder” is there twice"],
  [`${LINE}\n${LINE}`, "Paste one stat block"],
  ["hello", "not a stat block"],
  ["(".repeat(1001), "limit is 1000"],
])("%j is refused, and changes nothing", async (line, message) => {
  const world = memoryWorld(actions);
  const scout = world.add("sojourner");
  const before = structuredClone(scout);
  await expect(world.act(scout, "sojourners.paste", { line })).rejects.toThrow(message);
  expect(scout).toEqual(before);
});

test("translated backgrounds are renamed, and nothing else is", () => {
  const line = renameBackgrounds("Hirte (3HD SV 9 MV 8, Hirte +3, Koch) ein Hirte", (name) =>
    name.replace("hirte", "Herder"),
  );
  expect(line).toBe("Hirte (3HD SV 9 MV 8, Herder +3, koch) ein Hirte");
});

test("what is copied out pastes back in, over a blank or another sojourner", async () => {
  const line = fc
    .tuple(fc.integer({ min: 1, max: 100 }), fc.nat(3), fc.subarray([", Herder +3", ", goose girl", ", Healer"]))
    .map(([level, gear, backgrounds]) => ({
      gear: GEAR_LEVELS[gear],
      text: `Bo (${level}HD SV ${7 + gear} MV ${10 - gear}${backgrounds.join("")})`,
    }));
  const property = fc.asyncProperty(line, line, async (...lines) => {
    const world = memoryWorld(actions);
    const scout = world.add("sojourner");
    for (const { gear, text } of lines) {
      await world.act(scout, "sojourners.paste", { line: text });
      const { value, dice } = scout.system.hardiness;
      expect([writeStatBlock(scout), scout.system.gear, value]).toEqual([text, gear, 4 * dice.length]);
    }
  });
  await fc.assert(property);
});
